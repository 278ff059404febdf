{# Finds the rows of each key that may have one to remove, and leaves them, screened, in `run.suspects`. #}
{% macro _find_suspects(run) %}
  {% set h = run.h %}
  {% set rows = sink_dedup._whole_table(run.relation, h ~ 'stored') %}
  {% set query %}
    select {{ h }}key_hash
    from (select {{ run.key_hash }} as {{ h }}key_hash, {{ run.scope }} as {{ h }}in_scope, {{ sink_dedup._verdict_columns(run) }} from {{ rows }})
    group by 1
    having (count(*) > 1 {{ 'or max({0}deleted or {0}reasons is not null)'.format(h) if run.checks or run.deleted_when }})
      {{ 'and max(' ~ h ~ 'in_scope)' if run.lookback }}
  {% endset %}
  {% set rows = '{0} and {1} in (select {2}key_hash from {3})'.format(rows, run.key_hash, h, sink_dedup._work(run, 'suspects', query)) %}
  {% if run.physical %}
    {% do run.update(holders=sink_dedup._send(run, sink_dedup._bucket_list(run.dialect, run.physical, rows))[0][0]) %}
    {% set rows = rows ~ ' and ' ~ sink_dedup._in_buckets(run.physical, sink_dedup._spans(run.holders, 250)) %}
  {% endif %}
  {% set screened = "select {0}, 'read' as {1}origin, {2} as {1}address, {3} from {4}".format(
      run.names, h, sink_dedup._row_address(run, h ~ 'stored') or 'cast(null as int64)', sink_dedup._verdict_columns(run), rows) %}
  {% do run.update(suspects=screened, rounds=run.within and sink_dedup._rounds_needed(run, '(' ~ screened ~ ')')) %}
{% endmacro %}


{# A query for the suspects, each with the reason to remove it and whether it goes. #}
{% macro _judged(run) %}
  {% set h = run.h %}
  with {{ h }}screened as ({{ run.suspects }})
  select *, {{ h }}reasons is not null and {{ run.scope }} as {{ h }}goes
  from (
    select {{ run.names }}, {{ h }}address, {{ h }}conflict,
      case when {{ h }}fate = 'held' and {{ h }}deleted then 'deleted' when {{ h }}fate != 'published' then 'duplicate' end as {{ h }}reasons
    from ({{ sink_dedup._decided(run, '(select * from {0}screened where {0}reasons is null)'.format(h), has_stored=false) }})
    union all
    select {{ run.names }}, {{ h }}address, false, {{ h }}reasons from {{ h }}screened where {{ h }}reasons is not null
  )
{% endmacro %}
