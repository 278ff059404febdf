models:
  - name: payments
    description: One row a payment event, appended once and never rewritten.
    data_tests:
      - sink_dedup.matches_rebuild
      - sink_dedup.row_count:
          arguments: {min: 1}
    columns:
      - name: event_id
        description: '{{ doc("sink_dedup_event_id") }}'
        data_tests: [unique, not_null]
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
