# Copy this to profiles.yml. `make demo` does.
sink_dedup:
  target: duckdb
  outputs:
    duckdb:
      type: duckdb
      path: "{{ env_var('SINK_DEDUP_DUCKDB', 'demo.duckdb') }}"
      threads: 4
      config_options:
        autoinstall_known_extensions: false
    bigquery:
      type: bigquery
      method: oauth
      project: "{{ env_var('SINK_DEDUP_BIGQUERY_PROJECT', 'your-project') }}"
      dataset: sink_dedup
      location: "{{ env_var('SINK_DEDUP_BIGQUERY_LOCATION', 'US') }}"
      threads: 4
