{# Refuses a change of type that would alter a stored value. #}
{% macro _refuse_lossy_casts(run, source) %}
  {% set row = run.h ~ 'stored' %}
  {% set unchanged = run.model_columns | selectattr('signature', 'in', source.columns | map(attribute='signature') | list) | list %}
  {# A quarantined row that the input still holds is read again, and its value may be the reason for the change. #}
  {% set read_again = sink_dedup._has_match(run, unchanged if source.origin == 'quarantined' else [], row, run.work.batch) %}
  {% for old in source.columns %}
    {% for new in run.columns if new.id == old.id and new.type != old.type %}
      {% set there_and_back = '{0}({0}({1} as {2}) as {3})'.format(run.dialect.try_cast, old.quoted, new.type, old.type) %}
      {% if new not in source.shared or sink_dedup._send(run, 'select count(*) from {0} as {1} where {2} is distinct from {3} and not {4}'.format(
          source.rows, row, there_and_back, old.quoted, read_again))[0][0] %}
        {% do sink_dedup._fail(run.name, 'uncastable_column', [new.name, old.type, new.type, source.relation]) %}
      {% endif %}
    {% endfor %}
  {% endfor %}
{% endmacro %}


{# Refuses to judge rows that only the table still has by a column that they never had, where a NULL would pass for their value. #}
{% macro _refuse_blind_rules(run, source, query) %}
  {% set h = run.h %}
  {% for column in run.columns if column not in source.shared %}
    {% set mention = '(?i)(?<!\\w)' ~ modules.re.escape(column.name) ~ '(?!\\w)' %}
    {% set decides = column in run.key or (run.order_by and column == run.order_columns[0])
        or (source.origin == 'held' and modules.re.search(mention, run.deleted_when or '')) %}
    {% if decides or modules.re.search(mention, run.checks.values() | join(' ')) %}
      {% set affected = sink_dedup._send(run, 'select count(*) from ({0}) where not {1}superseded and {2}'.format(
          query, h, 'true' if decides else h ~ 'reasons is not null'))[0][0] %}
      {% do sink_dedup._fail(run.name, 'blind_rule', [column.name, affected, source.relation]) if affected %}
    {% endif %}
  {% endfor %}
{% endmacro %}
