{{ config(
    materialized='deduplicated',
    unique_key='customer_id',
    meta={'dedup': {
        'order_by': 'log_file desc, log_position desc, log_row desc',
        'arrived_at': 'loaded_at',
        'ignore': 'raw_payload',
        'deleted_when': "op = 'd' and log_position is not null",
        'checks': {'position_is_readable': 'log_position is not null and log_row is not null'},
    }}
) }}

select * from {{ ref('stg_customer_changes') }}
