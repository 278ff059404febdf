{{ config(enabled=target.profile_name == 'sink_dedup') }}

select
    {{ sink_dedup.fingerprint('transaction_id, product, price, store, promotion, event_timestamp') }} as content,
    count(distinct message_id) as message_ids
from {{ ref('stg_transactions') }}
group by content
having count(distinct message_id) > 1
