{#
  Most keys occur once, and their row is published without being ranked. They are told by half of the key's hash, which
  sorts twice as fast as the whole. A clash only sends a row to be ranked.
#}

{# Queues the list of the short hashes that occur twice, or on a delete. #}
{% macro _find_rivalled(run) %}
  {% set query %}
    select distinct short_hash
    from (
      select {{ run.h }}short_hash as short_hash, {{ run.h }}deleted as is_delete from {{ run.work.batch }}
      {% if run.work.stored %} union all select {{ run.short_hash }}, false from {{ run.work.stored }} {% endif %}
    )
    qualify short_hash = lag(short_hash) over (order by short_hash) {{ 'or is_delete' if run.deleted_when }}
  {% endset %}
  {% do sink_dedup._work(run, 'rivalled', query) %}
{% endmacro %}


{# The batch's rows that need ranking. #}
{% macro _rivalled(run) %}
  {% set rows = 'select * from {work[batch]} where {h}reasons is null and {h}short_hash in (select * from {work[rivalled]})'.format_map(run) %}
  ({{ sink_dedup._front_runners(run, rows) if run.mode == 'rebuild' and run.order and not run.within else rows }})
{% endmacro %}


{# The ranked rows, and in the same shape the rest of the batch's valid rows. #}
{% macro _with_unrivalled(run) %}
  {% set rows %}
    (
      select
        {names}, 'read' as {h}origin, null as {h}address, false as {h}deleted, 'read' as {h}winner,
        false as {h}was_published, false as {h}conflict, 'published' as {h}fate
      from {work[batch]} where {h}reasons is null and {h}short_hash not in (select * from {work[rivalled]})
      union all
      select * from {work[ranked]}
    )
  {% endset %}
  {{ return(rows.format_map(run)) }}
{% endmacro %}


{# A query for the rows that lead their key on the first column of the order. The others cannot win or tie, and are cheaper to drop than to sort. #}
{% macro _front_runners(run, rows) %}
  {% set h, first = run.h, run.order[0] %}
  {% set others = run.key | reject('eq', first.column) | map(attribute='quoted') | list %}
  {% set leaders = '(select {0} from {1}contested group by {2})'.format(
      (others + [('max(' if first.direction == 'desc' else 'min(') ~ first.expression ~ ') as ' ~ first.expression]) | join(', '),
      h, run.key | join(', ', 'quoted')) %}
  with {{ h }}contested as not materialized ({{ rows }})
  select * from {{ h }}contested as {{ h }}rival where {{ sink_dedup._has_match(run, run.key + [first.column], h ~ 'rival', leaders) }}
{% endmacro %}
