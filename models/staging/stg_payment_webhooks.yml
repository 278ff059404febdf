models:
  - name: stg_payment_webhooks
    description: One row a delivered webhook, typed.
    columns:
      - name: event_id
        description: '{{ doc("sink_dedup_event_id") }}'
      - name: payment_id
        description: '{{ doc("sink_dedup_payment_id") }}'
      - name: status
        description: '{{ doc("sink_dedup_status") }}'
      - name: amount
        description: '{{ doc("sink_dedup_amount") }}'
      - name: received_at
        description: '{{ doc("sink_dedup_received_at") }}'
      - name: raw_amount
        description: '{{ doc("sink_dedup_raw_amount") }}'
