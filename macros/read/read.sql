{# Copies the rows to decide out of the input, once, and fetches the stored rows that they compete with. #}
{% macro _read(run) %}
  {% set slicing, h = run.slicing, run.h %}
  {% set incremental = run.mode == 'incremental' %}
  {% if not incremental %}
    {% do adapter.dispatch('refuse_new_layout', 'sink_dedup')(run) %}
  {% endif %}
  {% set query %}
    select
      {{ sink_dedup._aligned(run, run.model_columns) }}, {{ sink_dedup._verdict_columns(run) }},
      {{ slicing.number }} as {{ h }}slice,
      if({{ slicing.number }} < 0, {{ slicing.content_hash }}, {{ slicing.hash }}) as {{ h }}hash
    from {{ sink_dedup._input_rows(run, run.input, run.changed_slices if incremental else none) }}
  {% endset %}
  {% set batch = sink_dedup._work(run, 'batch', query) %}

  {% if incremental %}
    {% set holders = adapter.dispatch('find_holders', 'sink_dedup')(run) %}
    {% do sink_dedup._work(run, 'stored', sink_dedup._stored_rivals(run, batch, holders)) %}
  {% elif run.mode == 'replay' %}
    {% do sink_dedup._recall_everything(run) %}
  {% endif %}
{% endmacro %}


{# A query for the published rows, held rows or ledger entries that share a key with a batch. #}
{% macro _stored_rivals(run, batch, holders) %}
  {% set h = run.h %}
  {% for role in (['ledger'] if run.strategy == 'ledger' else ['table'] + run.side_tables[1:]) %}
    select
      {{ sink_dedup._aligned(run, run.key) if role == 'ledger' else run.names }},
      '{{ role | replace('table', 'published') }}' as {{ h }}origin,
      {{ role == 'held' and not run.within }} as {{ h }}deleted,
      {{ sink_dedup._row_address(run, h ~ 'stored') or 'cast(null as int64)' }} as {{ h }}address
    from {{ run.tables[role] }} as {{ h }}stored
    where {{ holders if role == 'table' else 'true' }} and {{ sink_dedup._key_in_batch(run, batch) }}
    {{ 'union all' if not loop.last }}
  {% endfor %}
{% endmacro %}


{#
  SQL that is true of a stored row whose key has a valid row in the batch. A clash of hashes only fetches a row
  that keeps its place, and a correlated EXISTS here is five times slower on DuckDB 1.5.
#}
{% macro _key_in_batch(run, batch) %}
  {{ return('{0} in (select {0} from {1} where {2}reasons is null)'.format(run.key_hash, batch, run.h)) }}
{% endmacro %}
