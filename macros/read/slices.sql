{# How the input is cut into slices, and what a slice's fingerprint hashes. #}
{% macro _slicing(rules) %}
  {% set arrival = rules.arrival | selectattr('kind', 'in', ('instant', 'timestamp', 'date')) | first %}
  {% set by_timestamp = arrival and arrival.kind != 'date' %}
  {% set grid = sink_dedup._time_grid(arrival, 'hour' if by_timestamp else 'day') if arrival else rules.partition %}
  {% if rules.lookback and not (grid and grid.unit != 'range') %}
    {% do sink_dedup._fail(rules.name, 'needs', ['lookback', 'a date or timestamp as arrived_at or partition_by']) %}
  {% elif rules.live and not arrival %}
    {% do sink_dedup._fail(rules.name, 'needs', ['live', 'a date or timestamp as arrived_at']) %}
  {% endif %}
  {% set content_hash = rules.dialect.hash.format((rules.content + rules.order_columns) | unique(attribute='id') | join(', ', 'quoted')) %}
  {{ return({
      'grid': grid, 'number': sink_dedup._bucket(rules.dialect, grid) if grid else '0', 'content_hash': content_hash,
      'hash': rules.dialect.hash.format(arrival.quoted) if by_timestamp else content_hash}) }}
{% endmacro %}


{# The model's rows in some runs of slices, or in all of them, as the end of a SELECT. #}
{% macro _input_rows(rules, input, spans=none) %}
  {% set grid = rules.slicing.grid %}
  {% if spans is none %}
    {% set filter = rules.dialect.any_value.format(grid.column.quoted) if grid else 'true' %}
  {% else %}
    {% set filter = sink_dedup._in_buckets(grid, spans) if grid else ('true' if spans else 'false') %}
  {% endif %}
  {{ return('(\n' ~ input ~ '\n) as ' ~ rules.h ~ 'input where ' ~ filter) }}
{% endmacro %}


{# The first slice that a run checks: lookback before the latest slice read, so that a pause leaves no gap. #}
{% macro _first_slice(run) %}
  {{ return(sink_dedup._bucket_before(run.slicing.grid, run.horizon, run.lookback or 0)) }}
{% endmacro %}
