{# Statements that store the fingerprints of what was read, forget the slices that have gone, and add the run's row. #}
{% macro _record_progress(run) %}
  {% set stale = ['true'] if run.mode != 'incremental' else [] %}
  {% for span in run.changed_slices + run.vanished_slices %}
    {% do stale.append('number between ' ~ span | join(' and ')) %}
  {% endfor %}
  {% set statements = ["delete from {0} where kind = 'slice' and ({1})".format(run.tables.state, stale | join(' or '))] if stale else [] %}
  {% if run.has_work %}
    {% do statements.append("insert into {tables[state]} (kind, number, row_count, detail) "
        "select 'slice', number, row_count, detail from {work[slices]}".format_map(run)) %}
  {% endif %}
  {{ return(statements + [sink_dedup._record_run(run, 'published')]) }}
{% endmacro %}


{# A statement that adds the run's row to `__runs`. #}
{% macro _record_run(run, status) -%}
  insert into {{ run.tables.runs }} (invocation_id, started_at, status, {{ sink_dedup._count_names() | join(', ') }})
  {{ sink_dedup._run_row(run, status) }}
{%- endmacro %}


{# A query for the run's row. #}
{% macro _run_row(run, status) %}
  select {{ sink_dedup._text(invocation_id) }} as invocation_id, {{ sink_dedup._started_at(run) }} as started_at, '{{ status }}' as status
  {% for name in sink_dedup._count_names() -%}
    , cast({{ run.counts.get(name, 0) }} as int64) as {{ name }}
  {%- endfor %}
{% endmacro %}


{# Queues the creation of `__runs`, if it is missing. #}
{% macro _ensure_runs(run) %}
  {% if 'runs' not in run.present %}
    {% do run.queued.append(sink_dedup._create_table(run.tables.runs, sink_dedup._run_row(run, '') ~ ' limit 0', replace=false)) %}
  {% endif %}
{% endmacro %}


{# The run's start as a literal. #}
{% macro _started_at(run) %}
  {{ return(run.dialect.instant ~ " '" ~ sink_dedup._moment(run.started_at) ~ "+00'") }}
{% endmacro %}
