"""Runs a tool's own command line and measures it."""

import json
import os
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

ROOT = Path(__file__).parents[1]
QUIET = {
    "DO_NOT_TRACK": "1",
    "DBT_SEND_ANONYMOUS_USAGE_STATS": "false",
    "SQLMESH__DISABLE_ANONYMIZED_ANALYTICS": "true",
    "RUNTIME__DLTHUB_TELEMETRY": "false",
}
# A child's peak memory starts at its parent's, so a small process stands between this one and the tool.
LAUNCHER = """
import resource, subprocess, sys, time
began = time.perf_counter()
subprocess.run(sys.argv[1:], check=True)
print("", time.perf_counter() - began, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


@dataclass
class Timing:
    process: float
    megabytes: float
    output: str
    nodes: float = 0
    nodes_without_tests: float = 0


def timed(environment: str, command: Sequence[str], folder: Path) -> Timing:
    program = ROOT / ".tools" / environment / "bin" / command[0]
    launcher = [sys.executable, "-S", "-c", LAUNCHER, str(program), *command[1:]]
    done = subprocess.run(launcher, cwd=folder, env=os.environ | QUIET, capture_output=True, text=True)
    if done.returncode:
        raise RuntimeError(f"{' '.join(command)} failed:\n{done.stdout[-3000:]}{done.stderr[-3000:]}")
    seconds, kilobytes = map(float, done.stdout.split()[-2:])
    return Timing(seconds, kilobytes / 1024, done.stdout)


def write_files(folder: Path, files: dict[str, Any]) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content if isinstance(content, str) else yaml.safe_dump(content))


def dbt_project(folder: Path, files: dict[str, Any], with_package: bool, memory_limit: str | None = None) -> None:
    options = {"autoinstall_known_extensions": False} | ({"memory_limit": memory_limit} if memory_limit else {})
    target = {"type": "duckdb", "path": "bench.duckdb", "config_options": options}
    profile = {"bench": {"target": "local", "outputs": {"local": target}}}
    write_files(folder, {"dbt_project.yml": {"name": "bench", "profile": "bench"}, "profiles.yml": profile} | files)
    if with_package:
        write_files(folder, {"packages.yml": {"packages": [{"local": str(ROOT)}]}})
        (folder / "dbt_packages").mkdir()
        (folder / "dbt_packages/sink_dedup").symlink_to(ROOT)


def node_times(folder: Path) -> dict[str, float]:
    results = json.loads((folder / "target/run_results.json").read_text())["results"]
    return {result["unique_id"]: result["execution_time"] for result in results}


def dbt(folder: Path, *command: str, environment: str = "dev") -> Timing:
    timing = timed(environment, ["dbt", *command], folder)
    nodes = node_times(folder) if command[0] != "parse" else {}
    timing.nodes = sum(nodes.values())
    timing.nodes_without_tests = sum(seconds for name, seconds in nodes.items() if not name.startswith("test."))
    return timing
