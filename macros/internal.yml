# Written by scripts/describe_macros.py. Edit the macros' comments, and run it again.
macros:
- name: _audit
  description: 'The gate: runs the built-in audits and the model''s own tests on the table as it would be, and rejects the run if any fails.'
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
- name: _audits_query
  description: One query that judges every audit as dbt judges a test.
  arguments:
  - {name: audits, type: 'list[any]', description: 'Audits, each a query with its thresholds.'}
- name: _reject_or_warn
  description: Rejects the run if a finding is a failure. Otherwise warns of the findings and the conflicts.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
  - {name: findings, type: 'list[any]', description: The audits that failed or warned.}
- name: _stage_build
  description: Queues the table that a build would publish, after the refusals that apply to builds alone.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
- name: _key_audit
  description: Each key is published once and is not NULL. Rows that were not ranked had no rival, so only the ranked ones can fail.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
- name: _volume_audits
  description: The audits of max_lost and max_quarantined, where they apply.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
- name: _quarantine_audit
  description: No more rows are new to quarantine than max_quarantined allows.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
- name: _allowance
  description: SQL for the rows that a limit allows out of a total.
  arguments:
  - {name: limit, type: any, description: 'A number of rows or a percentage, from _limit.'}
  - {name: total, type: any, description: The total that a percentage is of.}
- name: _loss_audits
  description: 'A rebuild loses no more than max_lost: stored rows, tombstones and ledger keys that outrank all the input has for their key.'
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
- name: _model_tests
  description: The model's own dbt tests, by a signature that changes when the test does.
  arguments: []
- name: _test_audits
  description: Audits for the tests that can run before publishing.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
