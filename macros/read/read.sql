{# Copies the rows to decide out of the input, once, and fetches the stored rows that they compete with. #}
{% macro _read(run) %}
  {% set slicing, h = run.slicing, run.h %}
  {% if run.builds %}
    {% do adapter.dispatch('refuse_new_layout', 'sink_dedup')(run) %}
  {% endif %}
  {% if run.dialect.short_hash and run.mode != 'replay' %}
    {% do run.update(skips_unrivalled=true, short_hash=run.dialect.short_hash.format(run.key_hash)) %}
  {% endif %}
  {% set query %}
    select
      {{ run.selected }}, {{ sink_dedup._verdict_columns(run) }},
      {% if run.skips_unrivalled %} {{ run.short_hash }} as {{ h }}short_hash, {% endif %}
      {{ slicing.number }} as {{ h }}slice,
      if({{ slicing.number }} < 0, {{ slicing.content_hash }}, {{ slicing.hash }}) as {{ h }}hash
    from {{ sink_dedup._input_rows(run, run.input, none if run.builds else run.changed_slices) }}
  {% endset %}
  {% set batch = sink_dedup._work(run, 'batch', query) %}
  {% do sink_dedup._work(run, 'slices', 'select {0}slice as number, count(*) as row_count, {1} as detail from {2} group by 1'.format(
      h, run.dialect.hash_sum.format(h ~ 'hash'), batch)) %}

  {% if run.mode == 'incremental' %}
    {% do sink_dedup._drop_published_copies(run) if run.rereads and run.skips_unrivalled %}
    {% do adapter.dispatch('find_holders', 'sink_dedup')(run) %}
    {% do sink_dedup._work(run, 'stored', sink_dedup._stored_rivals(run, run.work.batch, run.holders or 'true')) %}
  {% elif run.mode == 'replay' %}
    {% do sink_dedup._recall_everything(run) %}
  {% endif %}
{% endmacro %}


{# Narrows the batch to the rows that are not published as they stand. A slice is read whole, and most of it is often old. #}
{% macro _drop_published_copies(run) %}
  {% set row = run.h ~ 'read' %}
  {% set published = '(select * from ' ~ sink_dedup._input_rows(run, 'select * from ' ~ run.tables.table, run.changed_slices) ~ ')' %}
  {# A check can tell apart values that are equal, such as 30 days and a month. An OR would lose the anti-join. #}
  {% set passes = '({0}reasons is null and not {0}deleted)'.format(run.h) %}
  {% set query %}
    select * from {{ run.work.batch }} as {{ row }} where {{ passes }} and not {{ sink_dedup._has_match(run, run.columns, row, published) }}
    union all
    select * from {{ run.work.batch }} where not {{ passes }}
  {% endset %}
  {% do run.work.update(batch=sink_dedup._work(run, 'unpublished', query)) %}
{% endmacro %}


{# A query for the published rows, held rows or ledger entries that share a key with a batch. #}
{% macro _stored_rivals(run, batch, holders) %}
  {% set h = run.h %}
  {% set address = sink_dedup._row_address(run, h ~ 'stored') %}
  {% set wanted = sink_dedup._key_in_batch(run, batch) %}
  {% for role in (['ledger'] if run.strategy == 'ledger' else ['table'] + run.side_tables[1:]) %}
    {% set rows = '{0} as {1}stored where {2}'.format(run.tables[role], h, holders if role == 'table' else 'true') %}
    select
      {{ sink_dedup._aligned(run, run.key) if role == 'ledger' else run.names }},
      '{{ role | replace('table', 'published') }}' as {{ h }}origin,
      {{ role == 'held' and not run.within }} as {{ h }}deleted,
      {{ address or 'cast(null as int64)' }} as {{ h }}address
    {# Going by address, the search reads the key alone, and the other columns only where it finds one. #}
    from {{ rows }} and {{ '{0} in (select {0} from {1} and {2})'.format(address, rows, wanted) if address else wanted }}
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
