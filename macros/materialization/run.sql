{# Gathers what every stage needs: the rules, the tables, the state, the mode and the slices to read. #}
{% macro _open_run(settings) %}
  {% set run = sink_dedup._session(settings.name, this, config.get('sql_header')) %}
  {% do run.update(sink_dedup._tables(this)) %}
  {% do sink_dedup._refuse_taken_names(run, settings) %}
  {% do adapter.dispatch('begin_run', 'sink_dedup')(run, settings) %}
  {% set head = sink_dedup._read_head(run) %}

  {% set trial = invocation_args_dict.get('empty') or invocation_args_dict.get('sample') %}
  {% set from_scratch = trial or should_full_refresh() or settings.strategy == 'rebuild' %}
  {% do sink_dedup._refuse_collations(run, run.tables.table if 'table' in run.present and not from_scratch else '', 'collated_table') %}
  {% set model_columns = sink_dedup._columns(run.work.shape) %}
  {% set table_columns = sink_dedup._columns(run.tables.table) if 'table' in run.present else [] %}
  {% set same_columns = model_columns | map(attribute='signature') | sort == table_columns | map(attribute='signature') | sort %}
  {% set columns = model_columns if same_columns or from_scratch or not table_columns
      else sink_dedup._evolve_columns(settings, model_columns, table_columns) %}

  {% do run.update(
      sink_dedup._bind(settings, columns, model_columns),
      head=head, input=sql, trial=trial, table_columns=table_columns, horizon=head.horizon, swept_at=head.swept_at,
      started_at=[sink_dedup._now(), head.started_at + 1] | max, tests=sink_dedup._model_tests(), verdicts=head.verdicts,
      replay_asked=sink_dedup._flag(run.name, 'dedup_replay', var('dedup_replay', false)),
      rows_may_leave=settings.strategy == 'ledger' or config.get('partition_expiration_days'),
      changed_slices=[], vanished_slices=[], counts={'table_rows': head.table_rows}) %}

  {% if trial and table_columns %}
    {% do run.update(mode='untouched') %}
  {% elif from_scratch or not run.present %}
    {% do run.update(mode='rebuild', builds=true, has_work=true) %}
  {% else %}
    {% do run.update(cause=sink_dedup._replay_cause(run)) %}
    {% if run.cause %}
      {% do run.update(mode='replay', builds=true, has_work=true) %}
    {% else %}
      {% do sink_dedup._survey(run) %}
      {% do run.update(mode='incremental', has_work=run.changed_slices or run.tests | reject('in', head.verdicts) | list) %}
    {% endif %}
  {% endif %}
  {{ return(run) }}
{% endmacro %}


{# Why the stored rows must be decided again, or none when the state can be trusted. #}
{% macro _replay_cause(run) %}
  {% set head = run.head %}
  {% if run.replay_asked %}
    {{ return('dedup_replay is set') }}
  {% elif 'table' not in run.present %}
    {{ return('the table is missing') }}
  {% elif not head.signature %}
    {{ return('the last build did not finish' if head.version else 'the table was built by something else') }}
  {% elif head.signature != run.signature or run.side_tables | reject('in', run.present) | list
      or run.columns | map(attribute='signature') | sort != run.table_columns | map(attribute='signature') | sort %}
    {{ return('its rules, columns or side tables changed') }}
  {% endif %}
  {{ return(sink_dedup._size_cause(run) if head.table_rows != head.published_rows else none) }}
{% endmacro %}


{# The same for a table that has changed size. None if its rows were archived from under a ledger, or some partitions expired. #}
{% macro _size_cause(run) %}
  {% set held, published = run.head.table_rows, run.head.published_rows %}
  {% set expected = held < published and run.rows_may_leave and (held or run.strategy == 'ledger') %}
  {{ return(none if expected else 'it holds ' ~ held ~ ' rows where ' ~ published ~ ' were published') }}
{% endmacro %}
