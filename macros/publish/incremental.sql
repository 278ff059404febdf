{# Statements that apply a batch's changes to the table and its side tables. #}
{% macro _incremental_writes(run) %}
  {% set h, counts, tables, decided = run.h, run.counts, run.tables, run.work.decided %}
  {% set entering = sink_dedup._entering(run, decided, 'published') %}
  {% set insert = 'insert into {0} ({1}) {2}' %}
  {% set delete = 'delete from {0} as ' ~ h ~ 'stored where {1} and {2}' %}
  {% set statements = [] %}

  {% if run.strategy == 'partitions' %}
    {% do statements.extend(sink_dedup._replace_partitions(run)) %}
  {% else %}
    {# A batch of new keys only inserts: on BigQuery a delete is billed for each partition that it touches. #}
    {% for partitions in (sink_dedup._partition_filters(run.partition, counts.vacated) if counts.vacated else ['true']) if counts.leaving %}
      {% do statements.append(delete.format(tables.table, partitions, sink_dedup._leaves(run, decided, 'published'))) %}
    {% endfor %}
    {% for partitions in (sink_dedup._partition_filters(run.partition, counts.entered) if counts.entered else ['true']) if counts.inserted + counts.updated %}
      {% do statements.append(insert.format(tables.table, run.names, entering ~ ' and ' ~ partitions)) %}
    {% endfor %}
  {% endif %}
  {% if statements and run.strategy != 'ledger' and not config.get('partition_expiration_days') %}
    {% do statements.append(sink_dedup._assertion(run, 'count(*) = ' ~ counts.table_rows, sink_dedup._whole_table(tables.table),
        'the row counts do not reconcile, so nothing was published. Stop whatever else writes to the table, and run again.')) %}
  {% endif %}
  {% if statements and run.partition %}
    {% do statements.extend(sink_dedup._record_partitions(run,
        "{0} where ({1}fate = 'published') != ({1}origin = 'published')".format(decided, h))) %}
  {% endif %}

  {% if 'held' in run.side_tables %}
    {% do statements.append(delete.format(tables.held, 'true', sink_dedup._leaves(run, decided, 'held'))) %}
    {% do statements.append(insert.format(tables.held, run.names, sink_dedup._entering(run, decided, 'held'))) %}
  {% elif 'ledger' in run.side_tables and counts.inserted %}
    {% set key = run.key | join(', ', 'quoted') %}
    {% do statements.append(insert.format(tables.ledger, key, 'select ' ~ key ~ ' from (' ~ entering ~ ')')) %}
  {% endif %}
  {% if counts.quarantined %}
    {% do statements.append(insert.format(tables.quarantine, run.names ~ ', ' ~ sink_dedup._added_column(run, 'dedup_reasons'),
        'select {0}, {1}reasons from {2} where {1}new'.format(run.names, h, run.work.invalid))) %}
  {% endif %}
  {{ return(statements) }}
{% endmacro %}


{# Statements that replace whole each partition which a row enters or leaves. #}
{% macro _replace_partitions(run) %}
  {% set statements = [] %}
  {% for partitions in sink_dedup._partition_filters(run.partition, [run.counts.entered, run.counts.vacated] | select | join(',')) %}
    {# Copied inside the transaction, so that the copy and the delete see the same rows. #}
    {% set copy = run.h ~ 'partitions_' ~ loop.index %}
    {% do statements.extend([
        'create temp table ' ~ copy ~ ' as ' ~ sink_dedup._table_after(run, run.work.decided, partitions),
        'delete from {0} as {1}stored where {2}'.format(run.tables.table, run.h, partitions),
        'insert into {0} ({1}) select {1} from {2} where {3}'.format(run.tables.table, run.names, copy, partitions)]) %}
  {% endfor %}
  {{ return(statements) }}
{% endmacro %}
