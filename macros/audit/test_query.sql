{# A test's query over the candidate, the table as it would be. None if the test asks the catalog, which knows only the table as it is. #}
{% macro _whole_table_query(run, test) %}
  {% if 'candidate' not in run.work %}
    {% do sink_dedup._work(run, 'candidate', sink_dedup._table_after(run, run.work.decided), 'view') %}
  {% endif %}
  {# A test may look at the view's columns while it renders. #}
  {% do sink_dedup._send(run) if run.queued %}
  {% set candidate, name = run.work.candidate, adapter.quote(this.identifier) %}
  {% set query = sink_dedup._test_query(test, candidate) %}
  {% if modules.re.search('(?i)information_schema|duckdb_(columns|tables|constraints)', query) %}
    {{ return(none) }}
  {% elif modules.re.search('(?i)(?<![\\w.])["`]?' ~ modules.re.escape(this.identifier) ~ '["`]?\\.', query) %}
    {# The test qualifies columns by the table's name, so the candidate takes that name. #}
    {{ return('with {0} as (select * from {1}) select * from ({2}\n)'.format(name, candidate, query | replace(candidate | string, name))) }}
  {% endif %}
  {{ return(query) }}
{% endmacro %}


{# A test's query, aimed at some rows in place of the model. #}
{% macro _test_query(test, rows) %}
  {% set redirect = '{' ~ '% set ref = sink_dedup._candidate_ref %' ~ '}' %}
  {% if not test.test_metadata %}
    {{ return(render(redirect ~ test.raw_code) | trim | trim(';')) }}
  {% endif %}

  {% set subject = '(select * from {0} where {1}\n) dbt_subquery'.format(rows, test.config.where) if test.config.where else rows %}
  {% set arguments = dict(test.test_metadata.kwargs) %}
  {% do arguments.pop('model', none) %}
  {% set namespace = test.test_metadata.namespace %}
  {% set macro_name = 'test_' ~ test.test_metadata.name %}
  {% if not sink_dedup._has_jinja(arguments) %}
    {{ return((context[namespace] if namespace else context)[macro_name](model=subject, **arguments)) }}
  {% endif %}
  {{ return(render(redirect ~ '{' ~ '{ ' ~ (namespace ~ '.' if namespace else '') ~ macro_name ~ '(model='
      ~ (sink_dedup._jinja_literal(subject) if subject is string else 'sink_dedup._candidate()')
      ~ ', **' ~ sink_dedup._jinja_expression(arguments, redirect) ~ ') }' ~ '}')) }}
{% endmacro %}


{# Whether a test's argument holds something that dbt would render. #}
{% macro _has_jinja(value) %}
  {{ return(modules.re.search('\\{[{%#]|[\'"]\\s*(env_var|ref|var|source|doc)\\s*\\(', [value] | string) is not none) }}
{% endmacro %}


{# Jinja source that evaluates a test's argument as dbt does, so that a ref() stays a relation and a var() a list. #}
{% macro _jinja_expression(value, redirect) %}
  {% set parts = [] %}
  {% if not sink_dedup._has_jinja(value) %}
    {{ return(sink_dedup._jinja_literal(value)) }}
  {% elif value is mapping %}
    {% for key, item in value.items() %}
      {% do parts.append(sink_dedup._jinja_literal(key) ~ ': ' ~ sink_dedup._jinja_expression(item, redirect)) %}
    {% endfor %}
    {{ return('{ ' ~ parts | join(', ') ~ ' }') }}
  {% elif value is not string %}
    {% for item in value %}
      {% do parts.append(sink_dedup._jinja_expression(item, redirect)) %}
    {% endfor %}
    {{ return('[' ~ parts | join(', ') ~ ']') }}
  {% endif %}
  {% set whole = modules.re.fullmatch('\\s*((?:env_var|ref|var|source|doc)\\s*\\(.+\\))\\s*|\\{\\{-?((?:(?!\\{\\{)[\\s\\S])*?)-?\\}\\}\n?', value) %}
  {{ return('(' ~ (whole.group(1) or whole.group(2)) ~ ')' if whole else 'render(' ~ sink_dedup._jinja_literal(redirect ~ value) ~ ')') }}
{% endmacro %}


{# Jinja source for a plain value. Encoding it twice keeps every character out of Jinja's hands. #}
{% macro _jinja_literal(value) %}
  {{ return('fromjson(' ~ tojson(tojson(value)) ~ ')') }}
{% endmacro %}


{# The view of the table as it would be. #}
{% macro _candidate() %}
  {{ return(adapter.dispatch('work_relation', 'sink_dedup')(this, 'candidate', 'view')) }}
{% endmacro %}


{# Stands in for ref() in a test, where dbt's own knows only the model's parents. #}
{% macro _candidate_ref(first, second=none, version=none, v=none) %}
  {% set node = sink_dedup._find_node(second or first, second and first, version or v) %}
  {{ return(sink_dedup._candidate() if node.unique_id == model.unique_id else sink_dedup._node_relation(node)) }}
{% endmacro %}
