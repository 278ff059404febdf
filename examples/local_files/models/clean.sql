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

select * from {{ reader }}('{{ dbt.escape_single_quotes(files) }}', union_by_name = true)
