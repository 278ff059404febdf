{# Records a rejected run and its changes, and stops with a few failing rows of each audit. #}
{% macro _reject(run, failed) %}
  {% set findings = [] %}
  {% for audit in failed %}
    {% do findings.append(audit.title ~ ' failed, with ' ~ audit.failures ~ ' failures:') %}
    {# dbt's not_null selects the NULL alone, which tells nobody which row it is. #}
    {% set whole_rows = modules.re.sub('(?s)select .*?\\nfrom ', 'select * from ', audit.query, count=1) %}
    {% do findings.append(sink_dedup._sample(run, whole_rows if 'macro.dbt.test_not_null' in audit.macros else audit.query, 5)) %}
    {% do findings.extend([audit.remedy] if audit.remedy else []) %}
  {% endfor %}

  {% set h = run.h %}
  {% set changes %}
    select
      {{ run.names }},
      case
        when {{ h }}fate = 'published' then if({{ h }}was_published, 'update', 'insert')
        when {{ h }}fate = 'held' then if({{ h }}deleted, 'delete', 'suppress')
      end as {{ sink_dedup._added_column(run, 'dedup_change') }},
      cast(null as string) as {{ sink_dedup._added_column(run, 'dedup_reasons') }}
    from {{ run.decided }} where {{ h }}fate not in ({{ h }}origin, 'dropped')
    union all
    select {{ run.names }}, 'quarantine', {{ h }}reasons from {{ run.work.invalid }} where {{ h }}new
  {% endset %}
  {% do adapter.dispatch('keep_rejected', 'sink_dedup')(run, changes) %}
  {% do sink_dedup._ensure_runs(run) %}
  {% do run.queued.append(sink_dedup._record_run(run, 'rejected')) %}
  {% do sink_dedup._close(run) %}
  {% if config.get('persist_docs') %}
    {% do persist_docs(run.tables.rejected, model, for_relation=false) %}
  {% endif %}
  {% do adapter.commit() %}
  {% do sink_dedup._fail(run.name, 'rejected', [findings | join('\n'), run.tables.rejected]) %}
{% endmacro %}


{# The first rows of a query, a line each. #}
{% macro _sample(run, query, most) %}
  {% set lines = [] %}
  {% for row in sink_dedup._send(run, 'select {0} as line from ({1}\n) as _dedup_sample limit {2}'.format(
      run.dialect.row_text.format('_dedup_sample'), query, most)) %}
    {% do lines.append('  ' ~ row[0] | truncate(300, killwords=true)) %}
  {% endfor %}
  {{ return(lines | join('\n')) }}
{% endmacro %}
