macros:
  - name: materialization_deduplicated_default
    description: >
      The `deduplicated` materialization. Keeps one row a key, whatever order its versions arrived in, and runs the
      model's tests before it publishes. Its settings sit under `meta.dedup`: see docs/settings.md.
    arguments:
      - {name: supported_languages, type: "list[string]", description: SQL only. dbt adds this argument itself.}

  - name: deduplicate
    description: One SELECT that keeps the best row of each key. Rows with a wholly NULL key lose exact copies only.
    arguments:
      - {name: relation, type: any, description: "A relation, a CTE's name or a query."}
      - {name: partition_by, type: any, description: "The key, as SQL or a list. With none, the distinct rows are kept."}
      - {name: order_by, type: any, description: "Which row wins, as SQL or a list. NULLs lose, and content settles ties."}

  - name: clean_text
    description: SQL for text without control or zero-width characters, trimmed, in NFC, and NULL if that leaves nothing.
    arguments: &expression
      - {name: expr, type: string, description: A SQL expression.}

  - name: normalize_key
    description: The same as clean_text, in lower case.
    arguments: *expression

  - name: fingerprint
    description: SQL for a 32-character key made from some scalar values. It is the same on DuckDB and BigQuery.
    arguments:
      - {name: columns, type: any, description: "Columns or expressions, as a list or separated by commas."}

  - name: quarantine
    description: The table of a model's invalid rows, each with its `dedup_reasons`.
    arguments:
      - &deduplicated {name: model, type: relation, description: A ref() of a deduplicated model.}

  - name: runs
    description: The table of a model's runs and their counts.
    arguments: [*deduplicated]

  - name: live
    description: The view of a model's table with the rows that arrived since its last run. The model must set `live`.
    arguments: [*deduplicated]

  - name: changed_partitions
    description: A SELECT of `partition_start` for each partition that a row entered or left in a run after `since`.
    arguments:
      - *deduplicated
      - {name: since, type: any, description: "A run's `started_at`, as a time or as SQL. With none or NULL, every partition."}

  - name: test_unique_rows
    description: Fails if two rows are equal in these columns. NULL equals NULL.
    arguments:
      - &tested {name: model, type: relation, description: The tested model. dbt passes it.}
      - {name: columns, type: any, description: "Columns or expressions. With none, the whole row."}
      - &column {name: column_name, type: column, description: The column that the test stands under. dbt passes it.}

  - name: test_row_count
    description: Fails if the number of rows is out of bounds.
    arguments:
      - *tested
      - {name: min, type: any, description: "The fewest rows, or with compare_to a multiple such as 0.9 or '90%'."}
      - {name: max, type: any, description: "The most rows, or with compare_to a multiple."}
      - {name: compare_to, type: relation, description: "Another relation. With no bounds, the counts must be equal."}

  - name: test_matches_rebuild
    description: Fails with the rows in which the table differs from a fresh decision over its input. Allows for expired input.
    arguments:
      - *tested
      - &input {name: input, type: relation, description: The input. By default the model's own SQL.}

  - name: test_totals_match
    description: Fails if a total differs from that of a fresh decision over the input. Allows for expired input.
    arguments:
      - *tested
      - {name: metric, type: string, description: "An expression to add up, or an aggregate such as count(*)."}
      - *column
      - {name: tolerance, type: float, description: The difference to allow. By default none.}
      - *input

  - name: dedupe_table
    description: Removes a table's duplicates in place, in one transaction, and keeps them in `<table>__removed`.
    arguments:
      - &relation {name: relation, type: string, description: "A model, seed or source, or [database.]schema.table."}
      - &unique_key {name: unique_key, type: any, description: The key's columns. By default the whole content.}
      - &order_by {name: order_by, type: any, description: Which version wins.}
      - &arrived_at {name: arrived_at, type: column, description: When a row was loaded.}
      - &ignore {name: ignore, type: any, description: Columns that are not content.}
      - {name: deleted_when, type: string, description: A SQL condition that marks a delete.}
      - {name: checks, type: any, description: "SQL conditions by name, which each row must meet."}
      - {name: within, type: string, description: For how long after a kept row its key is a duplicate.}
      - {name: partition_by, type: any, description: What lookback measures. By default the table's own partitioning.}
      - {name: lookback, type: string, description: Remove rows only from partitions this recent.}
      - {name: apply, type: bool, description: "Whether to change the table. By default false, a dry run."}

  - name: profile
    description: Reports what is duplicated in a relation, how late the repeats come, and the settings to use.
    arguments: [*relation, *unique_key, *order_by, *arrived_at, *ignore]

  - name: checkpoint
    description: Copies each model to `<model>__checkpoint`, for assert_unchanged.
    arguments:
      - &models {name: models, type: any, description: "Models or tables, as a list or separated by commas."}

  - name: assert_unchanged
    description: Fails with the rows in which a model differs from its checkpoint, repeats counted.
    arguments:
      - *models
      - {name: ignore, type: any, description: "Columns that may change, such as a build time."}
