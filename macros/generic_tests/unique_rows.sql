{% test unique_rows(model, columns=none, column_name=none) %}
  {% set dialect = sink_dedup._dialect() %}
  {% set values = [] %}
  {% for term in sink_dedup._list(model, 'columns', columns or column_name or []) %}
    {% do values.append(sink_dedup._quote_if_name(term)) %}
  {% endfor %}
  {% set terms = [] %}
  {% for value in values or ['_dedup_row'] %}
    {% do terms.append(dialect.row_value.format(value) ~ ' as value_' ~ loop.index) %}
  {% endfor %}

  select {{ terms | join(', ') }}, count(*) as copies
  from (select * from {{ model }}) as _dedup_row
  group by {{ range(1, terms | length + 1) | join(', ') }}
  having count(*) > 1
{% endtest %}
