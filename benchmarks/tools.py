"""sink_dedup and its peers, each set up as its best user would."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

from .data import END, LAST_DAY, START, Shape
from .process import ROOT, Timing, dbt, dbt_project, timed, write_files

SOURCES = {"sources": [{"name": "main", "tables": [{"name": "raw", "config": {"event_time": "created_at"}}]}]}
RAW = "{{ source('main', 'raw') }}"


class Tool(Protocol):
    table: str

    def set_up(self, folder: Path, shape: Shape) -> None: ...

    def run(self, folder: Path, first: bool) -> Timing: ...


def latest(key: list[str]) -> str:
    return f"qualify row_number() over (partition by {', '.join(key)} order by updated_at desc) = 1"


def model(sql: str, **config: Any) -> str:
    return f"{{{{ config({', '.join(f'{name}={value!r}' for name, value in config.items())}) }}}}\n{sql}"


def ours(key: list[str], sql: str = f"select * from {RAW}", partition_by: Any = None, **settings: Any) -> str:
    settings = {"order_by": "updated_at desc", "arrived_at": "loaded_at"} | settings
    return model(sql, materialized="deduplicated", unique_key=key, partition_by=partition_by, meta={"dedup": settings})


def tuned(key: list[str], strategy: str) -> str:
    recent = "where loaded_at > (select max(loaded_at) - interval 3 hour from {{ this }})"
    config: dict[str, Any] = {"materialized": "incremental", "incremental_strategy": strategy, "unique_key": key}
    if strategy == "merge":
        config["merge_update_condition"] = "DBT_INTERNAL_SOURCE.updated_at > DBT_INTERNAL_DEST.updated_at"
    else:
        same = " and ".join(f"kept.{column} = raw.{column}" for column in key)
        recent += f" and not exists (from {{{{ this }}}} as kept where {same} and kept.updated_at >= raw.updated_at)"
    return model(
        f"select * from {RAW} as raw {{% if is_incremental() %}} {recent} {{% endif %}} {latest(key)}", **config
    )


@dataclass
class Dbt:
    recipe: str
    environment: str = "dev"
    table: str = "m"

    def set_up(self, folder: Path, shape: Shape) -> None:
        key = shape.key_columns
        batched = {
            "incremental_strategy": "microbatch",
            "event_time": "created_at",
            "batch_size": "day",
            "begin": START,
        }
        sql = {
            "ours": ours(key),
            "merge": tuned(key, "merge"),
            "delete+insert": tuned(key, "delete+insert"),
            "microbatch": model(
                f"select * from {RAW} {latest(key)}", materialized="incremental", lookback=3, **batched
            ),
            "copy": model(
                f"from {RAW} {{% if is_incremental() %}} "
                "where loaded_at > (select max(loaded_at) from {{ this }}) {% endif %}",
                materialized="incremental",
                incremental_strategy="append",
            ),
        }[self.recipe]
        files: dict[str, Any] = {"models/m.sql": sql, "models/sources.yml": SOURCES}
        schema: dict[str, Any] = {"name": "m", "columns": [{"name": "id", "data_tests": ["not_null"]}]}
        if len(key) == 1:
            schema["columns"][0]["data_tests"].append("unique")
        elif self.recipe == "ours":
            schema["data_tests"] = [{"sink_dedup.unique_rows": {"arguments": {"columns": key}}}]
        else:
            files["tests/unique_key.sql"] = (
                f"select {', '.join(key)} from {{{{ ref('m') }}}} group by all having count(*) > 1"
            )
        dbt_project(folder, files | {"models/m.yml": {"models": [schema]}}, self.recipe == "ours", shape.memory_limit)
        dbt(folder, "parse", environment=self.environment)

    def run(self, folder: Path, first: bool) -> Timing:
        command = ["run" if self.recipe in ("ours", "copy") else "build"]
        if self.recipe == "microbatch":
            # The data is in the past, so the batch's day and the three before it are named outright.
            command += ["--event-time-start", START if first else "2026-04-08", "--event-time-end", END]
        return dbt(folder, *command, environment=self.environment)


class SqlMesh:
    table = "clean.m"

    def set_up(self, folder: Path, shape: Shape) -> None:
        key = ", ".join(shape.key_columns)
        columns = [*shape.key_columns, "product", "price", "city", "created_at", "updated_at", "loaded_at"]
        connection = {
            "type": "duckdb",
            "database": "bench.duckdb",
            "connector_config": {"autoinstall_known_extensions": False},
        }
        sql = f"""
            MODEL (
                name clean.m, start '{START}', cron '@daily',
                kind INCREMENTAL_BY_UNIQUE_KEY (unique_key ({key})),
                audits (unique_combination_of_columns(columns := ({key})), not_null(columns := (id)))
            );
            select {", ".join(columns)} from main.raw
            where loaded_at between @start_dt::timestamp - interval 3 hour and @end_dt::timestamp
            {latest(shape.key_columns)}"""
        config = {"gateways": {"local": {"connection": connection}}, "model_defaults": {"dialect": "duckdb"}}
        write_files(
            folder,
            {
                "config.yaml": config,
                "models/m.sql": sql,
                "timed.py": (ROOT / "benchmarks/peers/sqlmesh_timed.py").read_text(),
            },
        )

    def run(self, folder: Path, first: bool) -> Timing:
        command = (
            ["plan", "--auto-apply", "--no-prompts", "--execution-time", LAST_DAY]
            if first
            else ["run", "--end", LAST_DAY]
        )
        return with_reported_time(timed("sqlmesh", ["python", "timed.py", *command], folder))


class Dlt:
    table = "clean.m"

    def set_up(self, folder: Path, shape: Shape) -> None:
        folder.mkdir(exist_ok=True)
        self.key = shape.key_columns

    def run(self, folder: Path, first: bool) -> Timing:
        return with_reported_time(
            timed("dlt", ["python", str(ROOT / "benchmarks/peers/dlt_merge.py"), *self.key], folder)
        )


def with_reported_time(timing: Timing) -> Timing:
    def reported(kind: str) -> float:
        return sum(map(float, re.findall(rf"{kind} seconds: ([\d.]+)", timing.output)))

    timing.nodes_without_tests = reported("node")
    timing.nodes = reported("node") + reported("test")
    return timing


OURS, COPY = "sink_dedup", "plain copy"
TUNED = ["dbt delete+insert", "dbt merge"]
TOOLS: dict[str, Tool] = {
    OURS: Dbt("ours"),
    "dbt merge": Dbt("merge"),
    "dbt delete+insert": Dbt("delete+insert"),
    "dbt microbatch": Dbt("microbatch"),
    COPY: Dbt("copy"),
    "sink_dedup on DuckDB 1.5": Dbt("ours", "duckdb15"),
    "SQLMesh on DuckDB 1.5": SqlMesh(),
    "dlt": Dlt(),
}
