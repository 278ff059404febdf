{# Runs the model's sql_header where the engine needs it, and queues an empty table with the model's columns. #}
{% macro duckdb__begin_run(run, settings) %}
  {% if run.header %}
    {% do sink_dedup._send(run) %}
    {% do run.update(header='') %}
  {% endif %}
  {% do sink_dedup._work(run, 'shape', 'select * from (\n' ~ sql ~ '\n) limit 0') %}
{% endmacro %}


{# The first collated column of the model's shape or of a table, or none. dbt does not show collations. #}
{% macro duckdb__find_collation(run, table) %}
  {% set query %}
    select temporary, regexp_extract(sql, '("[^"]*"|[^ (]+) VARCHAR COLLATE ', 1) from duckdb_tables()
    where if(temporary, table_name = {{ sink_dedup._text(run.work.shape.identifier if run.work.shape else '') }},
        lower(concat_ws('.', database_name, schema_name, table_name)) = lower({{ sink_dedup._text(table | replace('"', '')) }}))
      and sql like '% VARCHAR COLLATE %'
    {# Before 2.0, a hash ignores the session's collation too. #}
    union all select null, null where version() < 'v2' and current_setting('default_collation') != ''
    order by 1 desc
  {% endset %}
  {% for in_model, column in sink_dedup._send(run, query) %}
    {% do sink_dedup._fail(run.name, 'collated_session') if not column %}
    {{ return({'in_model': in_model, 'name': column, 'plain': 'decode(encode(' ~ column ~ '))'}) }}
  {% endfor %}
  {{ return(none) }}
{% endmacro %}


{# The name of a work table or view. #}
{% macro duckdb__work_relation(relation, purpose, type) %}
  {{ return(api.Relation.create(identifier=relation.identifier ~ '__dedup_' ~ purpose, type=type)) }}
{% endmacro %}


{# A statement that creates a work table or view. #}
{% macro duckdb__create_work(relation, query) %}
  {{ return('create or replace temp ' ~ relation.type ~ ' ' ~ relation ~ ' as ' ~ query) }}
{% endmacro %}


{# Statements that drop the run's work tables, and perhaps those of earlier runs. #}
{% macro duckdb__drop_work(run, with_leftovers) %}
  {# Temporary tables go with the connection. #}
  {{ return([]) }}
{% endmacro %}


{# The options of a table that holds copies of the model's rows. #}
{% macro duckdb__side_table_options() %}
  {{ return('') }}
{% endmacro %}


{# Refuses a build whose table cannot take the old one's place atomically. #}
{% macro duckdb__refuse_new_layout(run) %}
{% endmacro %}


{# Prepares a build's rows for publishing, and queues the view of them that tests read. #}
{% macro duckdb__stage_table(run, rows) %}
  {% do run.update(staged=sink_dedup._beside(run.relation, 'dedup_staged')) %}
  {% do run.queued.append(sink_dedup._create_table(run.staged, rows)) %}
  {% do sink_dedup._work(run, 'candidate', 'select * from ' ~ run.staged, 'view') %}
{% endmacro %}


{# Statements that put the staged rows in the table's place. #}
{% macro duckdb__swap_table(run) %}
  {% set table = run.tables.table %}
  {% set statements = ['drop ' ~ (run.displaced or table).type ~ ' if exists ' ~ table] %}
  {% if config.get('contract').enforced %}
    {# DuckDB cannot add constraints later, nor safely rename a table that has a foreign key. #}
    {{ return(statements + [
        'create table ' ~ table ~ get_table_columns_and_constraints(),
        'insert into {0} by name select * from {1}'.format(table, run.staged),
        'drop table ' ~ run.staged]) }}
  {% endif %}
  {{ return(statements + ['alter table ' ~ run.staged ~ ' rename to ' ~ adapter.quote(table.identifier)]) }}
{% endmacro %}


{# Queues the undoing of what a rejected run has done so far, and the table of its changes. #}
{% macro duckdb__keep_rejected(run, changes) %}
  {% if pre_hooks | selectattr('transaction') | list %}
    {# The hooks' writes must roll back. Work tables go with them, but a variable outlives the transaction. #}
    {% do run.queued.extend([
        'set variable dedup_changes = (select list({0}change) from ({1}) as {0}change)'.format(run.h, changes), 'rollback', 'begin']) %}
    {% set changes = "select unnest(change) from (select unnest(getvariable('dedup_changes')) as change)" %}
  {% elif run.staged %}
    {% do run.queued.append('drop table ' ~ run.staged) %}
  {% endif %}
  {% do run.queued.append(sink_dedup._create_table(run.tables.rejected, changes)) %}
{% endmacro %}
