{% macro quarantine(model) %}
  {{ return(sink_dedup._side_table('quarantine', model)) }}
{% endmacro %}


{% macro runs(model) %}
  {{ return(sink_dedup._side_table('runs', model)) }}
{% endmacro %}


{% macro live(model) %}
  {{ return(sink_dedup._side_table('live', model, 'view')) }}
{% endmacro %}


{# A public table beside a model. #}
{% macro _side_table(role, relation, type='table') %}
  {% if relation is string %}
    {% do sink_dedup._fail(relation, 'not_deduplicated', [role, '']) %}
  {% endif %}
  {{ return(sink_dedup._beside(relation, role, type)) }}
{% endmacro %}
