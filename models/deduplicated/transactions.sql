{{ config(
    materialized='deduplicated',
    unique_key='transaction_id',
    partition_by={'field': 'event_timestamp', 'data_type': 'timestamp', 'granularity': 'day'},
    meta={'dedup': {
        'order_by': 'event_timestamp desc',
        'arrived_at': 'publish_time',
        'ignore': ['message_id', 'raw_payload'],
        'deleted_when': 'is_void and event_timestamp is not null',
        'checks': {
            'price_is_readable': 'price is not null',
            'price_not_negative': 'coalesce(price, 0) >= 0',
            'time_is_readable': 'event_timestamp is not null',
        },
        'live': true,
    }}
) }}

select * from {{ ref('stg_transactions') }}
