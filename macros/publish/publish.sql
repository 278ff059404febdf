{# Writes the table, its side tables, the state and the run's row, cleans up, and returns the relations that the model now has. #}
{% macro _publish(run) %}
  {% if run.mode == 'untouched' %}
    {% do sink_dedup._close(run) %}
    {{ return([run.tables.table]) }}
  {% elif run.mode == 'incremental' %}
    {% do sink_dedup._ensure_runs(run) if 'runs' not in run.present %}
    {% set writes = sink_dedup._incremental_writes(run) if run.has_work else [] %}
    {% do sink_dedup._queue_transaction(run, sink_dedup._advance_head(run, run.head.version) + writes + sink_dedup._record_progress(run)) %}
  {% else %}
    {% do sink_dedup._queue_trial(run) if run.trial else sink_dedup._queue_build(run) %}
  {% endif %}
  {% do sink_dedup._queue_live_view(run) if run.live %}

  {% set roles = ['table', 'runs'] + run.side_tables + ['live'] * run.live + ['state'] * (not run.trial) %}
  {% for role in run.present if role not in roles and not run.trial %}
    {% do sink_dedup._queue_drop(run, role) %}
  {% endfor %}
  {% do sink_dedup._close(run, with_leftovers=not run.trial) %}
  {{ return(run.tables.items() | selectattr(0, 'in', roles) | map('last') | list) }}
{% endmacro %}


{# Queues the removal of a table that the model no longer needs. A view by the live view's name goes only if we made it. #}
{% macro _queue_drop(run, role) %}
  {% if role != 'live' or run.head.live %}
    {% do run.queued.append('drop ' ~ run.tables[role].type ~ ' if exists ' ~ run.tables[role]) %}
  {% endif %}
{% endmacro %}
