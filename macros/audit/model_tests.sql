{# The model's own dbt tests, by a signature that changes when the test does. #}
{% macro _model_tests() %}
  {% set id = model.unique_id %}
  {% set tests = {} %}
  {% for node in graph.nodes.values() if node['resource_type'] == 'test' and id in node['depends_on']['nodes'] %}
    {% if node.config.enabled and (node.attached_node == id or not node.test_metadata) %}
      {% do tests.update({local_md5(
          [node.unique_id, node.raw_code, node.test_metadata, node.config.where, node.config.severity, node.config.fail_calc,
           node.config.error_if, node.config.warn_if, node.config.limit] | string): node}) %}
    {% endif %}
  {% endfor %}
  {{ return(tests) }}
{% endmacro %}


{# Audits for the tests that can run before publishing. The others are named in the log. #}
{% macro _test_audits(run) %}
  {% set audits = [] %}
  {% for signature, test in run.tests.items() if not invocation_args_dict.get('empty') %}
    {% set rows = sink_dedup._rows_that_suffice(run, signature, test) %}
    {% set obstacle = none if rows else sink_dedup._test_obstacle(run, test) %}
    {% if obstacle %}
      {% do log(run.name ~ ': test ' ~ test.name ~ ' is left to `dbt test`: it ' ~ obstacle ~ '.', info=true) %}
    {% else %}
      {% if not rows and 'candidate' not in run.work %}
        {% do sink_dedup._work(run, 'candidate', sink_dedup._table_after(run, run.work.decided), 'view') %}
      {% endif %}
      {# A test may look at the view's columns while it renders. #}
      {% do sink_dedup._send(run) if not rows and run.queued %}
      {% do audits.append(dict(
          test.config, title='Test ' ~ test.name, signature=signature, severity=test.config.severity | lower,
          query=sink_dedup._test_query(test, rows, run.work.candidate), macros=test.depends_on.macros)) %}
    {% endif %}
  {% endfor %}
  {{ return(audits) }}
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
    {{ return('(' ~ sink_dedup._ranked_winners(run) ~ ') as ' ~ run.h ~ 'changed') }}
  {% endif %}
  {{ return(none) }}
{% endmacro %}


{# Why a test cannot run before publishing, or none. #}
{% macro _test_obstacle(run, test) %}
  {% set ours = test.depends_on.macros | map('replace', 'macro.sink_dedup.', '') | list %}
  {% if 'test_totals_match' in ours or 'test_matches_rebuild' in ours %}
    {{ return('scans the whole input') }}
  {% elif ours | select('in', ('quarantine', 'runs', 'live', 'changed_partitions')) | list %}
    {{ return('reads a table that is written with the model') }}
  {% elif run.trial and 'test_row_count' in ours %}
    {{ return('counts rows, and this is a sample') }}
  {% endif %}

  {% set others = test.depends_on.nodes | select('in', graph.nodes) | reject('eq', model.unique_id) | list %}
  {% set upstream = sink_dedup._upstream(model.depends_on.nodes) if others else {} %}
  {% for id in others %}
    {% if graph.nodes[id].config.materialized == 'ephemeral' %}
      {{ return('needs the ephemeral model ' ~ graph.nodes[id].name) }}
    {% elif id not in upstream %}
      {{ return('needs ' ~ graph.nodes[id].name ~ ', which is not upstream') }}
    {% endif %}
  {% endfor %}

  {# Only a ref() in the test's own text can be pointed at the unpublished table. #}
  {% set text = test.raw_code ~ (test.test_metadata.kwargs.values() | join(' ') if test.test_metadata else '') %}
  {% for used in test.refs if test.depends_on.macros
      and not modules.re.search('ref\\s*\\([^)]*[\'"]' ~ modules.re.escape(used.name) ~ '\\\\?[\'"]', text)
      and sink_dedup._find_node(used.name, used.package, used.version).unique_id not in model.depends_on.nodes %}
    {{ return('calls ref(' ~ used.name ~ ') inside a macro') }}
  {% endfor %}
  {{ return(none) }}
{% endmacro %}


{# Some nodes and all their ancestors, as the keys of a mapping. #}
{% macro _upstream(ids) %}
  {% set found = {} %}
  {% set queue = ids | list %}
  {% for id in queue if id not in found and id in graph.nodes %}
    {% do found.update({id: true}) %}
    {% do queue.extend(graph.nodes[id].depends_on.get('nodes', [])) %}
  {% endfor %}
  {{ return(found) }}
{% endmacro %}
