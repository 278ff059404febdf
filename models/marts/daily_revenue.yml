models:
  - name: daily_revenue
    description: One row a day with sales. Each run recomputes the days that changed from the deduplicated rows.
    columns:
      - name: sale_date
        description: '{{ doc("sink_dedup_sale_date") }}'
        data_tests: [unique, not_null]
      - name: as_of
        description: '{{ doc("sink_dedup_as_of") }}'
      - name: transactions
        description: '{{ doc("sink_dedup_transactions") }}'
      - name: revenue
        description: '{{ doc("sink_dedup_revenue") }}'
