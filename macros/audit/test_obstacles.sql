{# Why a test cannot run before publishing, or none. #}
{% macro _test_obstacle(run, test) %}
  {% set ours = test.depends_on.macros | map('replace', 'macro.sink_dedup.', '') | list %}
  {% if 'test_totals_match' in ours or 'test_matches_rebuild' in ours %}
    {{ return('scans the whole input') }}
  {% elif ours | select('in', ('quarantine', 'runs', 'live', 'changed_partitions')) | list %}
    {{ return('reads a table that is written with the model') }}
  {% elif test.config.where and context.get(project_name, {}) | select('in', ['get_where_subquery', 'default__get_where_subquery', adapter.type() ~ '__get_where_subquery']) | list %}
    {{ return("has a `where` that the project's own get_where_subquery reads") }}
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
  {% set text = modules.re.sub('--\\s*depends_on.*', '', test.raw_code) ~ (test.test_metadata.kwargs.values() | join(' ') if test.test_metadata else '') %}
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
