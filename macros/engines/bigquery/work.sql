{% macro bigquery__begin_run(run, settings) %}
  {# The header stays on the run, to open every job: its variables and temporary functions last for one script. #}
  {% set sliced_by = settings.arrived_at or (settings.partition_by and settings.partition_by.field) %}
  {% set filter = run.dialect.any_value.format(adapter.quote(sliced_by | trim('"`\''))) if sliced_by else 'true' %}
  {% do sink_dedup._work(run, 'shape', 'select * from (\n' ~ sql ~ '\n) as _dedup_input where ' ~ filter ~ ' and false limit 0') %}
{% endmacro %}


{% macro bigquery__find_collation(run, table) %}
  {% for in_model, relation in [(true, run.work.shape), (false, table)] if relation %}
    {% for field in adapter.get_bq_table(relation).to_api_repr().schema.fields if field.collation %}
      {{ return({'in_model': in_model, 'name': field.name, 'plain': 'collate(' ~ field.name ~ ", '')"}) }}
    {% endfor %}
  {% endfor %}
  {{ return(none) }}
{% endmacro %}


{% macro bigquery__work_relation(relation, purpose, type) %}
  {{ return(sink_dedup._beside(relation, 'dedup_work_' ~ invocation_id | replace('-', '') ~ '_' ~ purpose, type)) }}
{% endmacro %}


{% macro bigquery__create_work(relation, query) %}
  {% set options = ['expiration_timestamp=timestamp_add(current_timestamp(), interval 12 hour)'] %}
  {% do options.extend(sink_dedup._bigquery_encryption() if relation.is_table else []) %}
  {{ return('create or replace {0} {1} options ({2}) as {3}'.format('table' if relation.is_table else 'view', relation, options | join(', '), query)) }}
{% endmacro %}


{% macro bigquery__drop_work(run, with_leftovers) %}
  {% set relations = run.work.values() | list %}
  {# Once this run has published, any other run that has work tables now is out of date, and fails cleanly. #}
  {% for relation in (adapter.list_relations_without_caching(run.relation) if with_leftovers else []) %}
    {% do relations.extend([relation] if relation.identifier.startswith(run.relation.identifier ~ '__dedup_work_') else []) %}
  {% endfor %}
  {% set statements = [] %}
  {% for relation in relations | unique(attribute='identifier') %}
    {% do statements.append('drop {0} if exists {1}'.format('view' if relation.is_view else 'table', relation)) %}
  {% endfor %}
  {{ return(statements) }}
{% endmacro %}


{% macro bigquery__side_table_options() %}
  {% set options = sink_dedup._bigquery_encryption() %}
  {{ return(' options (' ~ options[0] ~ ')' if options else '') }}
{% endmacro %}


{# The option that encrypts copies of the model's rows with the model's own key, if it has one. #}
{% macro _bigquery_encryption() %}
  {% set key = model.config and model.config.get('kms_key_name') %}
  {{ return(['kms_key_name=' ~ sink_dedup._text(key)] if key else []) }}
{% endmacro %}


{% macro bigquery__keep_rejected(run, changes) %}
  {% do run.queued.append(sink_dedup._create_table(run.tables.rejected, changes)) %}
{% endmacro %}
