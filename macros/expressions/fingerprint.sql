{% macro fingerprint(columns) %}
  {% set parts = [] %}
  {% for term in sink_dedup._list(model.name, 'fingerprint', columns) %}
    {% set text = adapter.dispatch('canonical_text', 'sink_dedup')(sink_dedup._quote_if_name(term)) %}
    {# Each value is hashed alone, so no value can run into the next, and none can pass for a NULL. #}
    {% do parts.append('coalesce(' ~ sink_dedup._dialect().md5.format(text) ~ ", '-')") %}
  {% else %}
    {% do sink_dedup._fail(model.name, 'missing_argument', ['fingerprint', 'at least one column']) %}
  {% endfor %}
  {{ return(sink_dedup._dialect().md5.format(parts | join(' || '))) }}
{% endmacro %}
