{# Counts the run's rows by what became of them, and lists the partitions that it writes. #}
{% macro _count(run) %}
  {% set counts = {} %}
  {% for name, value in sink_dedup._send(run, sink_dedup._count_query(run))[0].items() %}
    {% do counts.update({name: value if name in ('entered', 'vacated') else value | int}) %}
  {% endfor %}
  {% do run.update(counts=counts, horizon=counts.horizon if run.builds else [counts.horizon, run.horizon] | max) %}
{% endmacro %}


{# A query for the counts. A stored row that changes place was read too: a row freed from quarantine, say, or an adopted duplicate. #}
{% macro _count_query(run) %}
  {% set grid, rebuild = run.slicing.grid, run.mode == 'rebuild' %}
  {% set query %}
    with sliced as (
      select
        coalesce(sum(batch.row_count), 0) as batch_rows,
        coalesce(max(if(batch.number between 0 and {now}, batch.number, null)), 0) as horizon,
        coalesce(sum(least(batch.row_count, coalesce(known.row_count, 0))), 0) as seen
      from {work[slices]} as batch
      left join {known} as known on known.kind = 'slice' and known.number = batch.number
    ),
    screened as (
      select
        count(if({h}new, 1, null)) as newly_invalid,
        count(if({h}new or {rebuild}, 1, null)) as quarantined,
        count(if({h}new and {h}origin != 'read', 1, null)) as stored_invalid
      from {work[invalid]}
    ),
    fates as (
      select
        count(if(fate = 'published', 1, null)) as winners,
        count(if(moves and fate = 'published' and not was_published, 1, null)) as inserted,
        count(if(moves and fate = 'published' and was_published, 1, null)) as updated,
        count(if(moves and fate = 'held' and is_delete, 1, null)) as deleted,
        count(if(moves and origin = 'published', 1, null)) as leaving,
        count(if(moves and origin != 'read' and (fate != 'dropped' or (origin = 'published' and winner = origin)), 1, null)) as revisited,
        count(if(conflict, 1, null)) as conflicts
      from (
        select
          {h}fate as fate, {h}origin as origin, {h}fate != {h}origin as moves, {h}winner as winner,
          {h}deleted as is_delete, {h}was_published as was_published, {h}conflict as conflict
        from {decided}
      )
    ),
    totals as (
      select *, rows_read - inserted - updated - deleted - quarantined as unused
      from (select *, batch_rows + revisited + stored_invalid as rows_read from sliced cross join screened cross join fates)
    )
    select
      *, unused - reread as duplicates,
      if({is_build}, winners, {head[table_rows]} + inserted + updated - leaving) as table_rows
      {partitions}
    from (select *, if({rebuild}, 0, least(seen, unused)) as reread from totals)
  {% endset %}
  {{ return(query.format(
      rebuild=rebuild, is_build=run.mode != 'incremental',
      now=sink_dedup._bucket_at(grid, run.started_at) if grid and grid.unit != 'range' else 0,
      known=run.tables.state if run.head.signature == run.signature and (not rebuild or run.strategy == 'rebuild')
          else "(select '' as kind, 0 as number, 0 as row_count)",
      partitions=sink_dedup._written_partitions(run) if run.partition else '', **run)) }}
{% endmacro %}


{# Select-list items for the partitions that rows enter and leave, where a write needs them. #}
{% macro _written_partitions(run) %}
  {% for name, rows in [
      ('entered', "{decided} where {h}fate = 'published'" ~ ('' if run.builds else " and {h}origin != 'published'")),
      ('vacated', "{decided} where {h}origin = 'published' and {h}fate != 'published'")]
      if run.dialect.partitions_are_physical or run.strategy == 'partitions' %}
    , ({{ sink_dedup._bucket_list(run.dialect, run.partition, rows.format_map(run)) }}) as {{ name }}
  {% endfor %}
{% endmacro %}


{# The counts of a run, as `__runs` holds them. #}
{% macro _count_names() %}
  {{ return(['rows_read', 'reread', 'inserted', 'updated', 'deleted', 'duplicates', 'quarantined', 'conflicts']) }}
{% endmacro %}
