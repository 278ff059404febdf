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


{# Refuses a change of type that would alter a stored value. #}
{% macro _refuse_lossy_casts(run, source) %}
  {% for old in source.columns %}
    {% for new in run.columns if new.id == old.id and new.type != old.type %}
      {% set there_and_back = '{0}({0}({1} as {2}) as {3})'.format(run.dialect.try_cast, old.quoted, new.type, old.type) %}
      {% if new not in source.shared or sink_dedup._send(run,
          'select count(*) from ' ~ source.rows ~ ' where ' ~ there_and_back ~ ' is distinct from ' ~ old.quoted)[0][0] %}
        {% do sink_dedup._fail(run.name, 'uncastable_column', [new.name, old.type, new.type]) %}
      {% endif %}
    {% endfor %}
  {% endfor %}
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
