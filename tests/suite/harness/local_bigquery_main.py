"""Runs local-bigquery 0.3.2 offline, in its own environment, mending where it differs from BigQuery for dbt."""

import sysconfig
from pathlib import Path

import duckdb
from local_bigquery import cli
from local_bigquery.jobs import query

unmended_execute = query.execute


def execute(*args, **kwargs):
    """BigQuery names the new table as a CREATE TABLE AS job's destination, and dbt reads it."""
    statistics, children, destination = unmended_execute(*args, **kwargs)
    if statistics.statementType == "CREATE_TABLE_AS_SELECT" and destination is None:
        destination = statistics.ddlTargetTable
    return statistics, children, destination


if __name__ == "__main__":
    # Installed from their wheels, signatures checked, so that the emulator has nothing to download.
    for extension in Path(sysconfig.get_path("purelib")).glob("duckdb_extension_*/**/*.duckdb_extension"):
        duckdb.execute(f"force install '{extension}'")
    query.execute = execute
    cli.main()
