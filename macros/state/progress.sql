{# Statements that store the fingerprints of what was read, and forget the slices that have gone. #}
{% macro _record_slices(run) %}
  {% set stale = ['true'] if run.mode != 'incremental' else [] %}
  {% for first, last in run.changed_slices + run.vanished_slices %}
    {% do stale.append('number between ' ~ first ~ ' and ' ~ last) %}
  {% endfor %}
  {% set statements = ["delete from {0} where kind = 'slice' and ({1})".format(run.tables.state, stale | join(' or '))] if stale else [] %}
  {% if run.has_work %}
    {% do statements.append("insert into {0} (kind, number, row_count, detail) select 'slice', number, row_count, detail from {1}".format(
        run.tables.state, run.work.slices)) %}
  {% endif %}
  {{ return(statements) }}
{% endmacro %}


{# Statements that stamp the partitions which some rows enter or leave, for changed_partitions. #}
{% macro _record_partitions(run, rows) %}
  {% set grid, state = run.partition, run.tables.state %}
  {% set value, bucket = grid.column.quoted, sink_dedup._bucket(run.dialect, grid) %}
  {% if grid.unit == 'range' %}
    {% set start = 'cast({2} - mod(mod({2} - ({0}), {1}) + {1}, {1}) as string)'.format(grid.start, grid.interval, 'cast(sample as int64)') %}
  {% else %}
    {% set start = run.dialect.format_time.format(run.dialect.utc.format('sample'),
        {'hour': '%Y-%m-%d %H:00:00', 'day': '%Y-%m-%d', 'month': '%Y-%m-01', 'year': '%Y-01-01'}[grid.unit]) %}
  {% endif %}
  {% set touched %}
    select {{ start }} as detail
    from (select min({{ value }}) as sample from {{ rows }} group by {{ bucket }}, if({{ bucket }} < 0, {{ value }}, null))
  {% endset %}
  {% set touched = sink_dedup._work(run, 'touched', 'select distinct detail from (' ~ touched ~ ')') %}
  {{ return([
      "delete from {0} where kind = 'partition' and coalesce(detail, '') in (select coalesce(detail, '') from {1})".format(state, touched),
      "insert into {0} (kind, detail, changed_at) select 'partition', detail, {1} from {2}".format(state, sink_dedup._started_at(run), touched)]) }}
{% endmacro %}


{# A statement that adds the run's row to `__runs`. It queues the table's creation when that is missing. #}
{% macro _record_run(run, status) %}
  {% set values = [
      sink_dedup._text(invocation_id) ~ ' as invocation_id', sink_dedup._started_at(run) ~ ' as started_at', "'" ~ status ~ "' as status"] %}
  {% for name in sink_dedup._count_names() %}
    {% do values.append('cast(' ~ run.counts.get(name, 0) ~ ' as int64) as ' ~ name) %}
  {% endfor %}
  {% set row = 'select ' ~ values | join(', ') %}
  {% if 'runs' not in run.present %}
    {% do run.queued.append(sink_dedup._create_table(run.tables.runs, row ~ ' limit 0', replace=false)) %}
  {% endif %}
  {{ return('insert into {0} (invocation_id, started_at, status, {1}) {2}'.format(run.tables.runs, sink_dedup._count_names() | join(', '), row)) }}
{% endmacro %}


{# The run's start as a literal. #}
{% macro _started_at(run) %}
  {{ return(run.dialect.instant ~ " '" ~ sink_dedup._moment(run.started_at) ~ "+00'") }}
{% endmacro %}
