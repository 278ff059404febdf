{% test matches_rebuild(model, input=none) %}
  {% set fresh = sink_dedup._fresh_decision('matches_rebuild', input) %}
  {% if fresh %}
    {{ fresh.ctes }}
    select {{ fresh.names }}, if({{ fresh.h }}expected, 'missing', 'unexpected') as {{ sink_dedup._added_column(fresh, 'dedup_difference') }}
    from {{ fresh.h }}compared
    where {{ fresh.h }}expected != {{ fresh.h }}actual and ({{ config.get('where') or 'true' }})
  {% else %}
    select * from {{ model }}
  {% endif %}
{% endtest %}


{% test totals_match(model, metric=none, column_name=none, tolerance=0, input=none) %}
  {% if not metric and not column_name %}
    {% do sink_dedup._fail(model, 'missing_argument', ['totals_match', 'a metric to add up, or a column to stand under']) %}
  {% endif %}
  {% set fresh = sink_dedup._fresh_decision('totals_match', input) %}
  {% if fresh %}
    {% set value = sink_dedup._quote_if_name((metric or column_name) | trim) %}
    {% set total = value if modules.re.match('(?i)(sum|count|countif|avg|min|max)\\s*\\(', value) else 'sum(' ~ value ~ ')' %}
    {{ fresh.ctes }}
    select * from (
      select
        {% for side in ('actual', 'expected') %}
          (select coalesce({{ total }}, 0) from {{ fresh.h }}compared where {{ fresh.h }}{{ side }} and ({{ config.get('where') or 'true' }})) as {{ side }},
        {% endfor %}
        {# Sums of floats depend on the order of their terms, so equal sets of rows are not added up twice and compared. #}
        (select count(*) from {{ fresh.h }}compared where {{ fresh.h }}expected != {{ fresh.h }}actual) as differing_rows
    )
    where differing_rows > 0 and abs(actual - expected) > {{ tolerance }}
  {% else %}
    select * from {{ model }}
  {% endif %}
{% endtest %}
