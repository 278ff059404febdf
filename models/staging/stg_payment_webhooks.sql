select
    {{ sink_dedup.clean_text('event_id') }} as event_id,
    payment_id,
    status,
    {{ sink_dedup._parse(sink_dedup.clean_text('amount'), 'money') }} as amount,
    received_at,
    amount as raw_amount
from {{ sink_dedup._raw('payment_webhooks') }}
