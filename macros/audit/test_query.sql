{# Creates the candidate: a view of the table as it would be. A test may look at its columns while it renders. #}
{% macro _create_candidate(run) %}
  {% if 'candidate' not in run.work %}
    {% do sink_dedup._work(run, 'candidate', sink_dedup._table_after(run, run.decided), 'view') %}
  {% endif %}
  {% do sink_dedup._send(run) if run.queued %}
{% endmacro %}


{# A test's query over the candidate. None if the test asks the catalog, which knows only the table as it is. #}
{% macro _whole_table_query(run, test) %}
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
  {% set generic = test.test_metadata %}
  {% set subject = '(select * from {0} where {1}\n) dbt_subquery'.format(rows, test.config.where) if test.config.where else rows %}
  {% set arguments = dict(generic.kwargs if generic else {}) %}
  {% do arguments.pop('model', none) %}
  {% if not generic or sink_dedup._has_jinja(arguments) %}
    {{ return(sink_dedup._rendered_test(test, subject, arguments)) }}
  {% endif %}
  {{ return((context[generic.namespace] if generic.namespace else context)['test_' ~ generic.name](model=subject, **arguments)) }}
{% endmacro %}


{# The query of a singular test, or of a generic one with Jinja in its arguments, where ref() of the model means the candidate. #}
{% macro _rendered_test(test, subject, arguments) %}
  {% set redirect = '{' ~ '% set ref = sink_dedup._candidate_ref %' ~ '}' %}
  {% set generic = test.test_metadata %}
  {% if not generic %}
    {{ return(render(redirect ~ test.raw_code) | trim | trim(';')) }}
  {% endif %}
  {{ return(render(redirect ~ '{' ~ '{ ' ~ (generic.namespace ~ '.' if generic.namespace else '') ~ 'test_' ~ generic.name ~ '(model='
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
