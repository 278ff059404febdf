"""dlt's merge, fed Arrow batches from the raw table with a load-time cursor and 3 hours of overlap."""

import sys
import time
from collections.abc import Iterator
from datetime import timedelta
from typing import Any

import dlt
import duckdb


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
    connection.close()


if __name__ == "__main__":
    main(sys.argv[1:])
