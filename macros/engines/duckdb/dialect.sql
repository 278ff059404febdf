{% macro duckdb__dialect() %}
  {# With a short_hash, an engine sifts rows before it sorts or joins them. BigQuery would bill the extra passes. #}
  {{ return({
      'quote': '"', 'type_attribute': 'dtype', 'instant': 'timestamptz', 'money': 'decimal(18, 2)', 'try_cast': 'try_cast', 'address': 'rowid',
      'begin': [], 'commit': [], 'short_hash': 'cast({0} >> 32 as uinteger)', 'partitions_are_physical': false,
      'ungroupable': [], 'unsortable': [],
      'kinds': {
          'TIMESTAMP WITH TIME ZONE': 'instant', 'TIMESTAMP': 'timestamp', 'TIMESTAMP_S': 'timestamp',
          'TIMESTAMP_MS': 'timestamp', 'TIMESTAMP_NS': 'timestamp', 'DATE': 'date', 'VARCHAR': 'text',
          'BIGINT': 'integer', 'INTEGER': 'integer', 'SMALLINT': 'integer', 'TINYINT': 'integer',
          'UBIGINT': 'integer', 'UINTEGER': 'integer', 'USMALLINT': 'integer', 'UTINYINT': 'integer'},
      'planned_alone': 'materialized',
      'any_value': 'true',
      'divide': '({0}) // {1}',
      'micros': 'epoch_us({0})',
      'utc': 'make_timestamp(epoch_us({0}))',
      'format_time': "strftime({0}, '{1}')",
      'hash': 'hash({0})',
      'hash_sum': 'cast(sum({0}) as string)',
      'pack': 'row({0})',
      'equals': 'is not distinct from',
      'row_value': '{0}',
      'row_text': 'cast({0} as string)',
      'strip': "regexp_replace({0}, '{1}', '', 'g')",
      'nfc': 'nfc_normalize({0})',
      'md5': 'md5({0})'}) }}
{% endmacro %}


{% macro duckdb__text_literal(value) %}
  {{ return("'" ~ value | replace("'", "''") ~ "'") }}
{% endmacro %}


{# SQL that is true when two aliased rows hold the same values in some columns. #}
{% macro duckdb__same_values(columns, alias, other) %}
  {% for column in columns -%}
    {{ 'and' if not loop.first }} {{ alias }}.{{ column.quoted }} is not distinct from {{ other }}.{{ column.quoted }}
  {% endfor %}
{% endmacro %}


{% macro duckdb__every_partition(relation) %}
  {{ return('true') }}
{% endmacro %}


{# Sets `run.holders` to a filter on the partitions that hold the batch's keys, where partitions are physical. #}
{% macro duckdb__find_holders(run) %}
{% endmacro %}


{# A table's own partitioning, in the form of partition_by, or none. #}
{% macro duckdb__table_partitioning(relation) %}
  {{ return(none) }}
{% endmacro %}


{# SQL for text, JSON or bytes as text. #}
{% macro duckdb__payload(expr) %}
  {{ return("if(typeof({0}) = 'BLOB', coalesce(try(decode({1})), to_base64({1})), cast({0} as string))".format(expr, 'cast(' ~ expr ~ ' as blob)')) }}
{% endmacro %}


{# SQL for the text at a JSON path. #}
{% macro duckdb__json_text(expr, path) %}
  {{ return("json_extract_string(try_cast({0} as json), '{1}')".format(expr, path)) }}
{% endmacro %}
