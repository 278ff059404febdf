{# One of the tables that sit beside a model's own. #}
{% macro _beside(relation, suffix, type='table') %}
  {{ return(api.Relation.create(
      database=relation.database, schema=relation.schema, identifier=relation.identifier ~ '__' ~ suffix, type=type)) }}
{% endmacro %}


{# A model's tables by role, and those of them that exist. #}
{% macro _tables(relation) %}
  {% set tables = {'table': relation.incorporate(type='table')} %}
  {% for role in ('quarantine', 'runs', 'rejected', 'live', 'dedup_state', 'dedup_held', 'dedup_ledger') %}
    {% do tables.update({role | replace('dedup_', ''): sink_dedup._beside(relation, role, 'view' if role == 'live' else 'table')}) %}
  {% endfor %}
  {% set found = {'tables': tables, 'present': [], 'displaced': none} %}
  {% for role, table in tables.items() %}
    {% set existing = adapter.get_relation(table.database, table.schema, table.identifier) %}
    {% if existing and existing.type == table.type %}
      {% do found.present.append(role) %}
    {% elif existing and role == 'table' %}
      {% do found.update(displaced=existing) %}
    {% endif %}
  {% endfor %}
  {{ return(found) }}
{% endmacro %}


{# Refuses to write or drop a table that another node builds. #}
{% macro _refuse_taken_names(run, settings) %}
  {% set names = run.tables.values() | selectattr('type', 'in', ['table', 'view'] if settings.live else ['table']) | map(attribute='identifier') | list %}
  {% for node in graph.nodes.values() if node['alias'] in names and node.unique_id != model.unique_id
      and (node.database, node.schema) == (model.database, model.schema) %}
    {% do sink_dedup._fail(run.name, 'name_taken', [node.alias, node.unique_id]) %}
  {% endfor %}
{% endmacro %}


{# The name of a column that we add to a copy of the model's rows, lengthened if the model has one so named. #}
{% macro _added_column(rules, name) %}
  {{ return(sink_dedup._added_column(rules, name ~ '_') if name in rules.columns | map(attribute='id') else name) }}
{% endmacro %}


{# Every row of a table, aliased, as the end of a SELECT. #}
{% macro _whole_table(relation, alias='_dedup_table') %}
  {{ return(relation ~ ' as ' ~ alias ~ ' where ' ~ sink_dedup._every_partition(relation)) }}
{% endmacro %}
