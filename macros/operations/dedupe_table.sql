{% macro dedupe_table(relation=none, unique_key=none, order_by=none, arrived_at=none, ignore=none, deleted_when=none,
    checks=none, within=none, partition_by=none, lookback=none, apply=false) %}
  {% set given = dict(kwargs, unique_key=unique_key, order_by=order_by, arrived_at=arrived_at, ignore=ignore,
      deleted_when=deleted_when, checks=checks, within=within, partition_by=partition_by, lookback=lookback) %}
  {% set run = sink_dedup._open_cleaning(sink_dedup._resolve_relation('dedupe_table', relation), given) %}
  {% set apply = sink_dedup._flag(run.name, 'apply', apply) %}
  {% set h = run.h %}

  {% do sink_dedup._find_suspects(run) %}
  {% set judged = '(' ~ sink_dedup._judged(run) ~ ')' %}
  {% if apply %}
    {% do sink_dedup._queue_cleaning(run, judged) %}
    {% set judged = h ~ 'judged' %}
  {% endif %}
  {% set removed, outside, conflicts = sink_dedup._send(run, 'select count(if({0}goes, 1, null)) as removed, '
      'count(if({0}reasons is not null and not {0}goes, 1, null)) as outside, count(if({0}conflict, 1, null)) as conflicts from {1}'
      .format(h, judged))[0] %}

  {% set lines = [run.relation ~ ': ' ~ ('removed ' if apply else 'would remove ') ~ removed ~ ' rows'
      ~ (', kept in ' ~ run.removed if apply else '') ~ '. ' ~ conflicts ~ ' conflicts.'] %}
  {% if outside %}
    {% do lines.append(outside ~ ' rows before the lookback lose to rows inside it, and stay. Run without lookback to remove them.') %}
  {% endif %}
  {% if not apply %}
    {% do lines.extend([sink_dedup._sample(run, 'select {0} from {1} where {2}goes'.format(run.names, judged, h), 5)] if removed else []) %}
    {% do lines.append('This was a dry run, and nothing changed. Pass apply: true to remove the rows.') %}
  {% endif %}
  {% do sink_dedup._close(run, with_leftovers=apply) %}
  {% do adapter.commit() %}
  {% do log(lines | join('\n'), info=true) %}
{% endmacro %}


{# Checks that a table can be cleaned, and binds the settings to it. #}
{% macro _open_cleaning(relation, given) %}
  {% set name = relation.identifier %}
  {% if not relation.is_table %}
    {% do sink_dedup._fail(name, 'not_a_table', [relation, relation.type]) %}
  {% elif sink_dedup._deduplicated_node(relation) and load_cached_relation(sink_dedup._beside(relation, 'dedup_state')) %}
    {% do sink_dedup._fail(name, 'managed_table', [relation]) %}
  {% endif %}
  {% set own_partitions = adapter.dispatch('table_partitioning', 'sink_dedup')(relation) %}
  {% if own_partitions and own_partitions.field == '_partitiontime' %}
    {% do sink_dedup._fail(name, 'ingestion_time', [relation]) %}
  {% endif %}
  {% set settings = sink_dedup._operation_settings(relation, dict(given, partition_by=given.partition_by or own_partitions),
      ['unique_key', 'order_by', 'arrived_at', 'ignore', 'deleted_when', 'checks', 'within', 'partition_by', 'lookback']) %}
  {% set columns = sink_dedup._columns(relation) %}
  {% set run = dict(sink_dedup._session(name, relation), **sink_dedup._bind(settings, columns, columns)) %}
  {% do sink_dedup._refuse_collations(run, relation, 'collated_cleaning') %}

  {# Rows with no key are not versions of one another: they lose exact copies only. #}
  {% for column in run.content if run.unique_key and column not in run.key %}
    {% do run.key_terms.append('case when ' ~ run.null_key ~ ' then ' ~ column.grouped ~ ' end') %}
  {% endfor %}
  {% do run.update(
      null_key='false', removed=sink_dedup._beside(relation, 'removed'),
      scope=sink_dedup._cleaning_scope(run) if run.lookback else 'true',
      physical=own_partitions and sink_dedup._partition_grid(name, sink_dedup._partitioning(name, 'partition_by', own_partitions), columns)) %}
  {{ return(run) }}
{% endmacro %}


{# A filter on the partitions within lookback of the latest one that is not in the future. #}
{% macro _cleaning_scope(run) %}
  {% set grid = run.partition if run.partition and run.partition.unit != 'range' else run.slicing.grid %}
  {% set past = sink_dedup._in_buckets(grid, [[0, sink_dedup._bucket_at(grid, sink_dedup._now())]]) %}
  {% set latest = sink_dedup._send(run, 'select coalesce(max({0}), 0) as latest from {1} and {2}'.format(
      sink_dedup._bucket(run.dialect, grid), sink_dedup._whole_table(run.relation), past))[0][0] | int %}
  {{ return('coalesce(' ~ sink_dedup._in_buckets(grid, [[-1, -1], [sink_dedup._bucket_before(grid, latest, run.lookback), grid.last]]) ~ ', false)') }}
{% endmacro %}


{# Queues one transaction that judges the rows, keeps those that go in `__removed`, and deletes them. Rows appended meanwhile are outside its snapshot. #}
{% macro _queue_cleaning(run, judged) %}
  {% set h, table = run.h, run.relation %}
  {% set added = [sink_dedup._added_column(run, 'dedup_reasons'), sink_dedup._added_column(run, 'dedup_removed_at')] %}
  {% if not load_cached_relation(run.removed) %}
    {% do run.queued.append(sink_dedup._create_table(run.removed, 'select *, cast(null as string) as {0}, cast(null as {1}) as {2} from {3} limit 0'.format(
        added[0], run.dialect.instant, added[1], sink_dedup._whole_table(table)), replace=false)) %}
  {% elif sink_dedup._columns(run.removed)[:-2] | map(attribute='signature') | sort != run.columns | map(attribute='signature') | sort %}
    {% do sink_dedup._fail(run.name, 'removed_columns_differ', [run.removed]) %}
  {% endif %}

  {% set going = 'from {0}judged where {0}goes'.format(h) %}
  {% set statements = [
      'create temp table ' ~ h ~ 'judged as select * from ' ~ judged,
      'insert into {0} ({1}, {2}) select {1}, {3}reasons, {4} {5}'.format(run.removed, run.names, added | join(', '), h, dbt.current_timestamp(), going)] %}
  {% set address = sink_dedup._row_address(run, h ~ 'stored') %}
  {% if address %}
    {% do statements.append('delete from {0} as {1}stored where {2} in (select {1}address {3})'.format(table, h, address, going)) %}
  {% else %}
    {# Nothing tells two exact copies apart, so all the rows of their key go and the winners come back. #}
    {% for partitions in (sink_dedup._partition_filters(run.physical, run.holders) if run.physical else ['true']) %}
      {% set affected = '{0} and {1} and {2} in (select {2} {3})'.format(partitions, run.scope, run.key_hash, going) %}
      {% do statements.extend([
          'delete from {0} as {1}stored where {2}'.format(table, h, affected),
          'insert into {0} ({1}) select {1} from {2}judged where not {2}goes and {3}'.format(table, run.names, h, affected)]) %}
    {% endfor %}
  {% endif %}
  {% do sink_dedup._queue_transaction(run, statements) %}
{% endmacro %}
