{{ config(
    materialized='deduplicated',
    unique_key=['camera_id', 'plate'],
    partition_by={'field': 'seen_at', 'data_type': 'timestamp', 'granularity': 'day'},
    meta={'dedup': {
        'order_by': 'seen_at',
        'within': '10 minutes',
        'arrived_at': 'loaded_at',
        'strategy': 'partitions',
        'lookback': '3 days',
        'ignore': ['raw_speed', 'raw_seen_at'],
        'checks': {
            'has_plate': 'plate is not null',
            'speed_is_readable': 'speed_kmh is not null',
            'time_is_readable': 'seen_at is not null',
        },
    }}
) }}

select * from {{ ref('stg_camera_readings') }}
