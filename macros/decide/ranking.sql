{# The ranking rule, as the terms of an ORDER BY: the order, a delete first, then the tie-breakers. NULLs lose. #}
{% macro _ranking(order, tie_breakers, deleted=none) %}
  {% set terms = [] %}
  {% for term in order %}
    {% do terms.append(term.expression ~ ' ' ~ (term.direction or 'asc') ~ ' nulls ' ~ (term.nulls or 'last')) %}
  {% endfor %}
  {% do terms.extend([deleted ~ ' desc'] if deleted else []) %}
  {{ return((terms + [tie_breakers | join(' asc nulls last, ') ~ ' asc nulls last']) | join(', ')) }}
{% endmacro %}


{#
  A query that ranks a pool of rows within each key. Ties go by content, then earliest arrival, then the ignored
  columns, and last by origin, so that a stored row keeps its place against its own copy.
#}
{% macro _ranked(rules, pool, has_stored=true, has_superseded=false) %}
  {% set h = rules.h %}
  {% set superseded = [{'expression': h ~ 'superseded'}] * has_superseded %}
  {% set stored_first = [{'expression': h ~ "origin != 'published'"}, {'expression': h ~ "origin != 'ledger'"}] * has_stored %}
  {% set order = stored_first + rules.order if rules.strategy == 'ledger'
      else rules.order + superseded if rules.order else superseded + stored_first %}
  {% set content = rules.content | reject('in', rules.identity + rules.order_columns) | list %}
  {% set tie_breakers = (content + rules.arrival + rules.ignored + rules.retired) | map(attribute='sorted') | list %}
  {% set version = rules.dialect.hash.format(rules.order_columns | join(', ', 'quoted') or '0') %}
  {% set body = rules.dialect.hash.format(content | join(', ', 'quoted') or '0') %}
  select
    *,
    row_number() over {{ h }}rivals as {{ h }}rank,
    coalesce({{ version }} = first_value({{ version }}) over {{ h }}rivals and {{ body }} != lag({{ body }}) over {{ h }}rivals, false)
      {# With no order, a stored row ranks apart from its own copies. #}
      {{ 'and {0} != first_value({0}) over {1}rivals'.format(body, h) if has_stored and not rules.order }}
      {{ 'and not ' ~ h ~ 'superseded' if has_superseded }} as {{ h }}conflict,
    {% if has_stored %}
      first_value({{ h }}origin) over {{ h }}rivals as {{ h }}winner,
      max({{ h }}origin = 'published') over ({{ h }}rivals rows between unbounded preceding and unbounded following) as {{ h }}was_published
    {% else %}
      'read' as {{ h }}winner, false as {{ h }}was_published
    {% endif %}
  from {{ pool }}
  window {{ h }}rivals as (
    partition by {{ (rules.key_terms + rules.clock | map(attribute='quoted') | list) | join(', ') }}
    order by {{ sink_dedup._ranking(order, tie_breakers + [h ~ 'origin'], rules.deleted_when and h ~ 'deleted') }}
  )
{% endmacro %}
