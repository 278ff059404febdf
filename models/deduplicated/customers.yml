models:
  - name: customers
    description: One row a customer that exists in the source database now.
    data_tests:
      - sink_dedup.matches_rebuild
    columns:
      - name: customer_id
        description: '{{ doc("sink_dedup_customer_id") }}'
        data_tests: [unique, not_null]
      - name: customer_name
        description: '{{ doc("sink_dedup_customer_name") }}'
      - name: email
        description: '{{ doc("sink_dedup_email") }}'
      - name: op
        description: '{{ doc("sink_dedup_op") }}'
        data_tests:
          - accepted_values:
              arguments: {values: [r, c, u]}
      - name: log_file
        description: '{{ doc("sink_dedup_log_file") }}'
      - name: log_position
        description: '{{ doc("sink_dedup_log_position") }}'
      - name: log_row
        description: '{{ doc("sink_dedup_log_row") }}'
      - name: loaded_at
        description: '{{ doc("sink_dedup_loaded_at") }}'
      - name: raw_payload
        description: '{{ doc("sink_dedup_raw_payload") }}'
