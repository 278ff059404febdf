{{ config(enabled=target.profile_name == 'sink_dedup') }}

{{ sink_dedup.deduplicate(ref('stg_payment_webhooks'), partition_by='payment_id', order_by='received_at desc') }}
