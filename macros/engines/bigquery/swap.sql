{% macro bigquery__stage_table(run, rows) %}
  {% set entered = (run.counts.entered or '').split(',') %}
  {% set partitions = entered | length + ('-1' in entered) %}
  {% if partitions > 4000 %}
    {% do sink_dedup._fail(run.name, 'too_many_partitions', [partitions]) %}
  {% endif %}
  {% do sink_dedup._work(run, 'candidate', rows, 'view') %}
{% endmacro %}


{% macro bigquery__swap_table(run) %}
  {% set table, rows = run.tables.table, sink_dedup._built_rows(run, 'published') %}
  {% set statements = [sink_dedup._bigquery_park(run)] if run.mode == 'replay' and run.work.stored else [] %}
  {% if sink_dedup._bigquery_refills(run) %}
    {% set additions = [] %}
    {% for column in run.columns | rejectattr('id', 'in', run.table_columns | map(attribute='id') | list) %}
      {% do additions.append('add column if not exists ' ~ column.quoted ~ ' ' ~ column.type) %}
    {% endfor %}
    {# One statement, because BigQuery allows a table five changes in ten seconds. #}
    {% do statements.append('alter table ' ~ table ~ ' ' ~ additions | join(', ')) if additions %}
    {{ return(statements + run.dialect.begin + [
        'delete from ' ~ sink_dedup._whole_table(table),
        'insert into {0} ({1}) {2}'.format(table, run.names, rows)] + run.dialect.commit) }}
  {% endif %}

  {% set contract = config.get('contract').enforced %}
  {% set create %}
    create or replace table {{ table }} {{ get_table_columns_and_constraints() if contract }}
    {{ partition_by(sink_dedup._bigquery_partition_config(run.partition)) if run.partition }}
    {{ cluster_by(config.get('cluster_by') or none) }}
    {{ bigquery_table_options(config, model, false) }}
    as {{ get_select_subquery(rows) if contract else rows }}
  {% endset %}
  {% do statements.extend(['drop {0} if exists {1}'.format(run.displaced.type | replace('_', ' '), table)] if run.displaced else []) %}
  {{ return(statements + [create]) }}
{% endmacro %}


{# Whether a replay can refill the table in place. Replacing it would drop its row access policies, unasked. #}
{% macro _bigquery_refills(run) %}
  {{ return(run.mode == 'replay' and run.table_columns
      and not run.table_columns | rejectattr('signature', 'in', run.columns | map(attribute='signature') | list) | list) }}
{% endmacro %}


{# A replay moves rows between tables that are replaced one by one. Until all are, the held table keeps every row outside the new table. #}
{% macro _bigquery_park(run) %}
  {% set rows %}
    select {{ run.names }} from {{ run.work.stored }} where {{ run.h }}origin in ('held', 'quarantined')
    union all select {{ run.names }} from {{ run.work.invalid }}
    union all {{ sink_dedup._built_rows(run, 'held') }}
  {% endset %}
  {% do run.present.extend(['held'] if 'held' not in run.present else []) %}
  {{ return(sink_dedup._create_table(run.tables.held, rows)) }}
{% endmacro %}
