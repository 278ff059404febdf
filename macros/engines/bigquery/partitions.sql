{% macro bigquery__every_partition(relation) %}
  {% set table = adapter.get_bq_table(relation) %}
  {% if not (table and table.require_partition_filter) %}
    {{ return('true') }}
  {% endif %}
  {{ return(sink_dedup._dialect().any_value.format(adapter.quote(sink_dedup.bigquery__table_partitioning(relation).field))) }}
{% endmacro %}


{% macro bigquery__find_holders(run) %}
  {% set grid = run.partition %}
  {% if not grid or run.strategy == 'ledger' %}
    {{ return(none) }}
  {% endif %}
  {# The search reads the key and the partition column only. Whole rows then come from the partitions that it names. #}
  {% set rows = run.work.batch ~ ' where ' ~ run.h ~ 'reasons is null' if grid.column in run.key
      else '{0} as {1}stored where {2} and {3}'.format(
          run.tables.table, run.h, run.dialect.any_value.format(grid.column.quoted), sink_dedup._key_in_batch(run, run.work.batch)) %}
  {% set holders = sink_dedup._send(run, sink_dedup._bucket_list(run.dialect, grid, rows))[0][0] %}
  {# With no holder the filter still names the column, for require_partition_filter, and matches nothing. #}
  {% do run.update(holders=sink_dedup._in_buckets(grid, sink_dedup._spans(holders, 250) or [[0, -1]])) %}
{% endmacro %}


{% macro bigquery__table_partitioning(relation) %}
  {% set table = adapter.get_bq_table(relation) %}
  {% set by_time, by_range = table.time_partitioning, table.range_partitioning %}
  {% if by_time %}
    {{ return({'field': by_time.field or '_partitiontime', 'granularity': by_time.type_}) }}
  {% elif by_range %}
    {{ return({'field': by_range.field, 'range': {'start': by_range.range_.start, 'end': by_range.range_.end, 'interval': by_range.range_.interval} }) }}
  {% endif %}
  {{ return(none) }}
{% endmacro %}


{# The model's partitioning as dbt-bigquery wants it, with the type taken from the column itself. #}
{% macro _bigquery_partition_config(grid) %}
  {% set given = {'field': grid.column.quoted, 'data_type': grid.column.type} %}
  {% do given.update({'range': {'start': grid.start, 'end': grid.end, 'interval': grid.interval} } if grid.unit == 'range' else {'granularity': grid.unit}) %}
  {{ return(adapter.parse_partition_by(given)) }}
{% endmacro %}


{% macro bigquery__refuse_new_layout(run) %}
  {% if 'table' in run.present %}
    {% set table = adapter.get_bq_table(run.tables.table) %}
    {% set own = sink_dedup.bigquery__table_partitioning(run.tables.table) %}
    {% set own = own and sink_dedup._partitioning(run.name, 'partition_by', own) %}
    {% set same_partitions = (own and tojson(dict(own, field=own.field | lower), sort_keys=true)) == (run.partition and run.partition.signature) %}
    {% set clustering = sink_dedup._list(run.name, 'cluster_by', config.get('cluster_by') or []) | map('trim', '`') | map('lower') | list %}
    {% if not same_partitions or (clustering != (table.clustering_fields or []) | map('lower') | list and not sink_dedup._bigquery_refills(run)) %}
      {% do sink_dedup._fail(run.name, 'layout_changed', [run.tables.table]) %}
    {% endif %}
  {% endif %}
{% endmacro %}
