{% macro clean_text(expr) %}
  {% set dialect = sink_dedup._dialect() %}
  {% set visible = dialect.strip.format('cast(' ~ expr ~ ' as string)', '[\\p{Cc}\\x{00AD}\\x{180E}\\x{200B}-\\x{200F}\\x{2060}\\x{FEFF}]') %}
  {{ return('nullif(' ~ dialect.nfc.format(dialect.strip.format(visible, '^\\p{Z}+|\\p{Z}+$')) ~ ", '')") }}
{% endmacro %}


{% macro normalize_key(expr) %}
  {{ return('lower(' ~ sink_dedup.clean_text(expr) ~ ')') }}
{% endmacro %}
