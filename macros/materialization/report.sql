{# Prints the run's one line, and hands dbt a response that covers all of its jobs. #}
{% macro _report(run) %}
  {% set counts = dict(dict.fromkeys(sink_dedup._count_names(), 0), **run.counts) %}
  {% set written = counts.inserted + counts.updated + counts.deleted %}
  {% set last = run.responses[-1] %}
  {% set response = dict(last.to_dict(), _message=run.mode | upper ~ ' ' ~ written, rows_affected=written) %}
  {% set parts = ['left as it is under --empty or --sample' if run.mode == 'untouched' else
      '{rows_read} read: {reread} reread, {inserted} inserted, {updated} updated, {deleted} deleted, '
      '{duplicates} duplicates, {quarantined} quarantined, {conflicts} conflicts'.format_map(counts)] %}
  {% do parts.append('decided again because ' ~ run.cause) if run.cause %}
  {% if last.bytes_billed is defined %}
    {% do response.update(sink_dedup._job_totals(run.responses)) %}
    {% do parts.append(response.bytes_billed ~ ' bytes billed') %}
  {% endif %}
  {% do log(run.name ~ ': ' ~ parts | join('; '), info=true) %}
  {% do store_result('main', last.from_dict(response)) %}
  {% do write(run.sent | join('\n;\n')) %}
{% endmacro %}


{# What BigQuery's jobs used, added up. #}
{% macro _job_totals(responses) %}
  {% set totals = {} %}
  {% for name in ('bytes_billed', 'bytes_processed', 'slot_ms') %}
    {% do totals.update({name: responses | map(attribute=name) | select | sum}) %}
  {% endfor %}
  {{ return(totals) }}
{% endmacro %}
