{# SQL for a value as text, spelled as BigQuery's CAST spells it, whatever the session's time zone. #}
{% macro duckdb__canonical_text(expr) %}
  {% set text = 'cast(' ~ expr ~ ' as varchar)' %}
  {% set number = 'try_cast(' ~ text ~ ' as double)' %}
  {% set trim_fraction = "regexp_replace(strftime({0}, '{1}%H:%M:%S.%f'), '(\\.000)?000$', '')" %}
  {% set sql %}
    case
      when typeof({{ expr }}) = 'TIMESTAMP WITH TIME ZONE'
        then {{ trim_fraction.format('make_timestamp(epoch_us(try_cast(' ~ expr ~ ' as timestamptz)))', '%Y-%m-%d ') }} || '+00'
      when typeof({{ expr }}) like 'TIMESTAMP%' then {{ trim_fraction.format('try_cast(' ~ text ~ ' as timestamp)', '%Y-%m-%d ') }}
      when typeof({{ expr }}) = 'TIME' then {{ trim_fraction.format("date '2000-01-01' + try_cast(" ~ text ~ ' as time)', '') }}
      when typeof({{ expr }}) like 'DECIMAL%' then regexp_replace(regexp_replace({{ text }}, '(\.\d*?)0+$', '\1'), '\.$', '')
      when typeof({{ expr }}) in ('DOUBLE', 'FLOAT') then case
        when isnan({{ number }}) then 'nan'
        when {{ number }} = 0 then '0'
        when try_cast(printf('%.15g', {{ number }}) as double) = {{ number }} then printf('%.15g', {{ number }})
        else printf('%.17g', {{ number }})
      end
      when typeof({{ expr }}) = 'BLOB' then decode(try_cast({{ text }} as blob))
      else {{ text }}
    end
  {%- endset %}
  {{ return(sql) }}
{% endmacro %}
