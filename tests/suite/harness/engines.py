"""The two warehouses, behind the few calls that tests need."""

import os
import uuid
from datetime import date, datetime
from typing import ClassVar

import duckdb

from .analyzer import Analyzer


class Engine:
    def literal(self, value, type_name):
        if value is None:
            text = "null"
        elif isinstance(value, str):
            text = f"json {self.text(value)}" if type_name == "json" else self.text(value)
        elif isinstance(value, bytes):
            text = f"from_hex('{value.hex()}')"
        else:
            text = f"'{value}'" if isinstance(value, date | datetime | float) else str(value)
        return f"cast({text} as {self.types.get(type_name, type_name)})"

    def table(self, name):
        return f"{self.schema}.{name}"


class DuckDB(Engine):
    name = "duckdb"
    types: ClassVar = {"timestamp": "timestamptz", "datetime": "timestamp", "float64": "double", "bytes": "blob"}
    options: ClassVar = {"autoinstall_known_extensions": False, "threads": 2}

    def __init__(self, folder):
        from dbt.adapters.duckdb.connections import DuckDBConnectionManager

        self.manager = DuckDBConnectionManager
        self.entry_point = (DuckDBConnectionManager, "add_query")
        self.path = folder / "warehouse.duckdb"
        self.schema = "dev"
        self.profile = {"type": "duckdb", "path": str(self.path), "schema": "dev", "config_options": self.options}
        self.connection = None

    def query(self, sql):
        self.connection = self.connection or duckdb.connect(self.path, config=self.options)
        with self.connection.cursor() as cursor:
            return cursor.execute(sql).fetchall()

    def release(self):
        """Lets another process open the file."""
        self.manager.close_all_connections()
        if self.connection:
            self.connection.close()
        self.connection = None

    def reset(self):
        for (schema,) in self.query("select schema_name from duckdb_schemas() where schema_name like 'dev%'"):
            self.query(f"drop schema {schema} cascade")
        self.query("create schema dev")

    def close(self):
        self.release()

    def tables(self):
        return {name for (name,) in self.query("select table_name from information_schema.tables")}

    def columns(self, name):
        return [row[0] for row in self.query(f"describe {self.table(name)}")]

    def quote(self, name):
        return '"' + name.replace('"', '""') + '"'

    def text(self, value):
        return "'" + value.replace("'", "''") + "'"


class BigQuery(Engine):
    """The emulator at `endpoint`, or with none the real project named by SINK_DEDUP_BIGQUERY_PROJECT."""

    name = "bigquery"
    types: ClassVar = {}

    def __init__(self, endpoint):
        from dbt.adapters.bigquery.connections import BigQueryConnectionManager
        from google.auth.credentials import AnonymousCredentials
        from google.cloud import bigquery

        self.entry_point = (BigQueryConnectionManager, "raw_execute")
        self.schema = f"sink_dedup_test_{uuid.uuid4().hex[:8]}"
        self.profile = {"type": "bigquery", "dataset": self.schema, "job_retries": 0}
        if endpoint:
            self.profile |= {"method": "oauth-secrets", "token": "dummy", "project": "local", "api_endpoint": endpoint}
            self.client = bigquery.Client("local", AnonymousCredentials(), client_options={"api_endpoint": endpoint})
        else:
            project = os.environ["SINK_DEDUP_BIGQUERY_PROJECT"]
            location = os.environ.get("SINK_DEDUP_BIGQUERY_LOCATION", "US")
            self.profile |= {"method": "oauth", "project": project, "location": location}
            self.client = bigquery.Client(project, location=location)
        self.analyzer = Analyzer(self.client)

    def query(self, sql):
        self.analyzer.forget()
        return [tuple(row.values()) for row in self.client.query_and_wait(sql, retry=None, job_retry=None)]

    def release(self):
        pass

    def reset(self):
        self.close()
        self.client.create_dataset(self.schema)

    def close(self):
        self.analyzer.forget()
        for dataset in (self.schema, f"{self.schema}_custom"):
            self.client.delete_dataset(dataset, delete_contents=True, not_found_ok=True)

    def tables(self):
        return {table.table_id for table in self.client.list_tables(self.schema)}

    def columns(self, name):
        return [field.name for field in self.describe(name).schema]

    def describe(self, name):
        return self.client.get_table(self.table(name))

    def quote(self, name):
        return f"`{name}`"

    def text(self, value):
        return "'" + value.replace("\\", "\\\\").replace("'", "\\'").replace("\n", "\\n").replace("\r", "\\r") + "'"
