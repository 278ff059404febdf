{#
  Queues a rebuild or a replay. BigQuery cannot replace tables inside a transaction, so the head is first marked
  unfinished: after a crash at any later step, the next run decides again from whatever the tables then hold.
#}
{% macro _queue_build(run) %}
  {% set dialect, state, version = run.dialect, run.tables.state, run.head.version %}
  {% do run.update(swept_at=run.started_at) %}
  {% set run_row = sink_dedup._record_run(run, 'published') %}
  {% if not run.head.exists %}
    {% do run.queued.append(sink_dedup._create_state(run)) %}
  {% endif %}
  {% do run.queued.extend(dialect.begin + sink_dedup._advance_head(run, version, finished=false) + dialect.commit) %}

  {% do run.queued.extend(adapter.dispatch('swap_table', 'sink_dedup')(run)) %}
  {% for role in run.side_tables %}
    {% do run.queued.append(sink_dedup._create_table(run.tables[role], sink_dedup._side_rows(run, role))) %}
  {% endfor %}
  {# If a later run overtook this one meanwhile, the tables may now be a mix of the two. #}
  {% do run.queued.append("update {0} set detail = '{{}}' where kind = 'head' and number != {1}".format(state, version + 1)) %}

  {% set statements = sink_dedup._advance_head(run, version + 1) + sink_dedup._record_slices(run) + [run_row] %}
  {% if run.partition and run.head.partitioning in (none, run.partition.signature) %}
    {% do statements.append("update {0} set changed_at = {1} where kind = 'partition'".format(state, sink_dedup._started_at(run))) %}
  {% else %}
    {% do statements.append("delete from {0} where kind = 'partition'".format(state)) %}
  {% endif %}
  {% if run.partition %}
    {% do statements.extend(sink_dedup._record_partitions(run, '{0} as {1}stored where {2}'.format(
        run.tables.table, run.h, dialect.any_value.format(run.partition.column.quoted)))) %}
  {% endif %}
  {% do run.queued.extend(dialect.begin + statements + dialect.commit) %}
{% endmacro %}


{# Queues a first build under --empty or --sample. It writes no state, so the next real run reads everything. #}
{% macro _queue_trial(run) %}
  {% do run.queued.extend(adapter.dispatch('swap_table', 'sink_dedup')(run)) %}
  {% for role in run.side_tables %}
    {% do run.queued.append(sink_dedup._create_table(run.tables[role], sink_dedup._side_rows(run, role), replace=false)) %}
  {% endfor %}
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
