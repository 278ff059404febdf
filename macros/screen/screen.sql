{# Select-list items that say whether a row is a delete, and which checks it fails. #}
{% macro _verdict_columns(rules) %}
  {# An engine quotes the line of a syntax error, which for an unfinished predicate is the one that closes it. #}
  {% set is_true = 'coalesce(({0}\n/* end of {1} */), false)' %}
  {% set deleted = is_true.format(rules.deleted_when, 'deleted_when') if rules.deleted_when else 'false' %}
  {% set passes = {'null_key': 'not ' ~ rules.null_key} %}
  {% for check, predicate in rules.checks.items() %}
    {% do passes.update({check: 'if({0}, true, {1})'.format(deleted, is_true.format(predicate, 'check ' ~ modules.re.sub('\\W', '_', check)))}) %}
  {% endfor %}
  {{ deleted }} as {{ rules.h }}deleted,
  case when not ({{ passes.values() | join(' and ') }}) then substr(concat(
    {% for check in passes | sort(case_sensitive=true) %}
      if({{ passes[check] }}, '', {{ sink_dedup._text(',' ~ check) }}){{ ',' if not loop.last }}
    {% endfor %}
  ), 2) end as {{ rules.h }}reasons
{% endmacro %}


{# Sets the invalid rows aside, each once, and marks those that quarantine does not hold yet. #}
{% macro _screen(run) %}
  {% set h = run.h %}
  {% set payload = run.content + run.ignored %}
  {% set known = sink_dedup._was_quarantined(run, payload) if run.builds else sink_dedup._has_match(run, payload, h ~ 'invalid', run.tables.quarantine) %}
  {% set query %}
    select *, not {{ known }} as {{ h }}new
    from (
      select * from (
        select {{ run.names }}, {{ h }}reasons, 'read' as {{ h }}origin from {{ run.work.batch }}
        {% if run.mode == 'replay' and run.work.stored %}
          union all
          select {{ run.names }}, {{ h }}reasons, {{ h }}origin from {{ run.work.stored }} where not {{ h }}superseded
        {% endif %}
      )
      where {{ h }}reasons is not null
      qualify row_number() over (
        partition by {{ payload | join(', ', 'grouped') }}
        order by {{ sink_dedup._ranking([], run.arrival | map(attribute='sorted') | list + [h ~ 'origin']) }}
      ) = 1
    ) as {{ h }}invalid
  {% endset %}
  {% do sink_dedup._work(run, 'invalid', query) %}
{% endmacro %}


{# SQL that is true of an invalid row that quarantine held before a build, which may have changed the columns. #}
{% macro _was_quarantined(run, payload) %}
  {% if 'quarantine' not in run.present %}
    {{ return('false') }}
  {% endif %}
  {% set source = sink_dedup._stored_source(run, 'quarantine') %}
  {{ return(sink_dedup._has_match(run, payload | select('in', source.shared) | list, run.h ~ 'invalid', source.aligned)) }}
{% endmacro %}
