models:
  - name: transactions
    description: One row a sale, at its latest valid version. Voided sales are gone.
    data_tests:
      - sink_dedup.matches_rebuild
      - sink_dedup.totals_match:
          arguments: {metric: price}
    columns:
      - name: transaction_id
        description: '{{ doc("sink_dedup_transaction_id") }}'
        data_tests: [unique, not_null]
      - name: product
        description: '{{ doc("sink_dedup_product") }}'
      - name: price
        description: '{{ doc("sink_dedup_price") }}'
        data_tests: [not_null]
      - name: location
        description: '{{ doc("sink_dedup_location") }}'
      - name: store
        description: '{{ doc("sink_dedup_store") }}'
      - name: zipcode
        description: '{{ doc("sink_dedup_zipcode") }}'
      - name: city
        description: '{{ doc("sink_dedup_city") }}'
      - name: promotion
        description: '{{ doc("sink_dedup_promotion") }}'
      - name: event_timestamp
        description: '{{ doc("sink_dedup_event_timestamp") }}'
      - name: is_void
        description: '{{ doc("sink_dedup_is_void") }}'
      - name: message_id
        description: '{{ doc("sink_dedup_message_id") }}'
      - name: publish_time
        description: '{{ doc("sink_dedup_publish_time") }}'
      - name: raw_payload
        description: '{{ doc("sink_dedup_raw_payload") }}'
