{% macro bigquery__dialect() %}
  {{ return({
      'quote': '`', 'type_attribute': 'data_type', 'instant': 'timestamp', 'money': 'numeric', 'try_cast': 'safe_cast', 'address': none,
      'begin': ['begin transaction'], 'commit': ['commit transaction'], 'short_hash': none, 'partitions_are_physical': true,
      'ungroupable': ['ARRAY', 'STRUCT', 'JSON', 'GEOGRAPHY', 'FLOAT64'], 'unsortable': ['ARRAY', 'STRUCT', 'JSON', 'GEOGRAPHY'],
      'kinds': {'TIMESTAMP': 'instant', 'DATETIME': 'timestamp', 'DATE': 'date', 'STRING': 'text', 'INT64': 'integer'},
      'planned_alone': '',
      'any_value': '({0} is null or {0} is not null)',
      'divide': 'div({0}, {1})',
      'micros': 'unix_micros(cast({0} as timestamp))',
      'utc': 'cast({0} as datetime)',
      'format_time': "format_datetime('{1}', {0})",
      'hash': 'farm_fingerprint(to_json_string(struct({0})))',
      'hash_sum': 'cast(sum(cast({0} as numeric)) as string)',
      'pack': 'to_json_string(struct({0}))',
      'equals': '=',
      'row_value': 'to_json_string({0})',
      'row_text': 'to_json_string({0})',
      'strip': "regexp_replace({0}, r'{1}', '')",
      'nfc': 'normalize({0}, NFC)',
      'md5': 'to_hex(md5({0}))'}) }}
{% endmacro %}


{% macro bigquery__text_literal(value) %}
  {{ return("'" ~ value | replace('\\', '\\\\') | replace("'", "\\'") | replace('\n', '\\n') | replace('\r', '\\r') ~ "'") }}
{% endmacro %}


{% macro bigquery__same_values(columns, alias, other) %}
  {# BigQuery joins on plain equality only, and not at all on JSON or arrays. Their text has neither NULLs nor that limit. #}
  {% for side in (alias, other) -%}
    to_json_string(struct({{ side }}.{{ columns | join(', ' ~ side ~ '.', 'quoted') }})) {{ '=' if loop.first }}
  {% endfor %}
{% endmacro %}


{% macro bigquery__canonical_text(expr) %}
  {{ return('cast(' ~ expr ~ ' as string)') }}
{% endmacro %}


{% macro bigquery__payload(expr) %}
  {# Each branch must compile for all three types. TO_JSON takes any, and writes bytes as base64. #}
  {{ return("case typeof({0}) when 'JSON' then to_json_string({0}) when 'BYTES' then coalesce(safe_cast(from_base64({1}) as string), {1}) else {1} end".format(
      expr, "json_value(to_json(" ~ expr ~ "), '$')")) }}
{% endmacro %}


{% macro bigquery__json_text(expr, path) %}
  {# JSON_VALUE alone would turn an object or an array into NULL. #}
  {% set field = "json_query(safe.parse_json({0}, wide_number_mode => 'round'), '{1}')".format(expr, path) %}
  {{ return("coalesce(json_value({0}, '$'), nullif(to_json_string({0}), 'null'))".format(field)) }}
{% endmacro %}
