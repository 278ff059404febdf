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
  {% set screened = '(select *, {0} from {1})'.format(sink_dedup._verdict_columns(dict(run, checks={}) if final else run), source.aligned) %}
  {% for is_valid in (true, false) %}
    {% set rows = '{0} as {1} where {2} ({3})'.format(screened, row, '' if is_valid else 'not', valid) %}
    {% set few = none if is_valid and source.origin == 'published' else rows %}
    {% set in_input = sink_dedup._in_batch(run, source.comparable, batch, few) %}
    select
      {{ run.names }}, '{{ source.origin }}' as {{ h }}origin, {{ h }}deleted, cast(null as int64) as {{ h }}address, {{ h }}reasons,
      {% if final %}
        false
      {% elif is_valid %}
        {{ sink_dedup._in_batch(run, version + delivery, batch, few, valid) }}
        and not {{ sink_dedup._in_batch(run, version + run.content, batch, few, valid) }}
      {% else %}
        {# A bad row's key or order may be the very thing that was fixed, so its delivery identifies it too. #}
        {{ in_input }} or {{ sink_dedup._in_batch(run, version + run.arrival + delivery, batch, few, valid) }}
        {% if stamped %}
          or {{ sink_dedup._in_batch(run, run.arrival + run.ignored, batch, few, run.arrival[0].quoted ~ ' is not null') }}
        {% endif %}
      {% endif %} as {{ h }}superseded
    from {{ rows }}
    {# A row stored without its key or order would not meet its own copy in the input, so the copy takes its place. #}
    {{ 'and not ' ~ in_input if not final and version | reject('in', source.shared) | list }}
    {{ 'union all' if is_valid }}
  {% endfor %}
{% endmacro %}


{# SQL that is true of a stored row that matches a row of the batch. If the stored rows are `few`, the join holds only the batch's rows that hash as they do. #}
{% macro _in_batch(run, columns, batch, few, condition='true') %}
  {% if few and columns and run.dialect.short_hash %}
    {% set hash = run.dialect.hash.format(columns | join(', ', 'quoted')) %}
    {% set batch = '(select * from {0} where {1} in (select {1} from {2}))'.format(batch, hash, few) %}
  {% endif %}
  {{ return(sink_dedup._has_match(run, columns, run.h ~ 'stored', batch, condition)) }}
{% endmacro %}
