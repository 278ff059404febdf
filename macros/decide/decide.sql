{# Gives each row that has a rival its fate, and counts what would change. #}
{% macro _decide(run) %}
  {% set h = run.h %}
  {% set replay = run.mode == 'replay' and 'stored' in run.work %}
  {% set batch = run.work.batch %}
  {% if run.mode == 'rebuild' and run.dialect.sorting_is_dear %}
    {% set batch = sink_dedup._set_aside_unrivalled(run) %}
  {% endif %}
  {% set pool = sink_dedup._pool(run, batch, run.work.stored, replay) %}
  {% if run.within %}
    {% set pool = sink_dedup._unsettled(run, pool) if run.mode == 'incremental' else pool %}
    {% do run.update(rounds=sink_dedup._rounds_needed(run, pool)) %}
  {% endif %}
  {% do sink_dedup._work(run, 'decided', 'select * from (' ~ sink_dedup._decided(run, pool, 'stored' in run.work, replay) ~ ') where '
      ~ h ~ "fate != 'dropped' or " ~ h ~ "origin != 'read' or " ~ h ~ 'conflict') %}
  {% do sink_dedup._count(run) %}
{% endmacro %}


{# The rows that compete: the batch's valid ones and the stored ones. #}
{% macro _pool(rules, batch, stored, replay=false) %}
  {% set h = rules.h %}
  {% set pool %}
    (
      select {{ rules.names }}, 'read' as {{ h }}origin, {{ h }}deleted, cast(null as int64) as {{ h }}address {{ ', false as ' ~ h ~ 'superseded' if replay }}
      from {{ batch }} where {{ h }}reasons is null
      {% if stored %}
        union all
        select {{ rules.names }}, {{ h }}origin, {{ h }}deleted, {{ h }}address {{ ', ' ~ h ~ 'superseded' if replay }}
        from {{ stored }} {{ 'where ' ~ h ~ 'reasons is null' if replay }}
      {% endif %}
    )
  {% endset %}
  {{ return(sink_dedup._with_retired_values(rules, pool) if replay and rules.retired else pool) }}
{% endmacro %}


{# Lets an input row inherit the columns that the model no longer selects from the stored row that it replaces. #}
{% macro _with_retired_values(rules, pool) %}
  {% set h = rules.h %}
  (
    select
      {% for column in rules.columns %}
        {% if column in rules.retired %}
          if({{ h }}origin = 'read', first_value({{ column.quoted }}) over {{ h }}version, {{ column.quoted }}) as
        {% endif %}
        {{ column.quoted }},
      {% endfor %}
      {{ h }}origin, {{ h }}deleted, {{ h }}address, {{ h }}superseded
    from {{ pool }}
    window {{ h }}version as (partition by {{ (rules.key + rules.order_columns) | join(', ', 'grouped') }} order by {{ h }}origin)
  )
{% endmacro %}


{# A query that adds each row's fate: published, held, ledger or dropped. A row changes place when that is not its origin. #}
{% macro _decided(rules, pool, has_stored=true, has_superseded=false) %}
  {% set h = rules.h %}
  {% set ranked = sink_dedup._ranked(rules, pool, has_stored, has_superseded) %}
  select
    {{ rules.names }}, {{ h }}origin, {{ h }}address, {{ h }}deleted, {{ h }}winner, {{ h }}was_published,
    {{ h }}conflict and {{ h }}winner != 'ledger' as {{ h }}conflict,
    case
      when {{ h }}rank > 1 then 'dropped'
      when {{ h }}origin = 'ledger' then 'ledger'
      when {{ h }}{{ 'suppressed' if rules.within else 'deleted' }} then 'held'
      else 'published'
    end as {{ h }}fate
  from ({{ sink_dedup._windowed(rules, ranked) if rules.within else ranked }})
{% endmacro %}


{# Most keys of a full build occur once and need no ranking. Returns the rest of the batch. #}
{% macro _set_aside_unrivalled(run) %}
  {% set h = run.h %}
  {% set query %}
    {# Sorting the hashes takes half the time and memory of grouping them. #}
    select distinct {{ h }}key_hash from (select {{ run.key_hash }} as {{ h }}key_hash, {{ h }}deleted from {{ run.work.batch }})
    qualify {{ h }}key_hash = lag({{ h }}key_hash) over (order by {{ h }}key_hash) {{ 'or ' ~ h ~ 'deleted' if run.deleted_when }}
  {% endset %}
  {% set rivalled = run.key_hash ~ ' in (select ' ~ h ~ 'key_hash from ' ~ sink_dedup._work(run, 'rivalled', query) ~ ')' %}
  {% do run.update(unrivalled='{0} where {1}reasons is null and not {2}'.format(run.work.batch, h, rivalled)) %}
  {% set rows = 'select * from {0} where {1}reasons is null and {2}'.format(run.work.batch, h, rivalled) %}
  {{ return('(' ~ (sink_dedup._front_runners(run, rows) if run.order and not run.within else rows) ~ ')') }}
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
