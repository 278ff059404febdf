{#
  Queues a rebuild or a replay. BigQuery cannot replace tables inside a transaction, so the head is first marked
  unfinished: after a crash at any later step, the next run decides again from whatever the tables then hold.
#}
{% macro _queue_build(run) %}
  {% set state, version = run.tables.state, run.head.version %}
  {% do run.update(swept_at=run.started_at) %}
  {% do sink_dedup._ensure_runs(run) %}
  {% if not run.head.exists %}
    {% do run.queued.append(sink_dedup._create_state(run)) %}
  {% endif %}
  {% do sink_dedup._queue_transaction(run, sink_dedup._advance_head(run, version, finished=false)) %}

  {% do run.queued.extend(adapter.dispatch('swap_table', 'sink_dedup')(run)) %}
  {% for role in run.side_tables %}
    {% do run.queued.append(sink_dedup._create_table(run.tables[role], sink_dedup._side_rows(run, role))) %}
  {% endfor %}
  {# If a later run overtook this one meanwhile, the tables may now be a mix of the two. #}
  {% do run.queued.append("update {0} set detail = '{{}}' where kind = 'head' and number != {1}".format(state, version + 1)) %}

  {% set statements = sink_dedup._advance_head(run, version + 1) + sink_dedup._record_progress(run) %}
  {% if run.partition %}
    {% do statements.extend(sink_dedup._record_every_partition(run)) %}
  {% else %}
    {% do statements.append("delete from {0} where kind = 'partition'".format(state)) %}
  {% endif %}
  {% do sink_dedup._queue_transaction(run, statements) %}
{% endmacro %}


{# Queues a first build under --empty or --sample. It writes no state, so the next real run reads everything. #}
{% macro _queue_trial(run) %}
  {% do run.queued.extend(adapter.dispatch('swap_table', 'sink_dedup')(run)) %}
  {% for role in run.side_tables %}
    {% do run.queued.append(sink_dedup._create_table(run.tables[role], sink_dedup._side_rows(run, role), replace=false)) %}
  {% endfor %}
  {% do sink_dedup._ensure_runs(run) %}
  {% do run.queued.append(sink_dedup._record_run(run, 'published')) %}
{% endmacro %}


{# A query for all the rows of a side table after a build. #}
{% macro _side_rows(run, role) %}
  {% if role == 'quarantine' %}
    select {{ run.names }}, {{ run.h }}reasons as {{ sink_dedup._added_column(run, 'dedup_reasons') }} from {{ run.work.invalid }}
  {% elif role == 'ledger' %}
    select {{ run.key | join(', ', 'quoted') }}
    from ({{ sink_dedup._built_rows(run, 'published') }} union all {{ sink_dedup._built_rows(run, 'ledger') }})
  {% else %}
    {{ sink_dedup._built_rows(run, 'held') }}
  {% endif %}
{% endmacro %}
