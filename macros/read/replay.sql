{# One of the model's tables as a source of rows, in whatever shape it was last written. #}
{% macro _stored_source(run, role) %}
  {% set relation = run.tables[role] %}
  {% set columns = sink_dedup._columns(relation) %}
  {% set columns = columns[:-1] if role == 'quarantine' else columns %}
  {% set shared = [] %}
  {% for new in run.columns %}
    {% do shared.extend([new] if new.signature in columns | map(attribute='signature')
        or (new.castable and new.id in columns | selectattr('castable') | map(attribute='id')) else []) %}
  {% endfor %}
  {% set rows = '(select * from ' ~ sink_dedup._whole_table(relation) ~ ')' %}
  {{ return({
      'origin': {'table': 'published', 'quarantine': 'quarantined'}.get(role, role), 'relation': relation, 'columns': columns, 'rows': rows,
      'shared': shared, 'comparable': shared | reject('in', run.retired) | list,
      'aligned': '(select {0} from {1})'.format(
          sink_dedup._aligned(run, columns | selectattr('id', 'in', shared | map(attribute='id') | list) | list), rows)}) }}
{% endmacro %}


{# Fetches every stored row for a replay, screened by today's rules. #}
{% macro _recall_everything(run) %}
  {% set selects = [] %}
  {# A ledger whose table was dropped starts again, or the table would stay empty for good. #}
  {% set has_ledger = run.strategy == 'ledger' and 'table' in run.present %}
  {% for role in ['table', 'held', 'quarantine'] + ['ledger'] * has_ledger if role in run.present %}
    {% set source = sink_dedup._stored_source(run, role) %}
    {% do sink_dedup._refuse_lossy_casts(run, source) %}
    {% for column in run.key if role == 'ledger' and column not in source.shared %}
      {% do sink_dedup._fail(run.name, 'ledger_key_changed', [column.name]) %}
    {% endfor %}
    {# Unless it was asked for, a replay replaces one of our rows only by that very delivery, never by a rival that it once beat. #}
    {% set delivery = [] if run.replay_asked or not run.head.version else run.arrival | select('in', source.shared) | list or source.comparable %}
    {% do selects.append(sink_dedup._recalled(run, source, run.work.batch, delivery)) %}
    {% do sink_dedup._refuse_blind_rules(run, source, selects[-1]) if role in ('table', 'held') and not run.replay_asked %}
  {% endfor %}
  {% if selects %}
    {% do sink_dedup._work(run, 'stored', selects | join('union all')) %}
  {% endif %}
{% endmacro %}


{#
  A query for a source's rows, with those marked superseded that the input now gives differently. That is how a
  fix to the model's SQL reaches old rows. The input's row must have the same key and order, and match in `delivery`.
#}
{% macro _recalled(run, source, batch, delivery) %}
  {% set h = run.h %}
  {% set row, valid = h ~ 'stored', h ~ 'reasons is null' %}
  {% set final = run.strategy == 'ledger' and source.origin in ('published', 'ledger') %}
  {% set version = run.key + run.order_columns %}
  {% set stamped = run.arrival and run.ignored and (run.arrival + run.ignored) | reject('in', source.shared) | list == [] %}
  {% set in_input = sink_dedup._has_match(run, source.comparable, row, batch) %}
  select
    {{ run.names }}, '{{ source.origin }}' as {{ h }}origin, {{ h }}deleted, cast(null as int64) as {{ h }}address, {{ h }}reasons,
    {% if final %}
      false
    {% else %}
      case when {{ valid }} then
        {{ sink_dedup._has_match(run, version + delivery, row, batch, valid) }}
        and not {{ sink_dedup._has_match(run, version + run.content, row, batch, valid) }}
      else
        {# A bad row's key or order may be the very thing that was fixed, so its delivery identifies it too. #}
        {{ in_input }} or {{ sink_dedup._has_match(run, version + run.arrival + delivery, row, batch, valid) }}
        {% if stamped %}
          or {{ sink_dedup._has_match(run, run.arrival + run.ignored, row, batch, run.arrival[0].quoted ~ ' is not null') }}
        {% endif %}
      end
    {% endif %} as {{ h }}superseded
  from (
    select *, {{ sink_dedup._verdict_columns(dict(run, checks={}) if final else run) }} from {{ source.aligned }}
  ) as {{ row }}
  {# A row stored without its key or order would not meet its own copy in the input, so the copy takes its place. #}
  {{ 'where not ' ~ in_input if not final and version | reject('in', source.shared) | list }}
{% endmacro %}
