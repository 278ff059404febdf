"""The raw table, shaped as a Pub/Sub BigQuery subscription writes it, and the dead-letter table."""

import base64
import json
from datetime import UTC, datetime
from typing import Any

import apache_beam as beam
import duckdb
from apache_beam.io.gcp.bigquery import WriteToBigQuery
from apache_beam.io.gcp.pubsub import PubsubMessage

ENVELOPE = {"subscription_name": "STRING", "message_id": "STRING", "publish_time": "TIMESTAMP", "attributes": "STRING"}
TABLES = {
    "landed_transactions": ENVELOPE | {"data": "STRING"},
    "dead_letters": ENVELOPE | {"data": "BYTES", "reason": "STRING"},
}
DUCKDB_TYPES = {"STRING": "varchar", "TIMESTAMP": "timestamptz", "BYTES": "blob"}
Row = dict[str, Any]


def envelope(message: PubsubMessage, subscription: str) -> Row:
    return {
        "subscription_name": subscription,
        "message_id": message.message_id,
        "publish_time": (message.publish_time or datetime.now(UTC)).isoformat(),
        "attributes": json.dumps(dict(message.attributes or {}), sort_keys=True),
    }


def landed(message: PubsubMessage, subscription: str) -> Row:
    return envelope(message, subscription) | {"data": message.data.decode()}


def dead_letter(rejected: tuple[PubsubMessage, str], subscription: str) -> Row:
    message, reason = rejected
    return envelope(message, subscription) | {"data": message.data, "reason": reason}


def for_bigquery(row: Row) -> Row:
    return {
        name: base64.b64encode(value).decode() if isinstance(value, bytes) else value for name, value in row.items()
    }


def connect(path: str) -> duckdb.DuckDBPyConnection:
    return duckdb.connect(path, config={"autoinstall_known_extensions": False})


class InsertIntoDuckDB(beam.DoFn):
    """Opens the file for one bundle at a time, because only one process can hold it."""

    def __init__(self, path: str, table: str) -> None:
        self.path, self.table = path, table
        self.rows: list[list[Any]] = []

    def process(self, row: Row) -> None:
        self.rows.append([row[column] for column in TABLES[self.table]])

    def finish_bundle(self) -> None:
        rows, self.rows = self.rows, []
        if rows:
            with connect(self.path) as connection:
                connection.executemany(f"insert into {self.table} values ({', '.join('?' * len(rows[0]))})", rows)


def write(rows: Any, table: str, duckdb_path: str, bigquery_dataset: str | None) -> None:
    if bigquery_dataset:
        schema = ",".join(f"{name}:{type_name}" for name, type_name in TABLES[table].items())
        by_day = {"timePartitioning": {"type": "DAY", "field": "publish_time"}}
        sink = WriteToBigQuery(f"{bigquery_dataset}.{table}", schema=schema, additional_bq_parameters=by_day)
        _ = rows | f"Encode {table}" >> beam.Map(for_bigquery) | f"Write {table}" >> sink
        return
    with connect(duckdb_path) as connection:
        columns = ", ".join(f"{name} {DUCKDB_TYPES[type_name]}" for name, type_name in TABLES[table].items())
        connection.execute(f"create table if not exists {table} ({columns})")
    _ = rows | f"Write {table}" >> beam.ParDo(InsertIntoDuckDB(duckdb_path, table))
