{# Queues the live view. #}
{% macro _queue_live_view(run) %}
  {% do sink_dedup._queue_view(run, 'create or replace view ' ~ run.tables.live ~ ' as ' ~ sink_dedup._live_query(run)) %}
{% endmacro %}


{# The live view's query: the table as a run would leave it, reading the input from the latest slice already read. #}
{% macro _live_query(run) %}
  {% set h = run.h %}
  {% set since = [[-1, -1], [sink_dedup._first_slice(run), run.slicing.grid.last]] %}
  {% set every_partition = run.dialect.any_value.format(run.partition.column.quoted) if run.partition else 'true' %}
  {% set pool = sink_dedup._pool(run, h ~ 'batch', h ~ 'rivals_stored') %}
  with {{ h }}batch as (
    select {{ run.selected }}, {{ sink_dedup._verdict_columns(run) }}
    from {{ sink_dedup._input_rows(run, run.input, since) }}
  ),
  {{ h }}rivals_stored as ({{ sink_dedup._stored_rivals(run, h ~ 'batch', every_partition) }}),
  {# A view cannot count its rounds first. Ten follow a key through 1,024 unbroken windows since the last run. #}
  {{ h }}decided as ({{ sink_dedup._decided(dict(run, rounds=10), sink_dedup._unsettled(run, pool) if run.within else pool) }})
  {{ sink_dedup._table_after(run, h ~ 'decided', every_partition) }}
{% endmacro %}
