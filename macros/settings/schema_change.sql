{# The columns that the table should have, given the model's, its own and on_schema_change. #}
{% macro _evolve_columns(settings, model_columns, table_columns) %}
  {% set added = model_columns | rejectattr('id', 'in', table_columns | map(attribute='id') | list) | list %}
  {% set removed = table_columns | rejectattr('id', 'in', model_columns | map(attribute='id') | list) | list %}
  {% set retyped = model_columns | reject('in', added)
      | rejectattr('signature', 'in', table_columns | map(attribute='signature') | list) | list %}
  {% set changes = [] %}
  {% for verb, columns in [('added', added), ('removed', removed), ('retyped', retyped)] if columns %}
    {% do changes.append(verb ~ ' ' ~ columns | join(', ', 'name')) %}
  {% endfor %}

  {% if settings.on_schema_change == 'fail' %}
    {% do sink_dedup._fail(settings.name, 'columns_changed', [changes | join('; ')]) %}
  {% elif not settings.unique_key and (removed or retyped or settings.on_schema_change != 'ignore') %}
    {% do sink_dedup._fail(settings.name, 'keyless_columns_changed', [changes | join('; ')]) %}
  {% endif %}
  {{ return({
      'ignore': model_columns | reject('in', added) | list + removed,
      'append_new_columns': model_columns + removed,
      'sync_all_columns': model_columns}[settings.on_schema_change]) }}
{% endmacro %}


{# A select list that gives rows with the available columns the shape of the wanted ones. #}
{% macro _aligned(rules, available) %}
  {% set signatures = available | map(attribute='signature') | list %}
  {% set parts = [] %}
  {% for column in rules.columns %}
    {% if column.signature in signatures %}
      {% do parts.append(column.quoted) %}
    {% elif column.id in available | map(attribute='id') %}
      {% do parts.append(rules.dialect.try_cast ~ '(' ~ column.quoted ~ ' as ' ~ column.type ~ ') as ' ~ column.quoted) %}
    {% else %}
      {% do parts.append('cast(null as ' ~ column.type ~ ') as ' ~ column.quoted) %}
    {% endif %}
  {% endfor %}
  {{ return(parts | join(', ')) }}
{% endmacro %}
