local_files:
  target: duckdb
  outputs:
    duckdb:
      type: duckdb
      path: local.duckdb
      config_options:
        autoinstall_known_extensions: false
