"""Compares sink_dedup with its peers. By default: 1M rows, the dbt recipes only."""

import argparse
import json
from collections.abc import Callable
from functools import partial
from pathlib import Path

from . import report
from .compare import Record, compare, large_project
from .data import Shape
from .features import features
from .tools import COPY, OURS, TOOLS, TUNED

GRID = [
    Shape(key="integer"),
    Shape(key="composite"),
    Shape(wide=True),
    Shape(duplicates=0.2),
    Shape(duplicates=0.9),
    Shape(hot_key=True),
    Shape(duplicates=0.2, scattered=True),
    Shape(rows=100_000),
    Shape(rows=1_000_000),
    Shape(rows=50_000_000, memory_limit="2GB"),
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--full", action="store_true", help="every peer, shape and feature; takes about an hour")
    parser.add_argument("--only", nargs="+", help="with --full, the parts to run, by their printed names")
    parser.add_argument(
        "--builds", type=int, default=3, help="first builds, and passes over the features, to take the median of"
    )
    parser.add_argument("--runs", type=int, default=3, help="later runs to take the median of")
    parser.add_argument("--peers", type=int, default=2, help="tuned recipes in the grid: 1 leaves out merge")
    parser.add_argument("--output", type=Path, default=Path("target/bench"), help="folder for the results and chart")
    given = parser.parse_args()

    timed = partial(compare, builds=given.builds, runs=given.runs)
    parts: dict[str, Callable[[], list[Record]]] = {"1M": partial(timed, Shape(rows=1_000_000), [OURS, *TUNED, COPY])}
    if given.full:
        parts = {"10M": partial(timed, Shape(), list(TOOLS))}
        parts |= {str(shape): partial(timed, shape, [OURS, *TUNED[: given.peers]], idle=False) for shape in GRID}
        parts["1k, among 1,000 models"] = partial(large_project, given.runs)
        parts |= {
            f"features at {Shape(rows)}": partial(features, rows, given.builds) for rows in (1_000_000, 10_000_000)
        }
    if unknown := set(given.only or []) - set(parts):
        parser.error(f"no part is named {unknown.pop()!r}. Choose from: {'; '.join(parts)}")

    given.output.mkdir(parents=True, exist_ok=True)
    for name in given.only or parts:
        records = parts[name]()
        print(report.table(records), flush=True)
        (given.output / f"{name}.json").write_text(json.dumps(records, indent=1))
        if name == "10M":
            report.chart(records, given.output / "benchmark.png")


if __name__ == "__main__":
    main()
