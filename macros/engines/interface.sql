{# Snippets of SQL that differ between the engines, as format strings. #}
{% macro _dialect() %}
  {{ return(adapter.dispatch('dialect', 'sink_dedup')()) }}
{% endmacro %}


{% macro default__dialect() %}
  {% do sink_dedup._fail(model.name, 'unsupported_engine', [adapter.type()]) %}
{% endmacro %}


{# A relation's columns, each with its kind and the SQL to group and to sort by it. #}
{% macro _columns(relation) %}
  {% set dialect = sink_dedup._dialect() %}
  {% set columns = [] %}
  {% for column in adapter.get_columns_in_relation(relation) %}
    {% set name, type = column.name, column[dialect.type_attribute] %}
    {% set family = type.split('<')[0] %}
    {% set quoted = dialect.quote ~ name.replace(dialect.quote, dialect.quote * 2) ~ dialect.quote %}
    {% set as_text = dialect.row_text.format(quoted) if family in dialect.ungroupable else quoted %}
    {% do columns.append({
        'name': name, 'id': name.lower(), 'quoted': quoted, 'type': type, 'signature': name.lower() ~ ' ' ~ type,
        'kind': dialect.kinds.get(family), 'castable': family not in dialect.unsortable,
        'grouped': as_text, 'sorted': as_text if family in dialect.unsortable else quoted}) %}
  {% endfor %}
  {{ return(columns) }}
{% endmacro %}


{# A string literal. #}
{% macro _text(value) %}
  {{ return(adapter.dispatch('text_literal', 'sink_dedup')(value)) }}
{% endmacro %}


{# SQL that is true of the aliased row when some other rows hold the same values in these columns. NULL matches NULL. #}
{% macro _has_match(rules, columns, alias, rows, condition='true') %}
  {% set other = rules.h ~ 'other' %}
  {% set columns = columns | unique(attribute='id') | list %}
  {{ return('exists (select 1 from {0} as {1} where {2} and {3})'.format(
      rows, other, condition, adapter.dispatch('same_values', 'sink_dedup')(columns, alias, other)) if columns else 'false') }}
{% endmacro %}


{# Refuses a collation in the model or a table: a key that is hashed without it and compared with it would be kept twice. #}
{% macro _refuse_collations(run, table, problem) %}
  {% set column = adapter.dispatch('find_collation', 'sink_dedup')(run, table) %}
  {% do sink_dedup._fail(run.name, 'collated_model' if column.in_model else problem, [column.name, column.plain, table]) if column %}
{% endmacro %}


{# SQL for where the aliased row is stored, which saves finding it by key a second time, or none. #}
{% macro _row_address(rules, alias) %}
  {% set address = rules.dialect.address %}
  {{ return(alias ~ '.' ~ address if address and address not in rules.columns | map(attribute='id') else none) }}
{% endmacro %}


{# A filter that keeps every row of a table and satisfies its require_partition_filter. #}
{% macro _every_partition(relation) %}
  {{ return(adapter.dispatch('every_partition', 'sink_dedup')(relation)) }}
{% endmacro %}


{# A statement that creates a side table, replacing it or leaving an existing one alone. #}
{% macro _create_table(relation, query, replace=true) %}
  {{ return(('create or replace table ' if replace else 'create table if not exists ') ~ relation
      ~ adapter.dispatch('side_table_options', 'sink_dedup')() ~ ' as ' ~ query) }}
{% endmacro %}
