{# A model's settings: ours from meta.dedup, and the three that are dbt's own. #}
{% macro _model_settings(node) %}
  {% set node_config = node['config'] %}
  {% set meta = node_config.get('meta') or {} %}
  {% set given = [] %}
  {% for key, value in meta.items() if key | trim | lower in ('dedup', 'dedupe', 'sink_dedup') and value is not none %}
    {% if value is not mapping %}
      {% do sink_dedup._fail(node.name, 'not_a_mapping', ['meta.dedup', {'order_by': 'updated_at desc'}, value]) %}
    {% endif %}
    {% do given.extend(value.items()) %}
  {% endfor %}
  {# A setting that dbt accepts and we never see would silently pick the wrong row. #}
  {% for key in ('order_by', 'arrived_at', 'ignore', 'deleted_when', 'checks', 'max_quarantined', 'max_lost',
      'strategy', 'lookback', 'within', 'live', 'dedup')
      if key in node.unrendered_config or (key in meta and key in ('order_by', 'arrived_at', 'deleted_when')) %}
    {% do sink_dedup._fail(node.name, 'misplaced_setting', [key]) %}
  {% endfor %}

  {% do given.extend([('unique_key', node_config.get('unique_key')), ('partition_by', node_config.get('partition_by'))]) %}
  {# dbt reports 'ignore' when this is unset, and that would drop new columns silently. #}
  {% if 'on_schema_change' in node.unrendered_config or node_config.get('on_schema_change') != 'ignore' %}
    {% do given.append(('on_schema_change', node_config.get('on_schema_change'))) %}
  {% endif %}
  {% if node.unique_id == model.unique_id and 'macro.dbt.is_incremental' in node.depends_on.macros %}
    {% do exceptions.warn('sink_dedup: ' ~ node.name ~ ': is_incremental() is always false here. Remove it, and set arrived_at.') %}
  {% endif %}
  {{ return(sink_dedup._settings(node.name, given)) }}
{% endmacro %}
