{# Applies the model's grants to the table and the live view. #}
{% macro _apply_grants(run, relations) %}
  {% for relation in relations if relation in (run.tables.table, run.tables.live) %}
    {% do apply_grants(relation, config.get('grants'), should_revoke='table' in run.present) %}
  {% endfor %}
{% endmacro %}


{# Writes the model's docs. Column docs carry BigQuery's policy tags, which copies of the rows need as much as the table does. #}
{% macro _persist_docs(run) %}
  {% do persist_docs(run.tables.table, model) %}
  {% for role in run.side_tables if run.builds and role != 'ledger' %}
    {% do persist_docs(run.tables[role], model, for_relation=false) %}
  {% endfor %}
{% endmacro %}
