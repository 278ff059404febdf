"""Runs local-bigquery 0.3.2 offline, in its own environment, mending where it differs from BigQuery for dbt."""

import sysconfig
from pathlib import Path

import duckdb
from local_bigquery import cli
from local_bigquery.catalog import ddl, metadata, tables
from local_bigquery.engine import database
from local_bigquery.jobs import query
from sqlglot import exp

unmended_execute = query.execute


def execute(*args, **kwargs):
    """BigQuery names the new table as a CREATE TABLE AS job's destination, and dbt reads it."""
    statistics, children, destination = unmended_execute(*args, **kwargs)
    if statistics.statementType == "CREATE_TABLE_AS_SELECT" and destination is None:
        destination = statistics.ddlTargetTable
    return statistics, children, destination


def remember_lookups():
    """Most of the emulator's time goes on looking the same table up again. This keeps the answers until it changes."""
    answers = {}
    fetch, run_write, apply_ddl, columns = database.fetch, database.execute, ddl.apply, tables.columns

    def remembered(question, path, ask):
        if len(path) < 3 or not path[2] or path[1] == tables.RESULTS:
            return ask()
        known = answers.setdefault(path[2], {})
        # A table that is missing now may be created by the next step of this very statement.
        if (question, *path) not in known or ("duckdb_tables" in question and not known[question, *path]):
            known[question, *path] = ask()
        return known[question, *path]

    def forget(text):
        for table in list(answers):
            if table in text or "SCHEMA" in text or "datasets" in text:
                answers.pop(table, None)

    def write(sql, params=None):
        run_write(sql, params)
        if "emulator.jobs" not in sql:
            forget(f"{sql} {params}")

    def apply(tree, *args):
        forget(" ".join(table.name for table in tree.find_all(exp.Table)))
        apply_ddl(tree, *args)

    database.fetch = metadata.fetch = lambda sql, params=None: remembered(sql, params or [], lambda: fetch(sql, params))
    database.execute = metadata.execute = write
    tables.columns = lambda *path: remembered("columns", path, lambda: columns(*path))
    ddl.apply = apply


def keep_projects_in_memory():
    """A plain in-memory catalog has the same transactions as the emulator's DuckLake files, at half the time."""

    def attach(connection, project):
        connection.execute(f"set threads = 1; attach if not exists ':memory:' as {database.quote(project)}")
        database._attached.add(project)

    database._attach = attach
    database.projects = lambda: sorted(database._attached)


if __name__ == "__main__":
    # Installed from their wheels, signatures checked, so that the emulator has nothing to download.
    for extension in Path(sysconfig.get_path("purelib")).glob("duckdb_extension_*/**/*.duckdb_extension"):
        duckdb.execute(f"force install '{extension}'")
    query.execute = execute
    remember_lookups()
    keep_projects_in_memory()
    cli.main()
