"""Times each tool's first build, its run on a batch and its run on nothing, taking turns."""

import os
import shutil
import statistics
import tempfile
from collections import defaultdict
from pathlib import Path
from typing import Any

from . import data
from .data import Shape
from .process import Timing, dbt, dbt_project
from .tools import COPY, OURS, SOURCES, TOOLS, ours, tuned

Record = dict[str, Any]


def medians(shape: str, case: str, tool: str, timings: list[Timing], equal: bool = True) -> Record:
    """A tool whose table is wrong gets no time."""
    measures = ("nodes", "nodes_without_tests", "process", "megabytes") if equal else ()
    found = {measure: round(statistics.median(getattr(t, measure) for t in timings), 3) for measure in measures}
    return {"shape": shape, "case": case, "tool": tool, "runs": len(timings)} | found


def compare(shape: Shape, tools: list[str], builds: int, runs: int, idle: bool = True) -> list[Record]:
    timings: dict[tuple[str, str], list[Timing]] = defaultdict(list)
    digests = {}
    with tempfile.TemporaryDirectory() as temporary:
        root = Path(temporary)
        folders = {name: root / f"tool{number}" for number, name in enumerate(tools)}
        data.write_history(root / "history.duckdb", shape)
        for name, folder in folders.items():
            TOOLS[name].set_up(folder, shape)

        def measure(case: str, name: str) -> None:
            timings[case, name].append(TOOLS[name].run(folders[name], first=case == "first build"))
            if (case, name) not in digests:
                digests[case, name] = data.digest(folders[name] / "bench.duckdb", TOOLS[name].table, shape)

        for _ in range(builds):
            for name, folder in folders.items():
                shutil.rmtree(folder / "pipelines", ignore_errors=True)
                shutil.copy(root / "history.duckdb", folder / "bench.duckdb")
                os.sync()
                measure("first build", name)
        for folder in folders.values():
            data.add_batch(folder / "bench.duckdb", shape)
            shutil.copytree(folder, folder.with_suffix(".saved"), symlinks=True)
        for _ in range(runs):
            for name, folder in folders.items():
                shutil.rmtree(folder)
                shutil.copytree(folder.with_suffix(".saved"), folder, symlinks=True)
                os.sync()
                measure("1% batch", name)
                if idle:
                    measure("nothing new", name)

    return [
        medians(str(shape), case, name, found, name == COPY or digests[case, name] == digests[case, OURS])
        for (case, name), found in timings.items()
    ]


def large_project(runs: int) -> list[Record]:
    """A tiny table among 1,000 models with 3,000 tests, where finding its tests could cost more than running them."""
    shape = Shape(rows=1000)
    columns = [{"name": "id", "data_tests": ["unique", "not_null"]}, {"name": "city", "data_tests": ["not_null"]}]
    files: dict[str, Any] = {f"models/other_{n}.sql": "select 1 as id, 'a' as city" for n in range(998)}
    names = ["ours", "theirs", *(f"other_{n}" for n in range(998))]
    files |= {"models/ours.sql": ours(["id"]), "models/theirs.sql": tuned(["id"], "delete+insert")}
    files |= {
        "models/sources.yml": SOURCES,
        "models/all.yml": {"models": [{"name": n, "columns": columns} for n in names]},
    }
    timings: dict[str, list[Timing]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        database = folder / "bench.duckdb"
        dbt_project(folder, files, with_package=True)
        data.write_history(database, shape)
        dbt(folder, "run", "--select", "ours theirs")
        data.add_batch(database, shape)
        saved = shutil.copy(database, folder / "saved")
        for _ in range(runs):
            shutil.copy(saved, database)
            for name, tool in {"ours": OURS, "theirs": "dbt delete+insert"}.items():
                timings[tool].append(dbt(folder, "run", "--select", name))
        equal = data.digest(database, "ours", shape) == data.digest(database, "theirs", shape)
    return [medians("1k, among 1,000 models", "1% batch", tool, found, equal) for tool, found in timings.items()]
