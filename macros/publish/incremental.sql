{# Statements that apply a batch's changes to the table and its side tables. #}
{% macro _incremental_writes(run) %}
  {% set statements = sink_dedup._replace_partitions(run) if run.strategy == 'partitions' else sink_dedup._merge_keys(run) %}
  {% if statements and not run.rows_may_leave %}
    {% do statements.append(sink_dedup._assertion(run, 'count(*) = ' ~ run.counts.table_rows, sink_dedup._whole_table(run.tables.table),
        'the row counts do not reconcile, so nothing was published. Stop whatever else writes to the table, and run again.')) %}
  {% endif %}
  {% if statements and run.partition %}
    {% do statements.extend(sink_dedup._record_partitions(run, "{decided} where ({h}fate = 'published') != ({h}origin = 'published')".format_map(run))) %}
  {% endif %}
  {{ return(statements + sink_dedup._side_writes(run) if run.counts.quarantined or run.side_tables[1:] else statements) }}
{% endmacro %}


{# Statements that delete the rows which leave the table and insert those which enter it. #}
{% macro _merge_keys(run) %}
  {% set counts = run.counts %}
  {% set statements = [] %}
  {# A batch of new keys only inserts: on BigQuery a delete is billed for each partition that it touches. #}
  {% for partitions in (sink_dedup._partition_filters(run.partition, counts.vacated) if counts.vacated else ['true']) if counts.leaving %}
    {% do statements.append(sink_dedup._delete_leaving(run, 'table', 'published') ~ ' and ' ~ partitions) %}
  {% endfor %}
  {% for partitions in (sink_dedup._partition_filters(run.partition, counts.entered) if counts.entered else ['true']) if counts.inserted + counts.updated %}
    {% do statements.append(sink_dedup._insert_entering(run, 'table', 'published') ~ ' and ' ~ partitions) %}
  {% endfor %}
  {{ return(statements) }}
{% endmacro %}


{# Statements that apply a batch's changes to the held rows, the ledger and quarantine. #}
{% macro _side_writes(run) %}
  {% set statements = [] %}
  {% if 'held' in run.side_tables %}
    {% do statements.extend([sink_dedup._delete_leaving(run, 'held', 'held'), sink_dedup._insert_entering(run, 'held', 'held')]) %}
  {% elif 'ledger' in run.side_tables and run.counts.inserted %}
    {% do statements.append(sink_dedup._insert_entering(dict(run, names=run.key | join(', ', 'quoted')), 'ledger', 'published')) %}
  {% endif %}
  {% if run.counts.quarantined %}
    {% do statements.append('insert into {tables[quarantine]} ({names}, {0}) select {names}, {h}reasons from {work[invalid]} where {h}new'.format(
        sink_dedup._added_column(run, 'dedup_reasons'), **run)) %}
  {% endif %}
  {{ return(statements) }}
{% endmacro %}


{# A statement that deletes from one of the model's tables the rows that leave a place. #}
{% macro _delete_leaving(run, role, place) -%}
  delete from {{ run.tables[role] }} as {{ run.h }}stored where {{ sink_dedup._leaves(run, run.decided, place) }}
{%- endmacro %}


{# A statement that adds to one of the model's tables the rows that enter a place. #}
{% macro _insert_entering(run, role, place) -%}
  insert into {{ run.tables[role] }} ({{ run.names }}) {{ sink_dedup._entering(run, run.decided, place) }}
{%- endmacro %}


{# Statements that replace whole each partition which a row enters or leaves. #}
{% macro _replace_partitions(run) %}
  {% set statements = [] %}
  {% for partitions in sink_dedup._partition_filters(run.partition, [run.counts.entered, run.counts.vacated] | select | join(',')) %}
    {# Copied inside the transaction, so that the copy and the delete see the same rows. #}
    {% set copy = run.h ~ 'partitions_' ~ loop.index %}
    {% do statements.extend([
        'create temp table ' ~ copy ~ ' as ' ~ sink_dedup._table_after(run, run.decided, partitions),
        'delete from {0} as {1}stored where {2}'.format(run.tables.table, run.h, partitions),
        'insert into {0} ({1}) select {1} from {2} where {3}'.format(run.tables.table, run.names, copy, partitions)]) %}
  {% endfor %}
  {{ return(statements) }}
{% endmacro %}
