{% macro checkpoint(models=none) %}
  {% for relation in sink_dedup._named_relations('checkpoint', models, kwargs) %}
    {% set copy = sink_dedup._beside(relation, 'checkpoint') %}
    {% do adapter.execute(sink_dedup._create_table(copy, 'select * from ' ~ sink_dedup._whole_table(relation)), auto_begin=true) %}
    {% do log(relation.identifier ~ ': copied to ' ~ copy, info=true) %}
  {% endfor %}
  {% do adapter.commit() %}
{% endmacro %}


{% macro assert_unchanged(models=none, ignore=none) %}
  {% set findings = {} %}
  {% for relation in sink_dedup._named_relations('assert_unchanged', models, kwargs) %}
    {% set difference = sink_dedup._difference_from_checkpoint(relation, sink_dedup._list(relation.identifier, 'ignore', ignore or [])) %}
    {% do findings.update({relation.identifier: relation.identifier ~ ': ' ~ difference}) if difference
        else log(relation.identifier ~ ': unchanged since the checkpoint', info=true) %}
  {% endfor %}
  {% if findings %}
    {% do sink_dedup._fail(findings | join(', '), 'changed_since_checkpoint', [findings.values() | join('\n')]) %}
  {% endif %}
{% endmacro %}


{# The relations that `models` names, also when it is spelled model, relation or relations. #}
{% macro _named_relations(operation, models, others) %}
  {% for key in others if key | lower not in ('models', 'model', 'relation', 'relations') %}
    {% do sink_dedup._fail(operation, 'unknown_setting', [key, 'models']) %}
  {% endfor %}
  {% set relations = [] %}
  {% for name in sink_dedup._list(operation, 'models', models or others.values() | first or []) or [none] %}
    {% do relations.append(sink_dedup._resolve_relation(operation, name)) %}
  {% endfor %}
  {{ return(relations) }}
{% endmacro %}


{# How a relation differs from its checkpoint, repeats counted, or none. #}
{% macro _difference_from_checkpoint(relation, ignore) %}
  {% set copy = sink_dedup._beside(relation, 'checkpoint') %}
  {% if not load_cached_relation(copy) %}
    {% do sink_dedup._fail(relation.identifier, 'no_checkpoint') %}
  {% endif %}
  {% set ignored = ignore | map('lower') | list %}
  {% set columns = sink_dedup._columns(relation) | rejectattr('id', 'in', ignored) | list %}
  {% set before = sink_dedup._columns(copy) | rejectattr('id', 'in', ignored) | map(attribute='signature') | sort %}
  {% if before != columns | map(attribute='signature') | sort %}
    {{ return('its columns were ' ~ before | join(', ') ~ ', and are now ' ~ columns | join(', ', 'signature')) }}
  {% endif %}

  {% set run = sink_dedup._session(relation.identifier, relation) %}
  {% set h, names = sink_dedup._helper_prefix(columns), columns | join(', ', 'quoted') %}
  {% set added = sink_dedup._added_column({'columns': columns}, 'copies_added') %}
  {% set query %}
    select sum({{ h }}sign) as {{ added }}
      {% for column in columns %}, {{ column.grouped }} as {{ column.quoted }}{% endfor %}
    from (
      select {{ names }}, 1 as {{ h }}sign from {{ sink_dedup._whole_table(relation) }}
      union all
      select {{ names }}, -1 from {{ sink_dedup._whole_table(copy) }}
    )
    group by {{ range(2, columns | length + 2) | join(', ') }}
    having sum({{ h }}sign) != 0
  {% endset %}
  {% set gained, lost = sink_dedup._send(run,
      'select sum(greatest({0}, 0)) as gained, sum(greatest(-{0}, 0)) as lost from ({1})'.format(added, query))[0] %}
  {{ return(gained ~ ' rows gained, ' ~ lost ~ ' rows lost\n' ~ sink_dedup._sample(run, query, 10) if gained or lost else none) }}
{% endmacro %}
