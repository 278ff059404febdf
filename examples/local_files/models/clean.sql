{{ config(
    materialized='deduplicated',
    unique_key=var('unique_key', none),
    meta={'dedup': {'order_by': var('order_by', none)}}
) }}

{% set files = var('files', 'data/*.csv') %}
{% set extension = (files | lower | replace('.gz', '')).rsplit('.', 1)[-1] %}
{% set reader = {
    'csv': 'read_csv', 'tsv': 'read_csv', 'txt': 'read_csv',
    'json': 'read_json', 'jsonl': 'read_json', 'ndjson': 'read_json', 'parquet': 'read_parquet',
}.get(extension) or exceptions.raise_compiler_error('clean: files must end in .csv, .json or .parquet, not ' ~ files) %}

{% set query %}
    select * from {{ reader }}(
        '{{ dbt.escape_single_quotes(files) }}', union_by_name = true
        {% if var('timestamp_format', none) %}, timestampformat = '{{ dbt.escape_single_quotes(var('timestamp_format')) }}'{% endif %}
    )
{% endset %}

{# A time or a number that was read as text would sort by its spelling, and the wrong row would win. #}
{% if execute and var('order_by', none) %}
    {% for column in get_column_schema_from_query(query) if column.dtype == 'VARCHAR'
        and modules.re.search('(?i)\\b' ~ modules.re.escape(column.name) ~ '\\b', var('order_by') | string) %}
        {% do exceptions.raise_compiler_error('clean: ' ~ column.name ~ ' was read as text, so it cannot say which row is newer. '
            ~ "If it is a time, pass its format, as in timestamp_format: '%m/%d/%Y %H:%M:%S'. Otherwise mend or cast its values.") %}
    {% endfor %}
{% endif %}

{{ query }}
