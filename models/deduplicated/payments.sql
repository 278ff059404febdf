{{ config(
    materialized='deduplicated',
    unique_key='event_id',
    meta={'dedup': {
        'strategy': 'ledger',
        'arrived_at': 'received_at',
        'ignore': 'raw_amount',
        'checks': {'amount_is_readable': 'amount is not null'},
    }}
) }}

select * from {{ ref('stg_payment_webhooks') }}
