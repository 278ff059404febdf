models:
  - name: stg_transactions
    description: One row a delivered message, typed. A value that cannot be parsed is NULL here, and a check then quarantines its row.
    columns:
      - name: transaction_id
        description: '{{ doc("sink_dedup_transaction_id") }}'
      - name: product
        description: '{{ doc("sink_dedup_product") }}'
      - name: price
        description: '{{ doc("sink_dedup_price") }}'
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
