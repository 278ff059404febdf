{# Writes the table, its side tables, the state and the run's row, and cleans up. #}
{% macro _publish(run) %}
  {% if run.mode == 'untouched' %}
    {% do run.update(published=[run.tables.table]) %}
    {{ return(sink_dedup._close(run)) }}
  {% elif run.mode == 'incremental' %}
    {% set statements = sink_dedup._advance_head(run, run.head.version)
        + (sink_dedup._incremental_writes(run) if run.has_work else [])
        + sink_dedup._record_slices(run) + [sink_dedup._record_run(run, 'published')] %}
    {% do run.queued.extend(run.dialect.begin + statements + run.dialect.commit) %}
  {% elif run.trial %}
    {% do sink_dedup._queue_trial(run) %}
  {% else %}
    {% do sink_dedup._queue_build(run) %}
  {% endif %}

  {% set roles = ['table', 'runs'] + run.side_tables + ['live'] * run.live + ['state'] * (not run.trial) %}
  {% if run.live %}
    {% do sink_dedup._queue_view(run, 'create or replace view ' ~ run.tables.live ~ ' as ' ~ sink_dedup._live_query(run)) %}
  {% endif %}
  {% for role in run.present if role not in roles and not run.trial and (role != 'live' or run.head.live) %}
    {% do run.queued.append('drop ' ~ run.tables[role].type ~ ' if exists ' ~ run.tables[role]) %}
  {% endfor %}
  {% do sink_dedup._close(run, with_leftovers=not run.trial) %}
  {% do run.update(published=[]) %}
  {% for role in roles %}
    {% do run.published.append(run.tables[role]) %}
  {% endfor %}
{% endmacro %}
