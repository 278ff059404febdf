"""The suite must notice when a mechanism is broken on purpose."""

import os
import shutil
import subprocess
import sys

import pytest

from harness import ROOT

pytestmark = [pytest.mark.slow, pytest.mark.only("duckdb", "the broken macros are shared by both engines")]
SABOTAGE = {
    "ranking: NULLs win": ("decide/ranking.sql", "(term.nulls or 'last')", "'first'", "test_ranking.py"),
    "ranking: arrival settles ties": (
        "decide/ranking.sql",
        "(content + rules.arrival",
        "(rules.arrival + content",
        "test_ranking.py",
    ),
    "gate: failures pass": ("audit/audit.sql", "{% if failed %}", "{% if false %}", "test_gate.py"),
    "gate: new tests see new rows only": (
        "audit/model_tests.sql",
        "run.head.verdicts.get(signature) and ",
        "",
        "test_gate.py -k new_test",
    ),
    "tombstones: not consulted": (
        "read/read.sql",
        "['table'] + run.side_tables[1:]",
        "['table']",
        "test_ranking.py -k delete",
    ),
    "slices: counts only": ("read/survey.sql", " or found.detail != known.detail", "", "test_reading.py -k as_many"),
    "version guard: always passes": (
        "state/head.sql",
        "'max(number) = '",
        "'max(number) * 0 <= '",
        "test_faults.py -k stale",
    ),
}


@pytest.mark.parametrize("name", SABOTAGE)
def test_the_suite_fails(tmp_path, name):
    file, right, wrong, tests = SABOTAGE[name]
    package = tmp_path / "package"
    shutil.copytree(ROOT / "macros", package / "macros")
    shutil.copy(ROOT / "dbt_project.yml", package)
    source = (package / "macros" / file).read_text()
    assert source.count(right) == 1
    (package / "macros" / file).write_text(source.replace(right, wrong))

    command = [sys.executable, "-m", "pytest", "-x", "--basetemp", tmp_path / "run", *f"tests/suite/{tests}".split()]
    done = subprocess.run(
        command, cwd=ROOT, env=os.environ | {"SINK_DEDUP_PACKAGE": str(package)}, capture_output=True, text=True
    )
    assert "1 failed" in done.stdout and "Compilation Error" not in done.stdout, done.stdout
