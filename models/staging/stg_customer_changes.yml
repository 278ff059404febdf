models:
  - name: stg_customer_changes
    description: One row a delivered change event, typed.
    columns:
      - name: customer_id
        description: '{{ doc("sink_dedup_customer_id") }}'
      - name: customer_name
        description: '{{ doc("sink_dedup_customer_name") }}'
      - name: email
        description: '{{ doc("sink_dedup_email") }}'
      - name: op
        description: '{{ doc("sink_dedup_op") }}'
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
