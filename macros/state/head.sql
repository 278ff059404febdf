{#
  `<model>__dedup_state` holds three kinds of row:

    kind        number    row_count       detail                   changed_at
    head        version   rows published  JSON: format, rules...
    slice       slice     rows read       fingerprint
    partition                             the partition's start    start of the last run to change it
#}

{# Reads the state's head row and the table's size. #}
{% macro _read_head(run) %}
  {% set head = {'format': 1, 'version': 0, 'signature': none, 'partitioning': none, 'retired': [], 'verdicts': {}, 'horizon': 0,
      'started_at': 0, 'swept_at': 0, 'table_rows': 0} %}
  {% if 'state' not in run.present %}
    {% do sink_dedup._send(run) if run.queued %}
    {{ return(head) }}
  {% endif %}
  {% set query %}
    select kind, number, row_count, detail,
      {% if 'table' in run.present %}
        (select count(*) from {{ sink_dedup._whole_table(run.tables.table) }})
      {% else %} 0 {% endif %} as table_rows
    from {{ run.tables.state }} where kind = 'head' or (kind = 'slice' and number = -1)
  {% endset %}
  {% for row in sink_dedup._send(run, query) %}
    {% if row[0] == 'head' %}
      {% set stored = fromjson(row[3]) %}
      {% if stored.get('format', 1) > head['format'] %}
        {% do sink_dedup._fail(run.name, 'newer_state', [run.tables.state, stored['format'], head['format']]) %}
      {% endif %}
      {% do head.update(stored, exists=true, version=row[1] | int, published_rows=row[2] | int, table_rows=row[4] | int) %}
    {% else %}
      {% do head.update(has_undated=true) %}
    {% endif %}
  {% endfor %}
  {{ return(head) }}
{% endmacro %}


{#
  Statements that advance the version and fail unless it was the one expected, so that of two overlapping runs one wins.
  A head that is not `finished` has no signature, which makes the next run decide again.
#}
{% macro _advance_head(run, expected, finished=true) %}
  {% set detail = {
      'format': run.head['format'], 'signature': run.signature if finished else none, 'started_at': run.started_at,
      'partitioning': (run.partition and run.partition.signature) if finished else run.head.partitioning,
      'retired': run.retired | map(attribute='id') | list, 'live': run.live, 'verdicts': run.verdicts, 'horizon': run.horizon, 'swept_at': run.swept_at} %}
  {{ return([
      "update {0} set number = number + 1, row_count = {1}, detail = {2} where kind = 'head'".format(
          run.tables.state, run.counts.table_rows, sink_dedup._text(tojson(detail))),
      sink_dedup._assertion(run, 'max(number) = ' ~ (expected + 1), run.tables.state ~ " where kind = 'head'",
          'another run published first, so this one stopped. The next run reads whatever is still new.')]) }}
{% endmacro %}


{# A statement that fails the transaction unless a condition over some rows holds. #}
{% macro _assertion(run, condition, rows, message) %}
  {{ return('select if({0}, 1, error({1})) as holds from {2}'.format(
      condition, sink_dedup._text('sink_dedup: ' ~ run.name ~ ': ' ~ message), rows)) }}
{% endmacro %}


{# A statement that creates the state at version 0, or starts it again if it was emptied by hand. #}
{% macro _create_state(run) %}
  {% set query %}
    select 'head' as kind, cast(0 as int64) as number, cast(0 as int64) as row_count, '{}' as detail,
      cast(null as {{ run.dialect.instant }}) as changed_at
  {% endset %}
  {{ return(sink_dedup._create_table(run.tables.state, query, replace='state' in run.present)) }}
{% endmacro %}
