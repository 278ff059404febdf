{#
  A grid cuts a column's values into numbered buckets: the input's slices, or the table's partitions.
  Time is counted in UTC from 1960. Bucket -1 holds NULLs and whatever BigQuery's partitions do not cover.
#}

{# The grid of a time column, by hour, day, month or year. #}
{% macro _time_grid(column, unit) %}
  {{ return({
      'column': column, 'unit': unit, 'origin': -315619200000000,
      'micros': {'hour': 3600000000, 'day': 86400000000}.get(unit),
      'last': {'hour': 73049 * 24, 'day': 73049, 'month': 2400, 'year': 200}[unit] - 1}) }}
{% endmacro %}


{# The grid that partition_by describes. #}
{% macro _partition_grid(name, partition, columns) %}
  {% set column = sink_dedup._find_columns(name, 'partition_by', [partition.field], columns)[0] %}
  {% set kinds = {'range': ['integer'], 'hour': ['instant', 'timestamp']}.get(partition.unit, ['instant', 'timestamp', 'date']) %}
  {% if column.kind not in kinds %}
    {% do sink_dedup._fail(name, 'bad_partition', ['cannot cut ' ~ column.name ~ ', of type ' ~ column.type ~ ', by ' ~ partition.unit]) %}
  {% endif %}
  {% set grid = dict(partition, column=column, last=(partition.end - partition.start - 1) // partition.interval)
      if partition.unit == 'range' else sink_dedup._time_grid(column, partition.unit) %}
  {{ return(dict(grid, signature=tojson(dict(partition, field=column.id), sort_keys=true))) }}
{% endmacro %}


{# SQL for the number of a row's bucket. #}
{% macro _bucket(dialect, grid) %}
  {% set number = dialect.divide.format(dialect.micros.format(grid.column.quoted) ~ ' + ' ~ -grid.origin, grid.micros)
      if grid.micros else sink_dedup._coarse_bucket(dialect, grid) %}
  {{ return('case when ' ~ sink_dedup._in_buckets(grid, [[0, grid.last]]) ~ ' then ' ~ number ~ ' else -1 end') }}
{% endmacro %}


{# The number of the bucket that holds a moment, given in microseconds since 1970. #}
{% macro _bucket_at(grid, micros) %}
  {% set micros = [micros, grid.origin] | max %}
  {{ return((micros - grid.origin) // grid.micros if grid.micros else sink_dedup._coarse_bucket_at(grid, sink_dedup._moment(micros))) }}
{% endmacro %}


{# The number of the bucket that lies some microseconds before another's start. #}
{% macro _bucket_before(grid, number, micros) %}
  {% set start = (sink_dedup._bucket_start(grid, number) - sink_dedup._moment(0)).total_seconds() | int %}
  {{ return(sink_dedup._bucket_at(grid, start * 1000000 - micros)) }}
{% endmacro %}


{# The time, in microseconds since 1970. #}
{% macro _now() %}
  {{ return((modules.datetime.datetime.now(modules.pytz.utc).timestamp() * 1000000) | int) }}
{% endmacro %}


{# A UTC datetime from microseconds since 1970. #}
{% macro _moment(micros) %}
  {{ return(modules.datetime.datetime(1970, 1, 1) + modules.datetime.timedelta(microseconds=micros)) }}
{% endmacro %}


{# The start of a bucket. #}
{% macro _bucket_start(grid, number) %}
  {{ return(sink_dedup._moment(grid.origin + number * grid.micros) if grid.micros else sink_dedup._coarse_bucket_start(grid, number)) }}
{% endmacro %}
