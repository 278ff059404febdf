{% macro deduplicate(relation, partition_by=none, order_by=none) %}
  {% set dialect = sink_dedup._dialect() %}
  {% set row = dialect.row_value.format('_dedup_row') %}
  {% set key, groups, order = [], [], [] %}
  {% for term in sink_dedup._list(model.name, 'partition_by', partition_by or []) %}
    {% do key.append('(' ~ sink_dedup._quote_if_name(term) ~ ')') %}
    {% do groups.append(dialect.row_value.format(key[-1])) %}
  {% endfor %}
  {% for term in sink_dedup._list(model.name, 'order_by', order_by or []) %}
    {% set parsed = sink_dedup._order_term(term) %}
    {% do order.append(dict(parsed, expression=sink_dedup._quote_if_name(parsed.expression))) %}
  {% endfor %}
  {# Rows with no key are not versions of one another, so their content tells them apart. #}
  {% do groups.append('case when ' ~ key | join(' is null and ') ~ ' is null then ' ~ row ~ ' end' if key else row) %}

  select _dedup_row.*
  from {{ sink_dedup._as_source(relation) }} as _dedup_row
  where true
  qualify row_number() over (partition by {{ groups | join(', ') }} order by {{ sink_dedup._ranking(order, [row]) }}) = 1
{% endmacro %}


{# A relation, a CTE's name or a query, with or without its brackets, as something to select from and alias. #}
{% macro _as_source(relation) %}
  {% set text = relation | string | trim %}
  {{ return('(' ~ text ~ '\n)' if modules.re.match('(?is)(?:--[^\n]*\\s*|/\\*.*?\\*/\\s*)*(select|with)\\s', text) else '(select * from ' ~ text ~ '\n)') }}
{% endmacro %}


{# Quotes a bare column name, which may be a reserved word, and leaves any other SQL as it is. #}
{% macro _quote_if_name(term) %}
  {% set is_name = modules.re.fullmatch('(?i)(?!(?:true|false|null|current_date|current_timestamp)$)[^\\W\\d]\\w*', term) %}
  {{ return(adapter.quote(term) if is_name else term) }}
{% endmacro %}
