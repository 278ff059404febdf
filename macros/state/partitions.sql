{# Statements that stamp the partitions which some rows enter or leave, for changed_partitions. #}
{% macro _record_partitions(run, rows) %}
  {% set grid, state = run.partition, run.tables.state %}
  {% set value, bucket = grid.column.quoted, sink_dedup._bucket(run.dialect, grid) %}
  {% if grid.unit == 'range' %}
    {% set start = 'cast({2} - mod(mod({2} - ({0}), {1}) + {1}, {1}) as string)'.format(grid.start, grid.interval, 'cast(sample as int64)') %}
  {% else %}
    {% set start = run.dialect.format_time.format(run.dialect.utc.format('sample'),
        {'hour': '%Y-%m-%d %H:00:00', 'day': '%Y-%m-%d', 'month': '%Y-%m-01', 'year': '%Y-01-01'}[grid.unit]) %}
  {% endif %}
  {% set touched %}
    (
      select distinct {{ start }} as detail
      from (select min({{ value }}) as sample from {{ rows }} group by {{ bucket }}, if({{ bucket }} < 0, {{ value }}, null))
    )
  {% endset %}
  {{ return([
      "delete from {0} where kind = 'partition' and coalesce(detail, '') in (select coalesce(detail, '') from {1})".format(state, touched),
      "insert into {0} (kind, detail, changed_at) select 'partition', detail, {1} from {2}".format(state, sink_dedup._started_at(run), touched)]) }}
{% endmacro %}


{# Statements that stamp every partition after a build, those that it emptied included, unless the grid itself has changed. #}
{% macro _record_every_partition(run) %}
  {% set state = run.tables.state %}
  {% set earlier = "update {0} set changed_at = {1} where kind = 'partition'" if run.head.partitioning in (none, run.partition.signature)
      else "delete from {0} where kind = 'partition'" %}
  {{ return([earlier.format(state, sink_dedup._started_at(run))] + sink_dedup._record_partitions(run, '{0} as {1}stored where {2}'.format(
      run.tables.table, run.h, run.dialect.any_value.format(run.partition.column.quoted)))) }}
{% endmacro %}
