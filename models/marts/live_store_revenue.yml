models:
  - name: live_store_revenue
    description: One row a store, including the sales that arrived since the last run.
    columns:
      - name: store
        description: '{{ doc("sink_dedup_store") }}'
      - name: transactions
        description: '{{ doc("sink_dedup_transactions") }}'
      - name: revenue
        description: '{{ doc("sink_dedup_revenue") }}'
