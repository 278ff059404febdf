{% macro changed_partitions(model, since=none) %}
  {% if not execute %}
    {{ return('select null as partition_start') }}
  {% endif %}
  {% set node = sink_dedup._deduplicated_node(model) if model is not string else none %}
  {% set partition = node and sink_dedup._model_settings(node).partition_by %}
  {% if not partition %}
    {% do sink_dedup._fail(model, 'not_deduplicated', ['changed_partitions', ' and partition_by']) %}
  {% endif %}

  {% set dialect = sink_dedup._dialect() %}
  {% set state = sink_dedup._beside(model, 'dedup_state') %}
  {% set type = {'range': 'int64', 'hour': dialect.instant}.get(partition.unit, 'date') %}
  {% set built = load_cached_relation(state) %}
  {% if built and partition.unit == 'hour' %}
    {% set type = sink_dedup._find_columns(node.name, 'partition_by', [partition.field], sink_dedup._columns(model))[0].type %}
  {% endif %}
  {% set zoned = dialect.kinds.get(type | upper) == 'instant' %}
  {% if since is not none and modules.re.fullmatch('\\d{4}-\\d\\d-\\d\\d[\\d T:.+Z-]*', since | string) %}
    {% set moment = modules.datetime.datetime.fromisoformat(since | string | replace('Z', '+00:00')) %}
    {% set since = dialect.instant ~ " '" ~ moment ~ ("'" if moment.tzinfo else "+00'") %}
  {% endif %}

  {% if built %}
    select cast({{ "detail || '+00'" if zoned else 'detail' }} as {{ type }}) as partition_start
    from {{ state }}
    where kind = 'partition' {{ 'and coalesce(changed_at > (' ~ since ~ '), true)' if since is not none }}
  {% else %}
    {# A table built under --empty or --sample has no state. #}
    select cast(null as {{ type }}) as partition_start limit 0
  {% endif %}
{% endmacro %}
