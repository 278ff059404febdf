{#
  A query that marks the ranked rows that fall inside an earlier kept row's window.

  A row after a gap of a whole window is always kept, and starts a burst. In a burst that outlasts the window, each kept
  row points to the next one to keep. Each round doubles how far the pointers reach, so a chain of n windows takes
  log2(n) rounds and no recursion, which BigQuery stops after 500 steps.
#}
{% macro _windowed(rules, ranked) %}
  {% set h, window = rules.h, rules.within %}
  with {{ h }}spaced as (
    select *, coalesce({{ h }}at - lag({{ h }}at) over (partition by {{ h }}key, {{ h }}rank = 1 order by {{ rules.clock[0].quoted }}), {{ window }}) as {{ h }}gap
    from (
      select *,
        {{ rules.dialect.pack.format(rules.key_terms | join(', ')) }} as {{ h }}key,
        {{ rules.dialect.micros.format(rules.clock[0].quoted) }} as {{ h }}at
      from ({{ ranked }})
    )
  ),
  {{ h }}chain_0 as (
    select chain_key, moment, moment = burst as kept,
      min(moment) over (partition by chain_key, burst order by moment desc range between unbounded preceding and {{ window }} preceding) as jump
    from (
      select * from (
        select {{ h }}key as chain_key, {{ h }}at as moment,
          max(if({{ h }}gap >= {{ window }}, {{ h }}at, null)) over (partition by {{ h }}key order by {{ h }}at) as burst
        from {{ h }}spaced where {{ h }}rank = 1 and {{ h }}at is not null and {{ h }}gap > 0
      ) where true
      qualify max(moment) over (partition by chain_key, burst) - burst >= {{ window }}
    )
  )
  {% for round in range(rules.rounds) %}
    {# Each row meets the rows that point to it: they learn its pointer, and it learns whether one of them is kept.
       DuckDB before 2.0 takes exponential time to plan the rounds unless each stands alone. #}
    , {{ h }}chain_{{ round + 1 }} as {{ rules.dialect.planned_alone }} (
      select chain_key, moment, max(kept and not pointing) as kept, max(if(pointing, jump, null)) as jump
      from (
        select chain_key, moment, pointing, max(kept) over meeting as kept, max(if(pointing, null, jump)) over meeting as jump
        from {{ h }}chain_{{ round }} cross join (select true as pointing union all select false)
        where jump is not null or not pointing
        window meeting as (partition by chain_key, if(pointing, jump, moment))
      )
      group by chain_key, moment
    )
  {% endfor %}
  select {{ h }}spaced.*, {{ h }}gap < {{ window }} and ({{ h }}gap = 0 or {{ h }}kept.moment is null) as {{ h }}suppressed
  from {{ h }}spaced
  left join (
    select chain_key, moment from {{ h }}chain_{{ rules.rounds }}
    where if(kept and jump is not null, error({{ sink_dedup._text('sink_dedup: ' ~ rules.name ~ ': a key has more than '
        ~ 2 ** rules.rounds ~ ' unbroken windows still to decide. Run the model, then try again.') }}), kept)
  ) as {{ h }}kept on {{ h }}key {{ rules.dialect.equals }} {{ h }}kept.chain_key and {{ h }}at = {{ h }}kept.moment
{% endmacro %}


{# The pool without the rows that no new row can move: those before the last row kept ahead of a key's new ones. #}
{% macro _unsettled(rules, pool) %}
  {% set h, clock = rules.h, rules.clock[0].quoted %}
  {% set by_key = ' over (partition by ' ~ rules.key_terms | join(', ') ~ ')' %}
  (
    select * from (select *, min(if({{ h }}origin = 'read', {{ clock }}, null)){{ by_key }} as {{ h }}first_new from {{ pool }})
    where true
    qualify coalesce({{ clock }} >= max(if({{ h }}origin = 'published' and {{ clock }} < {{ h }}first_new, {{ clock }}, null)){{ by_key }}, true)
  )
{% endmacro %}


{# How many rounds of doubling the pool's longest possible chain of windows takes. #}
{% macro _rounds_needed(run, pool) %}
  {% set micros = run.dialect.micros.format(run.clock[0].quoted) %}
  {% set query %}
    select cast(coalesce(ceil(ln(max(windows) + 1) / ln(2)), 0) as int64) as rounds
    from (
      select least(count(*), 1 + (max({{ micros }}) - min({{ micros }})) / {{ run.within }}) as windows
      from {{ pool }} where {{ micros }} is not null group by {{ run.key_terms | join(', ') }}
    )
  {% endset %}
  {{ return(sink_dedup._send(run, query)[0][0] | int) }}
{% endmacro %}