- name: _gate_query
  description: A test's query over some rows or else the whole table. None, with the reason in the log, if it cannot run before publishing.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
  - {name: test, type: any, description: A test's node.}
  - {name: rows, type: any, description: 'Some rows, as SQL.'}
- name: _rows_that_suffice
  description: The few rows on which one of dbt's own tests gives the same result as on the whole table, or none.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
  - {name: signature, type: string, description: A hash of the test's definition.}
  - {name: test, type: any, description: A test's node.}
- name: _reject
  description: Records a rejected run and its changes, and stops with a few failing rows of each audit.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
  - {name: failed, type: 'list[any]', description: The audits that failed.}
- name: _sample
  description: The first rows of a query, a line each.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
  - {name: query, type: string, description: A SELECT.}
  - {name: most, type: integer, description: The largest number wanted.}
- name: _test_obstacle
  description: Why a test cannot run before publishing, or none.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
  - {name: test, type: any, description: A test's node.}
- name: _upstream
  description: Some nodes and all their ancestors, as the keys of a mapping.
  arguments:
  - {name: ids, type: 'list[string]', description: The unique ids of nodes.}
- name: _create_candidate
  description: 'Creates the candidate: a view of the table as it would be. A test may look at its columns while it renders.'
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
- name: _whole_table_query
  description: A test's query over the candidate. None if the test asks the catalog, which knows only the table as it is.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
  - {name: test, type: any, description: A test's node.}
- name: _test_query
  description: A test's query, aimed at some rows in place of the model.
  arguments:
  - {name: test, type: any, description: A test's node.}
  - {name: rows, type: any, description: 'Some rows, as SQL.'}
- name: _rendered_test
  description: The query of a singular test, or of a generic one with Jinja in its arguments, where ref() of the model means the candidate.
  arguments:
  - {name: test, type: any, description: A test's node.}
  - {name: subject, type: any, description: What the test selects from in place of the model.}
  - {name: arguments, type: 'dict[string, any]', description: 'The test''s arguments, without the model.'}
- name: _has_jinja
  description: Whether a test's argument holds something that dbt would render.
  arguments:
  - {name: value, type: any, description: The value.}
- name: _jinja_expression
  description: Jinja source that evaluates a test's argument as dbt does, so that a ref() stays a relation and a var() a list.
  arguments:
  - {name: value, type: any, description: The value.}
  - {name: redirect, type: string, description: Jinja that points ref() at the candidate.}
- name: _jinja_literal
  description: Jinja source for a plain value. Encoding it twice keeps every character out of Jinja's hands.
  arguments:
  - {name: value, type: any, description: The value.}
- name: _candidate
  description: The view of the table as it would be.
  arguments: []
- name: _candidate_ref
  description: Stands in for ref() in a test, where dbt's own knows only the model's parents.
  arguments:
  - {name: first, type: string, description: 'A model''s name, or its package when a second is given.'}
  - {name: second, type: string, description: 'A model''s name, when the first is its package.'}
  - {name: version, type: any, description: A model's version.}
  - {name: v, type: any, description: Short for version.}
- name: _coarse_bucket
  description: SQL for the number of a row's bucket, for a value that the grid covers.
  arguments:
  - {name: dialect, type: any, description: 'The engine''s snippets, from _dialect.'}
  - {name: grid, type: any, description: How a column is cut into buckets.}
- name: _coarse_bucket_at
  description: The number of the month or year that holds a datetime.
  arguments:
  - {name: grid, type: any, description: How a column is cut into buckets.}
  - {name: moment, type: any, description: A datetime in UTC.}
- name: _coarse_bucket_start
  description: The start of a month, a year or a range.
  arguments:
  - {name: grid, type: any, description: How a column is cut into buckets.}
  - {name: number, type: integer, description: A bucket's number.}
- name: _in_buckets
  description: A filter on runs of buckets, each [first, last]. Its bounds are literals, because only those prune.
  arguments:
  - {name: grid, type: any, description: How a column is cut into buckets.}
  - {name: spans, type: 'list[any]', description: 'Runs of buckets, each its first and last number.'}
- name: _spans
  description: Joins comma-separated bucket numbers into runs. Past `most` runs the narrowest gaps close, to keep the SQL short.
  arguments:
  - {name: numbers_text, type: string, description: 'Bucket numbers, separated by commas.'}
  - {name: most, type: integer, description: The largest number wanted.}
- name: _bucket_list
  description: A query for the comma-separated numbers of the buckets that hold some rows.
  arguments:
  - {name: dialect, type: any, description: 'The engine''s snippets, from _dialect.'}
  - {name: grid, type: any, description: How a column is cut into buckets.}
  - {name: rows, type: any, description: 'Some rows, as SQL.'}
- name: _partition_filters
  description: Filters that together cover some partitions, each within the 4,000 that one BigQuery statement may modify.
  arguments:
  - {name: grid, type: any, description: How a column is cut into buckets.}
  - {name: numbers_text, type: string, description: 'Bucket numbers, separated by commas.'}
- name: _time_grid
  description: The grid of a time column, by hour, day, month or year.
  arguments:
  - {name: column, type: any, description: 'A column, as _columns gives it.'}
  - {name: unit, type: string, description: 'hour, day, month or year.'}
- name: _partition_grid
  description: The grid that partition_by describes.
  arguments:
  - {name: name, type: string, description: 'The name of the model, table or column concerned.'}
  - {name: partition, type: any, description: 'partition_by, from _partitioning.'}
  - {name: columns, type: 'list[any]', description: 'Columns, as _columns gives them.'}
- name: _bucket
  description: SQL for the number of a row's bucket.
  arguments:
  - {name: dialect, type: any, description: 'The engine''s snippets, from _dialect.'}
  - {name: grid, type: any, description: How a column is cut into buckets.}
- name: _bucket_at
  description: The number of the bucket that holds a moment, given in microseconds since 1970.
  arguments:
  - {name: grid, type: any, description: How a column is cut into buckets.}
  - {name: micros, type: integer, description: 'A time or a length of time, in microseconds.'}
- name: _bucket_before
  description: The number of the bucket that lies some microseconds before another's start.
  arguments:
  - {name: grid, type: any, description: How a column is cut into buckets.}
  - {name: number, type: integer, description: A bucket's number.}
  - {name: micros, type: integer, description: 'A time or a length of time, in microseconds.'}
- name: _now
  description: The time, in microseconds since 1970.
  arguments: []
- name: _moment
  description: A UTC datetime from microseconds since 1970.
  arguments:
  - {name: micros, type: integer, description: 'A time or a length of time, in microseconds.'}
- name: _bucket_start
  description: The start of a bucket.
  arguments:
  - {name: grid, type: any, description: How a column is cut into buckets.}
  - {name: number, type: integer, description: A bucket's number.}
- name: _entering
  description: A query for the decided rows that enter the table ('published') or the held rows ('held').
  arguments:
  - {name: rules, type: any, description: 'Settings tied to columns, from _bind.'}
  - {name: decided, type: any, description: 'The rows with their fates, as something to select from.'}
  - {name: place, type: string, description: published or held.}
- name: _leaves
  description: SQL that is true of a row, aliased `stored`, that leaves the table ('published') or the held rows ('held').
  arguments:
  - {name: rules, type: any, description: 'Settings tied to columns, from _bind.'}
  - {name: decided, type: any, description: 'The rows with their fates, as something to select from.'}
  - {name: place, type: string, description: published or held.}
- name: _table_after
  description: A query for the table, or some partitions of it, as it would be after an incremental run.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
  - {name: decided, type: any, description: 'The rows with their fates, as something to select from.'}
  - {name: partitions, type: string, description: A filter on some partitions.}
- name: _built_rows
  description: A query for all the rows that a build gives one fate.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
  - {name: fate, type: string, description: 'published, held or ledger.'}
- name: _count
  description: Counts the run's rows by what became of them, and lists the partitions that it writes.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
- name: _count_query
  description: 'A query for the counts. A stored row that changes place was read too: a row freed from quarantine, say, or an adopted duplicate.'
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
- name: _written_partitions
  description: Select-list items for the partitions that rows enter and leave, where a write needs them.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
- name: _count_names
  description: The counts of a run, as `__runs` holds them.
  arguments: []
- name: _decide
  description: Gives each row of the batch, and each stored row that it meets, its fate, and counts what would change.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
- name: _pool
  description: 'The rows that compete: the batch''s valid ones and the stored ones.'
  arguments:
  - {name: rules, type: any, description: 'Settings tied to columns, from _bind.'}
  - {name: batch, type: any, description: 'The rows read from the input, as something to select from.'}
  - {name: stored, type: any, description: 'The stored rows, as something to select from.'}
  - {name: replay, type: bool, description: Whether the stored rows were screened again.}
- name: _with_retired_values
  description: Lets an input row inherit the columns that the model no longer selects from the stored row that it replaces.
  arguments:
  - {name: rules, type: any, description: 'Settings tied to columns, from _bind.'}
  - {name: pool, type: string, description: 'The rows that compete, as a subquery.'}
- name: _decided
  description: 'A query that adds each row''s fate: published, held, ledger or dropped. A row changes place when that is not its origin.'
  arguments:
  - {name: rules, type: any, description: 'Settings tied to columns, from _bind.'}
  - {name: pool, type: string, description: 'The rows that compete, as a subquery.'}
  - {name: has_stored, type: bool, description: Whether the pool holds stored rows.}
  - {name: has_superseded, type: bool, description: Whether the pool marks superseded rows.}
- name: _ranking
  description: 'The ranking rule, as the terms of an ORDER BY: the order, a delete first, then the tie-breakers. NULLs lose.'
  arguments:
  - {name: order, type: 'list[any]', description: The terms of the order.}
  - {name: tie_breakers, type: 'list[string]', description: 'SQL for what settles a tie, in turn.'}
  - {name: deleted, type: string, description: SQL that is true of a delete.}
- name: _ranked
  description: A query that ranks a pool of rows within each key. Ties go by content, then earliest arrival, then the ignored columns, and last by origin, so that a stored row keeps its place against its own copy.
  arguments:
  - {name: rules, type: any, description: 'Settings tied to columns, from _bind.'}
  - {name: pool, type: string, description: 'The rows that compete, as a subquery.'}
  - {name: has_stored, type: bool, description: Whether the pool holds stored rows.}
  - {name: has_superseded, type: bool, description: Whether the pool marks superseded rows.}
- name: _find_rivalled
  description: Queues the list of the short hashes that occur twice, or on a delete.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
- name: _rivalled
  description: The batch's rows that need ranking.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
- name: _with_unrivalled
  description: The ranked rows, and in the same shape the rest of the batch's valid rows.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
- name: _front_runners
  description: A query for the rows that lead their key on the first column of the order. The others cannot win or tie, and are cheaper to drop than to sort.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
  - {name: rows, type: any, description: 'Some rows, as SQL.'}
- name: _windowed
  description: A query that marks the ranked rows that fall inside an earlier kept row's window. A row after a gap of a whole window is always kept, and starts a burst. In a burst that outlasts the window, each kept row points to the next one to keep. Each round doubles how far the pointers reach, so a chain of n windows takes log2(n) rounds and no recursion, which BigQuery stops after 500 steps.
  arguments:
  - {name: rules, type: any, description: 'Settings tied to columns, from _bind.'}
  - {name: ranked, type: string, description: A query for the ranked rows.}
- name: _unsettled
  description: 'The pool without the rows that no new row can move: those before the last row kept ahead of a key''s new ones.'
  arguments:
  - {name: rules, type: any, description: 'Settings tied to columns, from _bind.'}
  - {name: pool, type: string, description: 'The rows that compete, as a subquery.'}
- name: _rounds_needed
  description: How many rounds of doubling the pool's longest possible chain of windows takes.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
  - {name: pool, type: string, description: 'The rows that compete, as a subquery.'}
- name: bigquery__dialect
  description: Snippets of SQL that differ between the engines, as format strings.
  arguments: []
- name: bigquery__text_literal
  description: A string literal.
  arguments:
  - {name: value, type: any, description: The value.}
- name: bigquery__same_values
  description: SQL that is true when two aliased rows hold the same values in some columns.
  arguments:
  - {name: columns, type: 'list[any]', description: 'Columns, as _columns gives them.'}
  - {name: alias, type: string, description: The alias of a row in the surrounding SQL.}
  - {name: other, type: string, description: The alias of the row to compare with.}
- name: bigquery__canonical_text
  description: SQL for a value as text, spelled as BigQuery's CAST spells it, whatever the session's time zone.
  arguments:
  - {name: expr, type: string, description: A SQL expression.}
- name: bigquery__payload
  description: SQL for a payload as text, whether its column is STRING, JSON or BYTES. Bytes that are not UTF-8 are kept as base64.
  arguments:
  - {name: expr, type: string, description: A SQL expression.}
- name: bigquery__json_text
  description: SQL for a field of some JSON text, as text. NULL if the field is missing or the text is not JSON.
  arguments:
  - {name: expr, type: string, description: A SQL expression.}
  - {name: path, type: string, description: The path of a JSON field.}
- name: bigquery__every_partition
  description: A filter that keeps every row of a table and satisfies its require_partition_filter.
  arguments:
  - {name: relation, type: relation, description: A table or view.}
- name: bigquery__find_holders
  description: Sets `run.holders` to a filter on the partitions that hold the batch's keys, where partitions are physical.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
- name: bigquery__table_partitioning
  description: A table's own partitioning, in the form of partition_by, or none.
  arguments:
  - {name: relation, type: relation, description: A table or view.}
- name: _bigquery_partition_config
  description: The model's partitioning as dbt-bigquery wants it, with the type taken from the column itself.
  arguments:
  - {name: grid, type: any, description: How a column is cut into buckets.}
- name: bigquery__refuse_new_layout
  description: Refuses a build whose table cannot take the old one's place atomically.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
- name: bigquery__stage_table
  description: Prepares a build's rows for publishing, and queues the view of them that tests read.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
  - {name: rows, type: any, description: 'Some rows, as SQL.'}
- name: bigquery__swap_table
  description: Statements that put the staged rows in the table's place.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
- name: _bigquery_refills
  description: Whether a replay can refill the table in place. Replacing it would drop its row access policies, unasked.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
- name: _bigquery_park
  description: A replay moves rows between tables that are replaced one by one. Until all are, the held table keeps every row outside the new table.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
- name: bigquery__begin_run
  description: Runs the model's sql_header where the engine needs it, and queues an empty table with the model's columns.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
  - {name: settings, type: any, description: 'Settings, from _settings.'}
- name: bigquery__find_collation
  description: The first collated column of the model's shape or of a table, or none. dbt does not show collations.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
  - {name: table, type: any, description: 'A table whose rows the run keeps, or '''' if there is none.'}
- name: bigquery__work_relation
  description: The name of a work table or view.
  arguments:
  - {name: relation, type: relation, description: A table or view.}
  - {name: purpose, type: string, description: 'What the table is for, which ends its name.'}
  - {name: type, type: string, description: The kind of relation or value.}
- name: bigquery__create_work
  description: A statement that creates a work table or view.
  arguments:
  - {name: relation, type: relation, description: A table or view.}
  - {name: query, type: string, description: A SELECT.}
- name: bigquery__drop_work
  description: Statements that drop the run's work tables, and perhaps those of earlier runs.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
  - {name: with_leftovers, type: bool, description: 'Whether to drop what earlier runs left, too.'}
- name: bigquery__side_table_options
  description: The options of a table that holds copies of the model's rows.
  arguments: []
- name: _bigquery_encryption
  description: The option that encrypts copies of the model's rows with the model's own key, if it has one.
  arguments: []
- name: bigquery__keep_rejected
  description: Queues the undoing of what a rejected run has done so far, and the table of its changes.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
  - {name: changes, type: string, description: A query for the run's changes.}
- name: duckdb__canonical_text
  description: SQL for a value as text, spelled as BigQuery's CAST spells it, whatever the session's time zone.
  arguments:
  - {name: expr, type: string, description: A SQL expression.}
- name: duckdb__dialect
  description: Snippets of SQL that differ between the engines, as format strings.
  arguments: []
- name: duckdb__text_literal
  description: A string literal.
  arguments:
  - {name: value, type: any, description: The value.}
- name: duckdb__same_values
  description: SQL that is true when two aliased rows hold the same values in some columns.
  arguments:
  - {name: columns, type: 'list[any]', description: 'Columns, as _columns gives them.'}
  - {name: alias, type: string, description: The alias of a row in the surrounding SQL.}
  - {name: other, type: string, description: The alias of the row to compare with.}
- name: duckdb__every_partition
  description: A filter that keeps every row of a table and satisfies its require_partition_filter.
  arguments:
  - {name: relation, type: relation, description: A table or view.}
- name: duckdb__find_holders
  description: Sets `run.holders` to a filter on the partitions that hold the batch's keys, where partitions are physical.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
- name: duckdb__table_partitioning
  description: A table's own partitioning, in the form of partition_by, or none.
  arguments:
  - {name: relation, type: relation, description: A table or view.}
- name: duckdb__payload
  description: SQL for text, JSON or bytes as text.
  arguments:
  - {name: expr, type: string, description: A SQL expression.}
- name: duckdb__json_text
  description: SQL for the text at a JSON path.
  arguments:
  - {name: expr, type: string, description: A SQL expression.}
  - {name: path, type: string, description: The path of a JSON field.}
- name: duckdb__begin_run
  description: Runs the model's sql_header where the engine needs it, and queues an empty table with the model's columns.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
  - {name: settings, type: any, description: 'Settings, from _settings.'}
- name: duckdb__find_collation
  description: The first collated column of the model's shape or of a table, or none. dbt does not show collations.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
  - {name: table, type: any, description: 'A table whose rows the run keeps, or '''' if there is none.'}
- name: duckdb__work_relation
  description: The name of a work table or view.
  arguments:
  - {name: relation, type: relation, description: A table or view.}
  - {name: purpose, type: string, description: 'What the table is for, which ends its name.'}
  - {name: type, type: string, description: The kind of relation or value.}
- name: duckdb__create_work
  description: A statement that creates a work table or view.
  arguments:
  - {name: relation, type: relation, description: A table or view.}
  - {name: query, type: string, description: A SELECT.}
- name: duckdb__drop_work
  description: Statements that drop the run's work tables, and perhaps those of earlier runs.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
  - {name: with_leftovers, type: bool, description: 'Whether to drop what earlier runs left, too.'}
- name: duckdb__side_table_options
  description: The options of a table that holds copies of the model's rows.
  arguments: []
- name: duckdb__refuse_new_layout
  description: Refuses a build whose table cannot take the old one's place atomically.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
- name: duckdb__stage_table
  description: Prepares a build's rows for publishing, and queues the view of them that tests read.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
  - {name: rows, type: any, description: 'Some rows, as SQL.'}
- name: duckdb__swap_table
  description: Statements that put the staged rows in the table's place.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
- name: duckdb__keep_rejected
  description: Queues the undoing of what a rejected run has done so far, and the table of its changes.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
  - {name: changes, type: string, description: A query for the run's changes.}
- name: _dialect
  description: Snippets of SQL that differ between the engines, as format strings.
  arguments: []
- name: default__dialect
  description: Snippets of SQL that differ between the engines, as format strings.
  arguments: []
- name: _columns
  description: A relation's columns, each with its kind and the SQL to group and to sort by it.
  arguments:
  - {name: relation, type: relation, description: A table or view.}
- name: _text
  description: A string literal.
  arguments:
  - {name: value, type: any, description: The value.}
- name: _has_match
  description: SQL that is true of the aliased row when some other rows hold the same values in these columns. NULL matches NULL.
  arguments:
  - {name: rules, type: any, description: 'Settings tied to columns, from _bind.'}
  - {name: columns, type: 'list[any]', description: 'Columns, as _columns gives them.'}
  - {name: alias, type: string, description: The alias of a row in the surrounding SQL.}
  - {name: rows, type: any, description: 'Some rows, as SQL.'}
  - {name: condition, type: string, description: A SQL condition.}
- name: _refuse_collations
  description: 'Refuses a collation in the model or a table: a key that is hashed without it and compared with it would be kept twice.'
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
  - {name: table, type: any, description: 'A table whose rows the run keeps, or '''' if there is none.'}
  - {name: problem, type: string, description: Which message to give.}
- name: _row_address
  description: SQL for where the aliased row is stored, which saves finding it by key a second time, or none.
  arguments:
  - {name: rules, type: any, description: 'Settings tied to columns, from _bind.'}
  - {name: alias, type: string, description: The alias of a row in the surrounding SQL.}
- name: _every_partition
  description: A filter that keeps every row of a table and satisfies its require_partition_filter.
  arguments:
  - {name: relation, type: relation, description: A table or view.}
- name: _create_table
  description: A statement that creates a side table, replacing it or leaving an existing one alone.
  arguments:
  - {name: relation, type: relation, description: A table or view.}
  - {name: query, type: string, description: A SELECT.}
  - {name: replace, type: bool, description: Whether to replace a table that exists.}
- name: _as_source
  description: A relation, a CTE's name or a query, with or without its brackets, as something to select from and alias.
  arguments:
  - {name: relation, type: relation, description: A table or view.}
- name: _quote_if_name
  description: Quotes a bare column name, which may be a reserved word, and leaves any other SQL as it is.
  arguments:
  - {name: term, type: string, description: One term of a key or an order.}
- name: _fresh_decision
  description: 'CTEs that decide the tested model''s whole input afresh, ending in `compared`: each row, whether it is expected in the table and whether it is there. A stored row that beats the input counts as expected, since its original may have expired. Returns none while parsing, and before the model is built.'
  arguments:
  - {name: test_name, type: string, description: 'The test''s name, for errors.'}
  - {name: input, type: any, description: The model's input.}
- name: _node_sql
  description: A model's SQL, compiled outside its own run.
  arguments:
  - {name: node, type: any, description: A node of dbt's graph.}
- name: _inline_ref
  description: Stands in for ref() there, and writes an ephemeral model out in place.
  arguments:
  - {name: first, type: string, description: 'A model''s name, or its package when a second is given.'}
  - {name: second, type: string, description: 'A model''s name, when the first is its package.'}
  - {name: version, type: any, description: A model's version.}
  - {name: v, type: any, description: Short for version.}
- name: _report
  description: Prints the run's one line, and hands dbt a response that covers all of its jobs.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
- name: _job_totals
  description: What BigQuery's jobs used, added up.
  arguments:
  - {name: responses, type: 'list[any]', description: The adapter's response to each job.}
- name: _open_run
  description: 'Gathers what every stage needs: the rules, the tables, the state, the mode and the slices to read.'
  arguments:
  - {name: settings, type: any, description: 'Settings, from _settings.'}
- name: _replay_cause
  description: Why the stored rows must be decided again, or none when the state can be trusted.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
- name: _size_cause
  description: The same for a table that has changed size. None if its rows were archived from under a ledger, or some partitions expired.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
- name: _session
  description: Statements wait in a session until a result is needed, because each BigQuery job costs seconds.
  arguments:
  - {name: name, type: string, description: 'The name of the model, table or column concerned.'}
  - {name: relation, type: relation, description: A table or view.}
  - {name: header, type: string, description: SQL that opens each job.}
- name: _send
  description: Sends the queued statements as one job, and returns the rows of the query that ends it.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
  - {name: query, type: string, description: A SELECT.}
- name: _queue_transaction
  description: Queues statements that take effect together or not at all.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
  - {name: statements, type: 'list[string]', description: SQL statements.}
- name: _work
  description: Queues a table or view that lives only as long as the run, and returns it.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
  - {name: purpose, type: string, description: 'What the table is for, which ends its name.'}
  - {name: query, type: string, description: A SELECT.}
  - {name: type, type: string, description: The kind of relation or value.}
- name: _queue_view
  description: Queues a view's DDL. BigQuery refuses it in a script that defines a temporary function, so it goes without the header.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
  - {name: statement, type: string, description: A SQL statement.}
- name: _close
  description: Drops the work tables and sends whatever is still queued.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
  - {name: with_leftovers, type: bool, description: 'Whether to drop what earlier runs left, too.'}
- name: _apply_grants
  description: Applies the model's grants to the table and the live view.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
  - {name: relations, type: 'list[any]', description: The relations that the model has.}
- name: _persist_docs
  description: Writes the model's docs. Column docs carry BigQuery's policy tags, which copies of the rows need as much as the table does.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
- name: _named_relations
  description: The relations that `models` names, also when it is spelled model, relation or relations.
  arguments:
  - {name: operation, type: string, description: 'The operation''s name, for errors.'}
  - {name: models, type: any, description: 'Names of relations, as a list or as text.'}
  - {name: others, type: any, description: The other arguments that were passed.}
- name: _difference_from_checkpoint
  description: How a relation differs from its checkpoint, repeats counted, or none.
  arguments:
  - {name: relation, type: relation, description: A table or view.}
  - {name: ignore, type: 'list[string]', description: Names of columns to leave out.}
- name: _open_cleaning
  description: Checks that a table can be cleaned, and binds the settings to it.
  arguments:
  - {name: relation, type: relation, description: A table or view.}
  - {name: given, type: any, description: Settings as they were typed.}
- name: _cleaning_scope
  description: A filter on the partitions within lookback of the latest one that is not in the future.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
- name: _queue_cleaning
  description: Queues one transaction that judges the rows, keeps those that go in `__removed`, and deletes them. Rows appended meanwhile are outside its snapshot.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
  - {name: judged, type: string, description: A subquery for the rows with their verdicts.}
- name: _find_suspects
  description: Finds the rows of each key that may have one to remove, and leaves them, screened, in `run.suspects`.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
- name: _judged
  description: A query for the suspects, each with the reason to remove it and whether it goes.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
- name: _guess_settings
  description: Fills in the settings that were not given from the names of the columns.
  arguments:
  - {name: settings, type: any, description: 'Settings, from _settings.'}
  - {name: columns, type: 'list[any]', description: 'Columns, as _columns gives them.'}
- name: _profile_facts
  description: Measures a relation's duplicates. Content is compared by its 64-bit hash.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
- name: _loose_text
  description: SQL for text without its letter case and its spaces.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
  - {name: expr, type: string, description: A SQL expression.}
- name: _lateness_bands
  description: The bands of the lateness histogram, each with its upper bound in seconds.
  arguments: []
- name: _profile_report
  description: The profile as text for a terminal.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
  - {name: facts, type: any, description: 'The measurements, from _profile_facts.'}
- name: _resolve_relation
  description: The existing relation that a person means by a model's name, ref(), source(), or [database.]schema.table.
  arguments:
  - {name: operation, type: string, description: 'The operation''s name, for errors.'}
  - {name: typed, type: string, description: A name as it was typed.}
- name: _operation_settings
  description: An operation's settings, refusing those that only a model can use.
  arguments:
  - {name: relation, type: relation, description: A table or view.}
  - {name: given, type: any, description: Settings as they were typed.}
  - {name: usable, type: 'list[string]', description: The settings that apply.}
- name: _queue_build
  description: 'Queues a rebuild or a replay. BigQuery cannot replace tables inside a transaction, so the head is first marked unfinished: after a crash at any later step, the next run decides again from whatever the tables then hold.'
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
- name: _queue_trial
  description: Queues a first build under --empty or --sample. It writes no state, so the next real run reads everything.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
- name: _side_rows
  description: A query for all the rows of a side table after a build.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
  - {name: role, type: string, description: Which of the model's tables.}
- name: _incremental_writes
  description: Statements that apply a batch's changes to the table and its side tables.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
- name: _merge_keys
  description: Statements that delete the rows which leave the table and insert those which enter it.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
- name: _side_writes
  description: Statements that apply a batch's changes to the held rows, the ledger and quarantine.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
- name: _delete_leaving
  description: A statement that deletes from one of the model's tables the rows that leave a place.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
  - {name: role, type: string, description: Which of the model's tables.}
  - {name: place, type: string, description: published or held.}
- name: _insert_entering
  description: A statement that adds to one of the model's tables the rows that enter a place.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
  - {name: role, type: string, description: Which of the model's tables.}
  - {name: place, type: string, description: published or held.}
- name: _replace_partitions
  description: Statements that replace whole each partition which a row enters or leaves.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
- name: _queue_live_view
  description: Queues the live view.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
- name: _live_query
  description: 'The live view''s query: the table as a run would leave it, reading the input from the latest slice already read.'
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
- name: _publish
  description: Writes the table, its side tables, the state and the run's row, cleans up, and returns the relations that the model now has.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
- name: _queue_drop
  description: Queues the removal of a table that the model no longer needs. A view by the live view's name goes only if we made it.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
  - {name: role, type: string, description: Which of the model's tables.}
- name: _read
  description: Copies the rows to decide out of the input, once, and fetches the stored rows that they compete with.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
- name: _drop_published_copies
  description: Narrows the batch to the rows that are not published as they stand. A slice is read whole, and most of it is often old.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
- name: _stored_rivals
  description: A query for the published rows, held rows or ledger entries that share a key with a batch.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
  - {name: batch, type: any, description: 'The rows read from the input, as something to select from.'}
  - {name: holders, type: string, description: A filter on the partitions that hold the batch's keys.}
- name: _key_in_batch
  description: SQL that is true of a stored row whose key has a valid row in the batch. A clash of hashes only fetches a row that keeps its place, and a correlated EXISTS here is five times slower on DuckDB 1.5.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
  - {name: batch, type: any, description: 'The rows read from the input, as something to select from.'}
- name: _stored_source
  description: One of the model's tables as a source of rows, in whatever shape it was last written.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
  - {name: role, type: string, description: Which of the model's tables.}
- name: _recall_everything
  description: Fetches every stored row for a replay, screened by today's rules.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
- name: _recalled
  description: A query for a source's rows, with those marked superseded that the input now gives differently. That is how a fix to the model's SQL reaches old rows. The input's row must have the same key and order, and match in `delivery`.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
  - {name: source, type: any, description: 'A stored table, from _stored_source.'}
  - {name: batch, type: any, description: 'The rows read from the input, as something to select from.'}
  - {name: delivery, type: 'list[any]', description: The further columns in which the input's row must match.}
- name: _in_batch
  description: SQL that is true of a stored row that matches a row of the batch. If the stored rows are `few`, the join holds only the batch's rows that hash as they do.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
  - {name: columns, type: 'list[any]', description: 'Columns, as _columns gives them.'}
  - {name: batch, type: any, description: 'The rows read from the input, as something to select from.'}
  - {name: few, type: any, description: 'The stored rows in question, as the end of a SELECT, or none if they may be many.'}
  - {name: condition, type: string, description: A SQL condition.}
- name: _refuse_lossy_casts
  description: Refuses a change of type that would alter a stored value.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
  - {name: source, type: any, description: 'A stored table, from _stored_source.'}
- name: _refuse_blind_rules
  description: Refuses to judge rows that only the table still has by a column that they never had, where a NULL would pass for their value.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
  - {name: source, type: any, description: 'A stored table, from _stored_source.'}
  - {name: query, type: string, description: A SELECT.}
- name: _slicing
  description: How the input is cut into slices, and what a slice's fingerprint hashes.
  arguments:
  - {name: rules, type: any, description: 'Settings tied to columns, from _bind.'}
- name: _input_rows
  description: The model's rows in some runs of slices, or in all of them, as the end of a SELECT.
  arguments:
  - {name: rules, type: any, description: 'Settings tied to columns, from _bind.'}
  - {name: input, type: any, description: The model's input.}
  - {name: spans, type: 'list[any]', description: 'Runs of buckets, each its first and last number.'}
- name: _first_slice
  description: 'The first slice that a run checks: lookback before the latest slice read, so that a pause leaves no gap.'
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
- name: _survey
  description: Finds the slices whose fingerprint differs from the stored one, and those that have left the input.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
- name: _survey_parts
  description: The runs of slices to survey, each with what to hash there, and the first slice among them. A sweep counts the rows before lookback.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
  - {name: sweep, type: bool, description: Whether this is the day's first run.}
- name: _raw
  description: 'A raw input: the user''s own table if the `raw_tables` variable names one, or else the seed.'
  arguments:
  - {name: name, type: string, description: 'The name of the model, table or column concerned.'}
- name: _payload
  description: SQL for a payload as text, whether its column is STRING, JSON or BYTES. Bytes that are not UTF-8 are kept as base64.
  arguments:
  - {name: expr, type: string, description: A SQL expression.}
- name: _json_text
  description: SQL for a field of some JSON text, as text. NULL if the field is missing or the text is not JSON.
  arguments:
  - {name: expr, type: string, description: A SQL expression.}
  - {name: path, type: string, description: The path of a JSON field.}
- name: _parse
  description: SQL that types some text, or gives NULL. The pattern refuses what a cast would round, or read differently on each engine.
  arguments:
  - {name: expr, type: string, description: A SQL expression.}
  - {name: type, type: string, description: The kind of relation or value.}
- name: _utc_date
  description: SQL for a timestamp's date in UTC, whatever the session's time zone.
  arguments:
  - {name: expr, type: string, description: A SQL expression.}
- name: _find_node
  description: The node that ref() would find.
  arguments:
  - {name: name, type: string, description: 'The name of the model, table or column concerned.'}
  - {name: package, type: string, description: A package's name.}
  - {name: version, type: any, description: A model's version.}
- name: _node_relation
  description: A node's relation, or under --defer the other environment's when this one has not built it.
  arguments:
  - {name: node, type: any, description: A node of dbt's graph.}
- name: _deduplicated_node
  description: The deduplicated model that builds a relation, or none.
  arguments:
  - {name: relation, type: relation, description: A table or view.}
- name: _side_table
  description: A public table beside a model.
  arguments:
  - {name: role, type: string, description: Which of the model's tables.}
  - {name: relation, type: relation, description: A table or view.}
  - {name: type, type: string, description: The kind of relation or value.}
- name: _verdict_columns
  description: Select-list items that say whether a row is a delete, and which checks it fails.
  arguments:
  - {name: rules, type: any, description: 'Settings tied to columns, from _bind.'}
- name: _screen
  description: Sets the invalid rows aside, each once, and marks those that quarantine does not hold yet.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
- name: _was_quarantined
  description: SQL that is true of an invalid row that quarantine held before a build, which may have changed the columns.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
  - {name: payload, type: 'list[any]', description: The columns that tell quarantined rows apart.}
- name: _bind
  description: Ties settings to real columns, which gives the rules that every stage works from.
  arguments:
  - {name: settings, type: any, description: 'Settings, from _settings.'}
  - {name: columns, type: 'list[any]', description: 'Columns, as _columns gives them.'}
  - {name: model_columns, type: 'list[any]', description: The columns that the model selects.}
- name: _find_columns
  description: The columns that a setting names, in any letter case, quoted or not.
  arguments:
  - {name: name, type: string, description: 'The name of the model, table or column concerned.'}
  - {name: setting, type: string, description: 'The setting''s name, for errors.'}
  - {name: typed_names, type: 'list[string]', description: Names as they were typed.}
  - {name: columns, type: 'list[any]', description: 'Columns, as _columns gives them.'}
- name: _order_term
  description: Splits one term of an order into its expression, its direction and where its NULLs go.
  arguments:
  - {name: term, type: string, description: One term of a key or an order.}
- name: _window_clock
  description: The timestamp that `within` measures.
  arguments:
  - {name: name, type: string, description: 'The name of the model, table or column concerned.'}
  - {name: order, type: 'list[any]', description: The terms of the order.}
  - {name: key, type: 'list[any]', description: The key's columns.}
- name: _helper_prefix
  description: 'The prefix of our own columns and aliases, `h` in the SQL: one that no column of the user''s starts with.'
  arguments:
  - {name: columns, type: 'list[any]', description: 'Columns, as _columns gives them.'}
  - {name: prefix, type: string, description: The prefix to try.}
- name: _fail
  description: Stops with a message that names the model, the cause and the remedy.
  arguments:
  - {name: name, type: string, description: 'The name of the model, table or column concerned.'}
  - {name: problem, type: string, description: Which message to give.}
  - {name: details, type: 'list[any]', description: The values that the message names.}
- name: _model_settings
  description: 'A model''s settings: ours from meta.dedup, and the three that are dbt''s own.'
  arguments:
  - {name: node, type: any, description: A node of dbt's graph.}
- name: _settings
  description: Turns settings as people type them into one form, with defaults. Column names are checked later, by _bind.
  arguments:
  - {name: name, type: string, description: 'The name of the model, table or column concerned.'}
  - {name: given, type: any, description: Settings as they were typed.}
- name: _refuse_contradictions
  description: Refuses settings that cannot hold together.
  arguments:
  - {name: settings, type: any, description: 'Settings, from _settings.'}
- name: _evolve_columns
  description: The columns that the table should have, given the model's, its own and on_schema_change.
  arguments:
  - {name: settings, type: any, description: 'Settings, from _settings.'}
  - {name: model_columns, type: 'list[any]', description: The columns that the model selects.}
  - {name: table_columns, type: 'list[any]', description: The columns that the table has.}
- name: _aligned
  description: A select list that gives rows with the available columns the shape of the wanted ones.
  arguments:
  - {name: rules, type: any, description: 'Settings tied to columns, from _bind.'}
  - {name: available, type: 'list[any]', description: The columns that the rows have.}
- name: _list
  description: A list of terms from a list or from text, split at the commas that are outside quotes and brackets.
  arguments:
  - {name: name, type: string, description: 'The name of the model, table or column concerned.'}
  - {name: setting, type: string, description: 'The setting''s name, for errors.'}
  - {name: value, type: any, description: The value.}
- name: _split_terms
  description: Splits SQL at its top-level commas.
  arguments:
  - {name: text, type: string, description: Some SQL.}
- name: _one_name
  description: Exactly one column name.
  arguments:
  - {name: name, type: string, description: 'The name of the model, table or column concerned.'}
  - {name: setting, type: string, description: 'The setting''s name, for errors.'}
  - {name: value, type: any, description: The value.}
- name: _flag
  description: True or false, also as text.
  arguments:
  - {name: name, type: string, description: 'The name of the model, table or column concerned.'}
  - {name: setting, type: string, description: 'The setting''s name, for errors.'}
  - {name: value, type: any, description: The value.}
- name: _choice
  description: One of a setting's fixed words, singular or plural.
  arguments:
  - {name: name, type: string, description: 'The name of the model, table or column concerned.'}
  - {name: setting, type: string, description: 'The setting''s name, for errors.'}
  - {name: value, type: any, description: The value.}
- name: _duration
  description: A length of time, in microseconds.
  arguments:
  - {name: name, type: string, description: 'The name of the model, table or column concerned.'}
  - {name: setting, type: string, description: 'The setting''s name, for errors.'}
  - {name: value, type: any, description: The value.}
- name: _limit
  description: A number of rows or a percentage.
  arguments:
  - {name: name, type: string, description: 'The name of the model, table or column concerned.'}
  - {name: setting, type: string, description: 'The setting''s name, for errors.'}
  - {name: value, type: any, description: The value.}
- name: _predicate
  description: A SQL condition.
  arguments:
  - {name: name, type: string, description: 'The name of the model, table or column concerned.'}
  - {name: setting, type: string, description: 'The setting''s name, for errors.'}
  - {name: value, type: any, description: The value.}
- name: _checks
  description: Checks by name. One without a name is called check_1, check_2 and so on.
  arguments:
  - {name: name, type: string, description: 'The name of the model, table or column concerned.'}
  - {name: setting, type: string, description: 'The setting''s name, for errors.'}
  - {name: value, type: any, description: The value.}
- name: _partitioning
  description: dbt-bigquery's partition_by, or just a column's name for daily partitions.
  arguments:
  - {name: name, type: string, description: 'The name of the model, table or column concerned.'}
  - {name: setting, type: string, description: 'The setting''s name, for errors.'}
  - {name: value, type: any, description: The value.}
- name: _read_head
  description: Reads the state's head row and the table's size.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
- name: _advance_head
  description: Statements that advance the version and fail unless it was the one expected, so that of two overlapping runs one wins. A head that is not `finished` has no signature, which makes the next run decide again.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
  - {name: expected, type: integer, description: The version that the state should have.}
  - {name: finished, type: bool, description: Whether the tables are complete.}
- name: _assertion
  description: A statement that fails the transaction unless a condition over some rows holds.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
  - {name: condition, type: string, description: A SQL condition.}
  - {name: rows, type: any, description: 'Some rows, as SQL.'}
  - {name: message, type: string, description: What the error says.}
- name: _create_state
  description: A statement that creates the state at version 0, or starts it again if it was emptied by hand.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
- name: _record_partitions
  description: Statements that stamp the partitions which some rows enter or leave, for changed_partitions.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
  - {name: rows, type: any, description: 'Some rows, as SQL.'}
- name: _record_every_partition
  description: Statements that stamp every partition after a build, those that it emptied included, unless the grid itself has changed.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
- name: _record_progress
  description: Statements that store the fingerprints of what was read, forget the slices that have gone, and add the run's row.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
- name: _record_run
  description: A statement that adds the run's row to `__runs`.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
  - {name: status, type: string, description: published or rejected.}
- name: _run_row
  description: A query for the run's row.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
  - {name: status, type: string, description: published or rejected.}
- name: _ensure_runs
  description: Queues the creation of `__runs`, if it is missing.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
- name: _started_at
  description: The run's start as a literal.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
- name: _beside
  description: One of the tables that sit beside a model's own.
  arguments:
  - {name: relation, type: relation, description: A table or view.}
  - {name: suffix, type: string, description: What follows the model's name.}
  - {name: type, type: string, description: The kind of relation or value.}
- name: _tables
  description: A model's tables by role, and those of them that exist.
  arguments:
  - {name: relation, type: relation, description: A table or view.}
- name: _refuse_taken_names
  description: Refuses to write or drop a table that another node builds.
  arguments:
  - {name: run, type: any, description: 'The rules, with the run''s tables, state and queued statements.'}
  - {name: settings, type: any, description: 'Settings, from _settings.'}
- name: _added_column
  description: The name of a column that we add to a copy of the model's rows, lengthened if the model has one so named.
  arguments:
  - {name: rules, type: any, description: 'Settings tied to columns, from _bind.'}
  - {name: name, type: string, description: 'The name of the model, table or column concerned.'}
- name: _whole_table
  description: Every row of a table, aliased, as the end of a SELECT.
  arguments:
  - {name: relation, type: relation, description: A table or view.}
  - {name: alias, type: string, description: The alias of a row in the surrounding SQL.}
