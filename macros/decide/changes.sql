{# A query for the decided rows that enter the table ('published') or the held rows ('held'). #}
{% macro _entering(rules, decided, place) %}
  {{ return("select {0} from {1} where {2}fate = '{3}' and {2}origin != '{3}'".format(rules.names, decided, rules.h, place)) }}
{% endmacro %}


{# SQL that is true of a row, aliased `stored`, that leaves the table ('published') or the held rows ('held'). #}
{% macro _leaves(rules, decided, place) %}
  {% set h = rules.h %}
  {% set leaving = "{0}origin = '{1}' and {0}fate != '{1}'".format(h, place) %}
  {% set address = sink_dedup._row_address(rules, h ~ 'stored') %}
  {{ return('({0} in (select {1}address from {2} where {3}))'.format(address, h, decided, leaving) if address
      else sink_dedup._has_match(rules, rules.identity, h ~ 'stored', decided, leaving)) }}
{% endmacro %}


{# A query for the table, or some partitions of it, as it would be after an incremental run. #}
{% macro _table_after(run, decided, partitions=none) %}
  select {{ run.names }} from {{ run.tables.table }} as {{ run.h }}stored
  where {{ partitions or sink_dedup._every_partition(run.tables.table) }} and not {{ sink_dedup._leaves(run, decided, 'published') }}
  union all
  {{ sink_dedup._entering(run, decided, 'published') }} and {{ partitions or 'true' }}
{% endmacro %}


{# A query for all the rows that a build gives one fate. #}
{% macro _built_rows(run, fate) %}
  select {{ run.names }} from {{ run.decided }} where {{ run.h }}fate = '{{ fate }}'
{% endmacro %}
