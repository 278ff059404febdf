{# Statements wait in a session until a result is needed, because each BigQuery job costs seconds. #}
{% macro _session(name, relation, header=none) %}
  {{ return({
      'name': name, 'relation': relation, 'header': header or '', 'queued': [], 'sent': [], 'responses': [], 'work': {},
      'dialect': sink_dedup._dialect()}) }}
{% endmacro %}


{# Sends the queued statements as one job, and returns the rows of the query that ends it. #}
{% macro _send(run, query=none) %}
  {% set statements = run.queued + ([query] if query else []) %}
  {% set script = run.header ~ '\n' ~ statements | map('trim') | join('\n;\n') %}
  {% do run.queued.clear() %}
  {% set response, table = adapter.execute(script, auto_begin=true, fetch=query is not none) %}
  {% do run.sent.append(script) %}
  {% do run.responses.append(response) %}
  {{ return(table) }}
{% endmacro %}


{# Queues statements that take effect together or not at all. #}
{% macro _queue_transaction(run, statements) %}
  {% do run.queued.extend(run.dialect.begin + statements + run.dialect.commit) %}
{% endmacro %}


{# Queues a table or view that lives only as long as the run, and returns it. #}
{% macro _work(run, purpose, query, type='table') %}
  {% set relation = adapter.dispatch('work_relation', 'sink_dedup')(run.relation, purpose, type) %}
  {% set statement = adapter.dispatch('create_work', 'sink_dedup')(relation, query) %}
  {% do sink_dedup._queue_view(run, statement) if type == 'view' else run.queued.append(statement) %}
  {% do run.work.update({purpose: relation}) %}
  {{ return(relation) }}
{% endmacro %}


{# Queues a view's DDL. BigQuery refuses it in a script that defines a temporary function, so it goes without the header. #}
{% macro _queue_view(run, statement) %}
  {% do sink_dedup._send(run) if run.header and run.queued %}
  {% do run.queued.append(statement) %}
  {% do sink_dedup._send(dict(run, header='')) if run.header %}
{% endmacro %}


{# Drops the work tables and sends whatever is still queued. #}
{% macro _close(run, with_leftovers=false) %}
  {% do run.queued.extend(adapter.dispatch('drop_work', 'sink_dedup')(run, with_leftovers)) %}
  {% if run.queued %}
    {% do sink_dedup._send(run) %}
  {% endif %}
{% endmacro %}
