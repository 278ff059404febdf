{# Keeps one row a key, whatever order its versions arrived in, and tests the table before publishing it. #}
{% materialization deduplicated, default %}
  {% set settings = sink_dedup._model_settings(model) %}

  {{ run_hooks(pre_hooks, inside_transaction=false) }}
  {{ run_hooks(pre_hooks, inside_transaction=true) }}

  {% set run = sink_dedup._open_run(settings) %}
  {% if run.has_work %}
    {% do sink_dedup._read(run) %}
    {% do sink_dedup._screen(run) %}
    {% do sink_dedup._decide(run) %}
    {% do sink_dedup._audit(run) %}
  {% endif %}
  {% set relations = sink_dedup._publish(run) %}
  {% do create_indexes(run.tables.table) if run.builds %}
  {% do sink_dedup._apply_grants(run, relations) if config.get('grants') %}
  {% do sink_dedup._persist_docs(run) if config.get('persist_docs') %}

  {{ run_hooks(post_hooks, inside_transaction=true) }}
  {% do adapter.commit() %}
  {{ run_hooks(post_hooks, inside_transaction=false) }}

  {% do sink_dedup._report(run) %}
  {{ return({'relations': relations}) }}
{% endmaterialization %}
