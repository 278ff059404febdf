{% test row_count(model, min=none, max=none, compare_to=none) %}
  {% if min is none and max is none and compare_to is none %}
    {% do sink_dedup._fail(model, 'missing_argument', ['row_count', 'min, max or compare_to']) %}
  {% endif %}
  {% set exact = min is none and max is none %}
  {% set outside = [] %}
  {% for name, bound, operator in [('min', 1 if exact else min, '<'), ('max', 1 if exact else max, '>')] if bound is not none %}
    {% set text = bound | string | replace(' ', '') | replace('_', '') %}
    {% if not modules.re.fullmatch('\\d*\\.?\\d+' ~ ('%?' if compare_to is not none else ''), text) %}
      {% do sink_dedup._fail(model, 'bad_bound', [name, bound]) %}
    {% endif %}
    {% do outside.append('row_count * {0} {1} {2} * compared_count'.format(100 if '%' in text else 1, operator, text | trim('%'))) %}
  {% endfor %}

  select row_count {{ ', compared_count' if compare_to is not none }}
  from (
    select
      (select count(*) from {{ model }}) as row_count,
      {{ '(select count(*) from ' ~ compare_to ~ ')' if compare_to is not none else 1 }} as compared_count
  )
  where {{ outside | join(' or ') }}
{% endtest %}
