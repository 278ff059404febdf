{{ config(enabled=target.profile_name == 'sink_dedup') }}

select
    transaction_id,
    count(*) as deliveries,
    count(distinct {{ sink_dedup.fingerprint('product, price, store, promotion, event_timestamp') }}) as versions
from {{ ref('stg_transactions') }}
group by transaction_id
having count(*) > 1 or transaction_id is null
