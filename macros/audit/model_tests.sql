{# The model's own dbt tests, by a signature that changes when the test does. #}
{% macro _model_tests() %}
  {% set id = model.unique_id %}
  {% set tests = {} %}
  {% for node in graph.nodes.values() if node['resource_type'] == 'test' and id in node['depends_on']['nodes'] %}
    {% if node.config.enabled and (node.attached_node == id or not node.test_metadata) %}
      {% do tests.update({local_md5(
          [node.unique_id, node.raw_code, node.test_metadata, node.config.where, node.config.severity, node.config.fail_calc,
           node.config.error_if, node.config.warn_if, node.config.limit, node.config.meta] | string): node}) %}
    {% endif %}
  {% endfor %}
  {{ return(tests) }}
{% endmacro %}


{# Audits for the tests that can run before publishing. #}
{% macro _test_audits(run) %}
  {% set audits = [] %}
  {% for signature, test in run.tests.items() if not invocation_args_dict.get('empty') %}
    {% set rows = sink_dedup._rows_that_suffice(run, signature, test) %}
    {% set query = sink_dedup._test_query(test, rows) if rows and not test.config.meta else sink_dedup._gate_query(run, test, rows) %}
    {% if query %}
      {% do audits.append(dict(
          test.config, title='Test ' ~ test.name, signature=signature, severity=test.config.severity | lower,
          query=query, macros=test.depends_on.macros)) %}
    {% endif %}
  {% endfor %}
  {{ return(audits) }}
{% endmacro %}


{# A test's query over some rows or else the whole table. None, with the reason in the log, if it cannot run before publishing. #}
{% macro _gate_query(run, test, rows) %}
  {% set obstacle = 'opts out' if test.config.meta and not sink_dedup._flag(test.name, 'dedup_gate', test.config.meta.get('dedup_gate', true))
      else none if rows else sink_dedup._test_obstacle(run, test) %}
  {% do sink_dedup._create_candidate(run) if not obstacle and not rows %}
  {% set query = none if obstacle else sink_dedup._test_query(test, rows) if rows else sink_dedup._whole_table_query(run, test) %}
  {% if not query %}
    {% do log(run.name ~ ': test ' ~ test.name ~ ' is left to `dbt test`: it ' ~ (obstacle or 'reads the catalog') ~ '.', info=true) %}
  {% endif %}
  {{ return(query) }}
{% endmacro %}


{# The few rows on which one of dbt's own tests gives the same result as on the whole table, or none. #}
{% macro _rows_that_suffice(run, signature, test) %}
  {% set arguments = test.test_metadata.kwargs if test.test_metadata else {} %}
  {% set macros = test.depends_on.macros %}
  {% set composite = 'macro.sink_dedup.test_unique_rows' in macros and arguments.columns %}
  {% set typed = (sink_dedup._list(run.name, 'columns', composite) if composite else [test.column_name or '']) | map('trim', '"`') | map('lower') | sort %}
  {% if typed[0] not in run.columns | map(attribute='id') or test.config.where or test.depends_on.nodes | length > 1 %}
    {{ return(none) }}
  {% endif %}
  {% set of_key = (composite or 'macro.dbt.test_unique' in macros) and typed == run.identity | map(attribute='id') | sort %}
  {# A test of one row at a time that found nothing last time can only fail on a new row. #}
  {% set by_row = 'macro.dbt.test_not_null' in macros
      or ('macro.dbt.test_accepted_values' in macros and not sink_dedup._has_jinja(arguments.get('values'))) %}
  {% if (run.head.verdicts.get(signature) and (of_key or by_row) if run.mode == 'incremental' else of_key) %}
    {{ return("(select {0} from {1} where {2}fate = 'published') as {2}changed".format(run.names, run.work.ranked if of_key else run.decided, run.h)) }}
  {% endif %}
  {{ return(none) }}
{% endmacro %}
