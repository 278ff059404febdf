{# A rebuild loses no more than max_lost: stored rows, tombstones and ledger keys that outrank all the input has for their key. #}
{% macro _loss_audits(run) %}
  {% set h, batch = run.h, run.work.batch %}
  {% set missing, sizes = [], [] %}
  {% for role in ['table'] + ['held'] * (not run.within) + ['ledger'] * (run.strategy == 'ledger' and 'table' in run.present) if role in run.present %}
    {% set source = sink_dedup._stored_source(run, role) %}
    {% set delivery = (run.key + run.order_columns + run.arrival) | select('in', source.shared) | list %}
    {% set content = (run.content + run.clock) | select('in', source.shared) | list %}
    {# A row is still in the input if its content is, or if its delivery is and the model's SQL has changed the content. #}
    {% set query %}
      select *, '{{ source.origin }}' as {{ h }}origin, {{ role == 'held' }} as {{ h }}deleted, cast(null as int64) as {{ h }}address
      from (
        select * from {{ source.aligned }} as {{ h }}stored
        where not {{ sink_dedup._has_match(run, delivery, h ~ 'stored', batch, h ~ 'reasons is null') }}
      ) as {{ h }}stored
      where not {{ sink_dedup._has_match(run, content, h ~ 'stored', batch) }}
    {% endset %}
    {% do missing.append(query) %}
    {% do sizes.extend(['(select count(*) from ' ~ source.rows ~ ')'] if role != 'table' or 'ledger' not in run.present else []) %}
  {% endfor %}
  {% if not missing %}
    {{ return([]) }}
  {% endif %}

  {% set missing = sink_dedup._work(run, 'missing', missing | join('union all')) %}
  {% set rivals = '(select * from {0} as {1}read where {2})'.format(batch, h, sink_dedup._has_match(run, run.key, h ~ 'read', missing)) %}
  {{ return([{
      'title': 'max_lost (' ~ run.max_lost.text ~ ')',
      'query': "select {0} from ({1}) where {2}rank = 1 and {2}origin != 'read'".format(
          run.names, sink_dedup._ranked(run, sink_dedup._pool(run, rivals, missing)), h),
      'error_if': '> ' ~ sink_dedup._allowance(run.max_lost, sizes | join(' + ') or 0),
      'remedy': "The input no longer holds these rows. To keep them, run with --vars '{dedup_replay: true}' and without "
          ~ ("strategy: rebuild" if run.strategy == 'rebuild' else "--full-refresh") ~ ". To lose them, add --vars '{dedup_allow_loss: true}'."}]) }}
{% endmacro %}
