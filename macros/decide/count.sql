{# Counts the run's rows by what became of them, and lists the partitions that it writes. #}
{% macro _count(run) %}
  {% set h, work = run.h, run.work %}
  {% set grid = run.slicing.grid %}
  {% set incremental = run.mode == 'incremental' %}
  {% set now_slice = sink_dedup._bucket_at(grid, run.started_at) if grid and grid.unit != 'range' else 0 %}
  {% do sink_dedup._work(run, 'slices', 'select {0}slice as number, count(*) as row_count, {1} as detail from {2} group by 1'.format(
      h, run.dialect.hash_sum.format(h ~ 'hash'), work.batch)) %}
  {% set query %}
    select *
      {% if run.unrivalled %}, (select count(*) from {{ run.unrivalled }}) as unrivalled {% endif %}
      {% if run.partition and (run.dialect.partitions_are_physical or run.strategy == 'partitions') %}
        {% for name, rows in [
            ('entered', "{0} where {1}fate = 'published'" ~ (" and {1}origin != 'published'" if incremental else '')),
            ('vacated', "{0} where {1}origin = 'published' and {1}fate != 'published'")] %}
          , ({{ sink_dedup._bucket_list(run.dialect, run.partition, rows.format(work.decided, h)) }}) as {{ name }}
        {% endfor %}
      {% endif %}
    from (
      select
        coalesce(sum(batch.row_count), 0) as batch_rows,
        coalesce(max(if(batch.number between 0 and {{ now_slice }}, batch.number, null)), 0) as horizon,
        {% if run.head.signature == run.signature and (run.mode != 'rebuild' or run.strategy == 'rebuild') %}
          coalesce(sum(least(batch.row_count, coalesce(known.row_count, 0))), 0) as seen
          from {{ work.slices }} as batch
          left join {{ run.tables.state }} as known on known.kind = 'slice' and known.number = batch.number
        {% else %}
          0 as seen from {{ work.slices }} as batch
        {% endif %}
    ) cross join (
      select
        count(*) as invalid, count(if({{ h }}new, 1, null)) as newly_invalid,
        count(if({{ h }}new and {{ h }}origin != 'read', 1, null)) as stored_invalid
      from {{ work.invalid }}
    ) cross join (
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
          {{ h }}fate as fate, {{ h }}origin as origin, {{ h }}fate != {{ h }}origin as moves, {{ h }}winner as winner,
          {{ h }}deleted as is_delete, {{ h }}was_published as was_published, {{ h }}conflict as conflict
        from {{ work.decided }}
      )
    )
  {% endset %}
  {% set counts = {'unrivalled': 0} %}
  {% for name, value in sink_dedup._send(run, query)[0].items() %}
    {% do counts.update({name: value if name in ('entered', 'vacated') else value | int}) %}
  {% endfor %}

  {# A stored row that changes place was read too: a row freed from quarantine, say, or an adopted duplicate. #}
  {% do counts.update(
      rows_read=counts.batch_rows + counts.revisited + counts.stored_invalid,
      inserted=counts.inserted + counts.unrivalled,
      quarantined=counts.invalid if run.mode == 'rebuild' else counts.newly_invalid) %}
  {% set rest = counts.rows_read - counts.inserted - counts.updated - counts.deleted - counts.quarantined %}
  {% set reread = 0 if run.mode == 'rebuild' else [counts.seen, rest] | min %}
  {% do counts.update(reread=reread, duplicates=rest - reread, table_rows=counts.winners + counts.unrivalled if not incremental
      else run.head.table_rows + counts.inserted + counts.updated - counts.leaving) %}
  {% do run.update(counts=counts, horizon=[counts.horizon, run.horizon if incremental else 0] | max) %}
{% endmacro %}


{# The counts of a run, as `__runs` holds them. #}
{% macro _count_names() %}
  {{ return(['rows_read', 'reread', 'inserted', 'updated', 'deleted', 'duplicates', 'quarantined', 'conflicts']) }}
{% endmacro %}
