"""Times everything else that users call, beside the plain SQL that they would write instead."""

import json
import statistics
import tempfile
from pathlib import Path
from typing import Any

from . import data
from .compare import Record
from .data import Shape
from .process import dbt, dbt_project, node_times
from .tools import RAW, SOURCES, latest, model, ours, tuned

KEY = ["id"]
DAILY = {"field": "created_at", "data_type": "timestamp"}
FIRST = "qualify row_number() over (partition by id order by loaded_at) = 1"
RECENT = "{% if is_incremental() %} where loaded_at > (select max(loaded_at) - interval 3 hour from {{ this }})"
PREVIOUS = "lag(updated_at) over (partition by id order by updated_at)"
GAP = f"qualify coalesce(updated_at - {PREVIOUS} >= interval 10 minute, true)"
DEDUPLICATE = "{{ sink_dedup.deduplicate(source('main', 'raw'), 'id', 'updated_at desc') }}"

# Each feature as we do it, then as plain dbt does. The plain window, a LAG, is wrong for chains.
MODELS = {
    "partitions": (ours(KEY, partition_by=DAILY, strategy="partitions"), tuned(KEY, "delete+insert")),
    "rebuild": (ours(KEY, strategy="rebuild"), model(f"from {RAW} {latest(KEY)}", materialized="table")),
    "no_arrived_at": (ours(KEY, arrived_at=None), model(f"from {RAW} {latest(KEY)}", materialized="table")),
    "ledger": (
        ours(KEY, strategy="ledger", order_by=None),
        model(
            f"from {RAW} {RECENT} and id not in (select id from {{{{ this }}}}) {{% endif %}} {FIRST}",
            materialized="incremental",
        ),
    ),
    "within": (ours(KEY, order_by="updated_at", within="10 minutes"), model(f"from {RAW} {GAP}", materialized="table")),
    "deduplicate": (model(DEDUPLICATE, materialized="table"), model(f"from {RAW} {latest(KEY)}", materialized="table")),
}
FRESH = f"(from {RAW} {latest(KEY)})"
TESTS = {
    "unique_rows": (
        {"columns": ["id", "city"]},
        "select id, city from {{ ref('m') }} group by all having count(*) > 1",
    ),
    "row_count": ({"min": 1}, "select 1 from {{ ref('m') }} having count(*) < 1"),
    "totals_match": (
        {"metric": "price"},
        f"select 1 where (select sum(price) from {{{{ ref('m') }}}}) != (select sum(price) from {FRESH})",
    ),
    "matches_rebuild": (
        {},
        f"with fresh as (select * exclude (loaded_at) from {FRESH}), "
        "kept as (select * exclude (loaded_at) from {{ ref('m') }}) "
        "(from fresh except all from kept) union all (from kept except all from fresh)",
    ),
}
OPERATIONS = {
    "profile": (
        {},
        "select count(*), sum(n - 1), sum(versions - 1) from (select count(*) as n, "
        "count(distinct (product, price, city, updated_at)) as versions from raw group by id)",
    ),
    "dedupe_table": (
        {"order_by": "updated_at desc", "apply": True},
        f"create or replace table plain_copy as from plain_copy {latest(KEY)}",
    ),
}


def project_files() -> dict[str, Any]:
    files: dict[str, Any] = {"models/sources.yml": SOURCES, "models/m.sql": ours(KEY, live=True)}
    for name, (feature, plain) in MODELS.items():
        files |= {f"models/timed/{name}.sql": feature, f"models/timed/plain_{name}.sql": plain}
    files["models/live.sql"] = model("select sum(price) from {{ sink_dedup.live(ref('m')) }}", materialized="table")
    files["models/plain_live.sql"] = model(f"select sum(price) from {FRESH}", materialized="table")
    tests = [{f"sink_dedup.{name}": {"name": name, "arguments": arguments}} for name, (arguments, _) in TESTS.items()]
    files["models/m.yml"] = {"models": [{"name": "m", "data_tests": tests}]}
    files |= {f"tests/plain_{name}.sql": plain for name, (_, plain) in TESTS.items()}
    files["macros/plain.sql"] = "{% macro plain(sql) %}{% do run_query(sql) %}{% endmacro %}"
    return files


def features(rows: int, runs: int) -> list[Record]:
    shape = Shape(rows=rows)
    passes = [time_once(shape) for _ in range(runs)]
    return [
        {"shape": f"features at {shape}", "case": case, "tool": tool, "runs": runs}
        | {"nodes": round(statistics.median(seconds[case][side] for seconds in passes), 3)}
        for case in passes[0]
        for side, tool in enumerate(("sink_dedup", "plain SQL"))
    ]


def time_once(shape: Shape) -> dict[str, tuple[float, float]]:
    """Seconds for each case: ours, then the plain SQL's."""
    seconds = {}
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        database = folder / "bench.duckdb"

        def measure(label: str, *command: str) -> None:
            dbt(folder, *command)
            times = {unique_id.split(".")[2]: seconds for unique_id, seconds in node_times(folder).items()}
            for name in times:
                if f"plain_{name}" in times:
                    seconds[name + label] = times[name], times[f"plain_{name}"]

        dbt_project(folder, project_files(), with_package=True)
        data.write_history(database, shape)
        dbt(folder, "run", "--select", "m", "--exclude", "resource_type:test")
        measure(", first build", "run", "--select", "timed")
        measure("", "test")
        data.add_batch(database, shape)
        measure(", 1% batch", "run", "--select", "timed live plain_live", "--exclude", "deduplicate plain_deduplicate")
        measure(
            ", dedup_replay", "run", "--select", "no_arrived_at plain_no_arrived_at", "--vars", "{dedup_replay: true}"
        )
        for name in MODELS:
            if name != "within" and data.digest(database, name, shape) != data.digest(database, f"plain_{name}", shape):
                raise RuntimeError(f"{name} and its plain SQL give different tables")

        with data.connect(database) as connection:
            connection.execute("create table plain_copy as from raw")
        for name, (arguments, plain) in OPERATIONS.items():
            arguments = {"relation": "main.raw", "unique_key": "id"} | arguments
            seconds[name] = (
                dbt(folder, "run-operation", f"sink_dedup.{name}", "--args", json.dumps(arguments)).nodes,
                dbt(folder, "run-operation", "plain", "--args", json.dumps({"sql": plain})).nodes,
            )
        if data.digest(database, "raw", shape) != data.digest(database, "plain_copy", shape):
            raise RuntimeError("dedupe_table and its plain SQL give different tables")
    return seconds
