{# Gives each row of the batch, and each stored row that it meets, its fate, and counts what would change. #}
{% macro _decide(run) %}
  {% set replay = run.mode == 'replay' and 'stored' in run.work %}
  {% if run.skips_unrivalled %}
    {% do sink_dedup._find_rivalled(run) %}
  {% endif %}
  {% set pool = sink_dedup._pool(run, sink_dedup._rivalled(run) if run.skips_unrivalled else run.work.batch, run.work.stored, replay) %}
  {% if run.within %}
    {% set pool = sink_dedup._unsettled(run, pool) if run.mode == 'incremental' else pool %}
    {% do run.update(rounds=sink_dedup._rounds_needed(run, pool)) %}
  {% endif %}
  {% set ranked = sink_dedup._work(run, 'ranked', "select * from ({0}) where {1}fate != 'dropped' or {1}origin != 'read' or {1}conflict".format(
      sink_dedup._decided(run, pool, 'stored' in run.work, replay), run.h)) %}
  {% do run.update(decided=sink_dedup._with_unrivalled(run) if run.skips_unrivalled else ranked) %}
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
