{# Applies indexes, grants and docs, as dbt's own materializations do. #}
{% macro _apply_table_config(run) %}
  {% set table = run.tables.table %}
  {% set built = run.mode in ('rebuild', 'replay') %}
  {% if built %}
    {% do create_indexes(table) %}
  {% endif %}
  {% if config.get('grants') %}
    {% for relation in run.published if relation in (table, run.tables.live) %}
      {% do apply_grants(relation, config.get('grants'), should_revoke='table' in run.present) %}
    {% endfor %}
  {% endif %}
  {% if config.get('persist_docs') %}
    {% do persist_docs(table, model) %}
    {# Column docs carry BigQuery's policy tags, which copies of the rows need as much as the table does. #}
    {% for role in run.side_tables if built and role != 'ledger' %}
      {% do persist_docs(run.tables[role], model, for_relation=false) %}
    {% endfor %}
  {% endif %}
{% endmacro %}


{# Prints the run's one line, and hands dbt a response that covers all of its jobs. #}
{% macro _report(run) %}
  {% set counts = run.counts %}
  {% set billed = run.responses | selectattr('bytes_billed', 'defined') | map(attribute='bytes_billed') | list %}
  {% set parts = [] %}
  {% for name in sink_dedup._count_names()[1:] %}
    {% do parts.append(counts.get(name, 0) ~ ' ' ~ name) %}
  {% endfor %}
  {% set summary = 'left as it is under --empty or --sample' if run.mode == 'untouched'
      else counts.get('rows_read', 0) ~ ' read: ' ~ parts | join(', ') %}
  {% do log(run.name ~ ': ' ~ summary
      ~ ('; decided again because ' ~ run.cause if run.mode == 'replay' else '')
      ~ ('; ' ~ billed | select | sum ~ ' bytes billed' if billed else ''), info=true) %}

  {% set written = counts.get('inserted', 0) + counts.get('updated', 0) + counts.get('deleted', 0) %}
  {% set response = run.responses[-1].to_dict() %}
  {% do response.update({'_message': run.mode | upper ~ ' ' ~ written, 'rows_affected': written}) %}
  {% for total in ('bytes_billed', 'bytes_processed', 'slot_ms') if total in response %}
    {% do response.update({total: run.responses | map(attribute=total) | select | sum}) %}
  {% endfor %}
  {% do store_result('main', run.responses[-1].from_dict(response)) %}
  {% do write(run.sent | join('\n;\n')) %}
{% endmacro %}
