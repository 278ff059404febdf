{# Helpers of the reference project's staging models, which run on both engines. #}

{# A raw input: the user's own table if the `raw_tables` variable names one, or else the seed. #}
{% macro _raw(name) %}
  {% set tables = var('raw_tables', {}) %}
  {% set known = ['transactions', 'customer_changes', 'payment_webhooks', 'camera_readings'] %}
  {% if tables is not mapping %}
    {% do sink_dedup._fail(model.name, 'not_a_mapping', ['raw_tables', {'transactions': 'landing.sales'}, tables]) %}
  {% endif %}
  {% for key in tables if key not in known %}
    {% do sink_dedup._fail(model.name, 'bad_choice', ['A key of raw_tables', key, known | join(', ')]) %}
  {% endfor %}
  {{ return(tables[name] if name in tables else ref('raw_' ~ name)) }}
{% endmacro %}


{# SQL for a payload as text, whether its column is STRING, JSON or BYTES. Bytes that are not UTF-8 are kept as base64. #}
{% macro _payload(expr) %}
  {{ return(adapter.dispatch('payload', 'sink_dedup')(expr)) }}
{% endmacro %}


{# SQL for a field of some JSON text, as text. NULL if the field is missing or the text is not JSON. #}
{% macro _json_text(expr, path) %}
  {{ return(adapter.dispatch('json_text', 'sink_dedup')(expr, '$.' ~ path)) }}
{% endmacro %}


{# SQL that types some text, or gives NULL. The pattern refuses what a cast would round, or read differently on each engine. #}
{% macro _parse(expr, type) %}
  {% set dialect = sink_dedup._dialect() %}
  {% set pattern, sql_type = {
      'integer': ('-?\\d+', 'int64'),
      'money': ('-?\\d{1,15}(\\.\\d\\d?0*)?', dialect.money),
      'instant': ('\\d{4}-\\d\\d-\\d\\d[T ]\\d\\d:\\d\\d:\\d\\d(\\.\\d{1,6})?(Z|[+-]\\d\\d(:\\d\\d)?)', dialect.instant)}[type] %}
  {{ return("if({0} = '', {1}({2} as {3}), null)".format(dialect.strip.format(expr, '^' ~ pattern ~ '$'), dialect.try_cast, expr, sql_type)) }}
{% endmacro %}


{# SQL for a timestamp's date in UTC, whatever the session's time zone. #}
{% macro _utc_date(expr) %}
  {{ return('cast(' ~ sink_dedup._dialect().utc.format(expr) ~ ' as date)') }}
{% endmacro %}
