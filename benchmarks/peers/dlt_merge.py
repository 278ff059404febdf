"""dlt's merge, fed Arrow batches from the raw table with a load-time cursor and 3 hours of overlap."""

import sys
import time
from collections.abc import Iterator
from datetime import timedelta
from typing import Any

import dlt
import duckdb


def test(connection: duckdb.DuckDBPyConnection, key: list[str]) -> float:
    """Runs the queries of dbt's unique and not_null, which dlt's merge has no form of, and returns their time."""
    began = time.perf_counter()
    for failing in (f"group by {', '.join(key)} having count(*) > 1", "where id is null"):
        if connection.execute(f"select count(*) from (select 1 from clean.m {failing})").fetchall() != [(0,)]:
            sys.exit(f"A test failed: {failing}")
    return time.perf_counter() - began


def main(key: list[str]) -> None:
    connection = duckdb.connect("bench.duckdb", config={"autoinstall_known_extensions": False})

    def rows() -> Iterator[Any]:
        state = dlt.current.resource_state()
        cursor = connection.cursor()
        since = state["loaded_at"] - timedelta(hours=3) if state else "-infinity"
        ((state["loaded_at"],),) = cursor.execute("select max(loaded_at) from main.raw").fetchall()
        reader: Any = cursor.execute("from main.raw where loaded_at > ?::timestamp", [str(since)]).to_arrow_reader()
        yield from reader

    hints = {"updated_at": {"dedup_sort": "desc"}}
    resource = dlt.resource(rows, name="m", primary_key=key, write_disposition="merge", columns=hints)
    pipeline = dlt.pipeline(
        "bench_pipeline", "pipelines", destination=dlt.destinations.duckdb(connection), dataset_name="clean"
    )
    began = time.perf_counter()
    pipeline.run(resource, loader_file_format="parquet")
    print(f"node seconds: {time.perf_counter() - began:.4f}")
    print(f"test seconds: {test(connection, key):.4f}")
    connection.close()


if __name__ == "__main__":
    main(sys.argv[1:])
