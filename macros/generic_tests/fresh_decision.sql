{#
  CTEs that decide the tested model's whole input afresh, ending in `compared`: each row, whether it is expected in the
  table and whether it is there. A stored row that beats the input counts as expected, since its original may have
  expired. Returns none while parsing, and before the model is built.
#}
{% macro _fresh_decision(test_name, input) %}
  {% if not execute %}
    {{ return(none) }}
  {% endif %}
  {% set node = graph.nodes.get(model.attached_node) %}
  {% if not node or node.config.materialized != 'deduplicated' %}
    {% do sink_dedup._fail(node.name if node else model.name, 'not_deduplicated', [test_name, '']) %}
  {% endif %}
  {% set relation = sink_dedup._node_relation(node) %}
  {% set run = dict(sink_dedup._session(node.name, relation), **sink_dedup._tables(relation)) %}
  {% if 'table' not in run.present %}
    {{ return(none) }}
  {% endif %}
  {% set head = sink_dedup._read_head(run) %}
  {% set columns = sink_dedup._columns(relation) %}
  {% do run.update(sink_dedup._bind(sink_dedup._model_settings(node), columns, columns | rejectattr('id', 'in', head.retired) | list)) %}

  {% set h = run.h %}
  {% set row_hash = run.dialect.hash.format(run.model_columns | join(', ', 'quoted')) %}
  {% set disputed = run.key_hash ~ ' in (select key_hash from ' ~ h ~ 'disputed)' %}
  {% set stored = [] %}
  {% for role in ['table'] + run.side_tables[1:] if role in run.present %}
    {% set source = sink_dedup._stored_source(run, role) %}
    {% do source.update(aligned='(select * from {0} where {1})'.format(source.aligned, disputed)) %}
    {% do stored.append(sink_dedup._recalled(run, source, h ~ 'batch', run.arrival or ([] if run.order else run.content))) %}
  {% endfor %}
  {% set pool = sink_dedup._pool(run, h ~ 'batch', h ~ 'recalled', replay=true) %}
  {% set inputs %}
    with {{ h }}delivered as (
      select {{ run.selected }}, {{ sink_dedup._verdict_columns(run) }}
      from {{ sink_dedup._input_rows(run, 'select * from ' ~ input if input else sink_dedup._node_sql(node)) }}
      {% if run.slicing.grid and run.slicing.grid.column in run.arrival and head.started_at %}
        {# Rows that landed after the last run began are not expected yet. #}
        and coalesce({{ run.dialect.micros.format(run.arrival[0].quoted) }} <= {{ head.started_at }}, true)
      {% endif %}
    ),
    {# A key whose one published row equals each of its deliveries needs no ranking, and most keys are like that. #}
    {{ h }}disputed as (
      select key_hash from (
        select {{ run.key_hash }} as key_hash, {{ row_hash }} as row_hash, if({{ h }}deleted or {{ h }}reasons is not null, 2, 0) as weight from {{ h }}delivered
        {% for role in ['table'] + run.side_tables[1:] if role in run.present and role != 'ledger' %}
          union all select {{ run.key_hash }}, {{ row_hash }}, {{ 1 if role == 'table' else 2 }} from {{ sink_dedup._whole_table(run.tables[role]) }}
        {% endfor %}
      )
      group by key_hash having min(row_hash) != max(row_hash) or sum(weight) != 1 or count(*) = 1
    ),
    {{ h }}batch as (select * from {{ h }}delivered where {{ disputed }}),
    {{ h }}recalled as ({{ stored | join('union all') }})
  {% endset %}
  {% if run.within %}
    {% do run.update(rounds=sink_dedup._rounds_needed(run, '(' ~ inputs ~ ' select * from ' ~ pool ~ ')')) %}
  {% endif %}

  {% set row = h ~ 'row' %}
  {% set unversioned = run.key + run.arrival + (run.content + run.ignored) | reject('in', run.order_columns) | list %}
  {% set ctes %}
    {{ inputs }},
    {{ h }}compared as (
      select {{ run.names }}, {{ h }}origin = 'published' as {{ h }}actual,
        {{ h }}fate = 'published' and (
          {{ sink_dedup._has_match(run, run.content, row, h ~ 'batch') }}
          {# A row that the input lacks has expired, unless the table has gained rows by hand or only the row's version differs. #}
          or not ({{ head.exists and head.table_rows > head.published_rows or false }}
            or {{ sink_dedup._has_match(run, unversioned if run.arrival else [], row, h ~ 'batch', h ~ 'reasons is null') }})
        ) as {{ h }}expected
      from ({{ sink_dedup._decided(run, pool, has_superseded=true) }}) as {{ row }}
      where 'published' in ({{ h }}origin, {{ h }}fate)
      union all
      select {{ run.names }}, true, false from {{ h }}recalled where {{ h }}origin = 'published' and {{ h }}reasons is not null
      union all
      select {{ run.names }}, true, true from {{ sink_dedup._whole_table(relation) }} and not {{ disputed }}
    )
  {% endset %}
  {{ return(dict(run, ctes=ctes)) }}
{% endmacro %}


{# A model's SQL, compiled outside its own run. #}
{% macro _node_sql(node) %}
  {{ return(render('{' ~ '% set ref = sink_dedup._inline_ref %' ~ '}' ~ node.raw_code)) }}
{% endmacro %}


{# Stands in for ref() there, and writes an ephemeral model out in place. #}
{% macro _inline_ref(first, second=none, version=none, v=none) %}
  {% set node = sink_dedup._find_node(second or first, second and first, version or v) %}
  {{ return('(\n' ~ sink_dedup._node_sql(node) ~ '\n)' if node.config.materialized == 'ephemeral' else sink_dedup._node_relation(node)) }}
{% endmacro %}
