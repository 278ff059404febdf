"""Whatever goes wrong, readers see the old table or the new one, and the next run gives the right one."""

import itertools
import os
import random
import shutil
import time
from dataclasses import dataclass, field

import pytest

from harness import at
from harness.project import DAILY, DELETES, bag
from harness.statements import before_statement, recorded, split

DATED = "*, cast(loaded as date) as day"
FIRST = [(1, 1, "a"), (2, 1, "a"), (3, 2, "D"), (4, 1, "bad"), (5, 1, "a")]
SECOND = [(1, 2, "b"), (2, 2, "D"), (3, 1, "a"), (6, 1, "a"), (7, 1, "bad")]
GOOD = {"good": "value != 'bad'"}
STRATEGIES = {
    "merge": {"deleted_when": DELETES, "live": True},
    "partitions": {"deleted_when": DELETES, "strategy": "partitions"},
    "rebuild": {"deleted_when": DELETES, "strategy": "rebuild"},
    "ledger": {"strategy": "ledger"},
    "within": {"order_by": "loaded", "within": "10 minutes"},
}
PHASES = ["first build", "incremental", "schema change", "full refresh"]
pytestmark = pytest.mark.slow
EVERY_STATEMENT = "SINK_DEDUP_EVERY_FAULT" in os.environ


@dataclass
class Scenario:
    """A project brought to the moment before one run, and a way back to that moment."""

    project: object
    flags: list = field(default_factory=list)

    def prepare(self, strategy, phase):
        project, settings = self.project, {"partition_by": DAILY, "checks": GOOD} | STRATEGIES[strategy]
        project.model(select=DATED, **settings)
        project.deliver(*FIRST)
        if phase != "first build":
            project.run()
        if phase == "schema change":
            # The input has lost these rows, and the new check moves one into quarantine and one out of it.
            project.expire("id in (3, 4, 5)" if strategy != "rebuild" else "false")
            project.model(select=f"{DATED}, 1 as extra", **settings | {"checks": {"good": "id != 5"}})
        project.deliver(*SECOND)
        self.flags = ["--full-refresh"] * (phase == "full refresh")
        self.save()

    def save(self):
        engine = self.project.engine
        self.saved = {name for name in engine.tables() if name.startswith(("m", "raw")) and name != "m__live"}
        for name in self.saved:
            self.project.sql(f"create table @saved_{name} as select * from @{name}")

    def restore(self):
        project = self.project
        for name in self.tables() - self.saved:
            project.sql(f"drop {'view' if name.endswith(('__live', '_candidate')) else 'table'} @{name}")
        for name in self.saved:
            layout = "partition by day" if name == "m" and project.engine.name == "bigquery" else ""
            project.sql(f"create or replace table @{name} {layout} as select * from @saved_{name}")

    def tables(self):
        return {name for name in self.project.engine.tables() if not name.startswith("saved_")}

    def table(self, name="m"):
        return self.project.rows(name) if name in self.tables() else None

    def everything(self):
        return self.tables(), self.table(), self.table("m__quarantine"), self.table("m__dedup_held")


def fault_points(project, scripts):
    """Every statement. On the slow emulator, by default, only those after a write that outlasts a failure."""
    statements = [statement for script in scripts for statement in split(script, project.engine.name)]
    if project.engine.name == "duckdb" or EVERY_STATEMENT:
        return range(len(statements))
    lasting = ("create", "alter", "commit")
    return [
        number + 1
        for number, statement in enumerate(statements[:-1])
        if statement.startswith(lasting)
        and "__dedup_work_" not in statement.split(" as")[0]
        and " temp " not in statement
    ]


@pytest.mark.parametrize(("strategy", "phase"), list(itertools.product(STRATEGIES, PHASES)))
def test_a_failure_at_any_statement(project, strategy, phase):
    routine = phase == "incremental" or strategy == "merge" or (strategy, phase) == ("ledger", "first build")
    if project.engine.name == "bigquery" and not routine and not EVERY_STATEMENT:
        pytest.skip("slow on the emulator: `make test-long` runs it")
    scenario = Scenario(project)
    scenario.prepare(strategy, phase)
    old = scenario.table()
    with recorded(project.engine) as scripts:
        project.run(*scenario.flags)
    right = scenario.everything()
    assert right[1] != old

    # A ledger keeps what it has published, so only another full refresh gives a full refresh's table.
    again = scenario.flags if strategy == "ledger" else []
    # Where a fault leaves no trace, the next fault can follow at once, and one good run at the end proves them all.
    scenario.restore()
    untouched = scenario.everything()
    for point in fault_points(project, scripts):
        with before_statement(project.engine, lambda number, _, point=point: number == point) as reached:
            assert "injected fault" in project.run(*scenario.flags, ok=False).log
        assert scenario.table() in (old, right[1]), reached
        if project.engine.name == "bigquery" or scenario.everything() != untouched:
            project.run(*again)
            assert scenario.everything() == right, reached
            scenario.restore()
    project.run(*again)
    assert scenario.everything() == right


def test_a_failure_at_any_statement_of_dedupe_table(project):
    dirty, arguments = (
        [(1, 1, "a"), (1, 1, "a"), (1, 2, "b"), (2, 1, "a")],
        {"unique_key": "id", "order_by": "version desc"},
    )
    clean = bag(dirty[2:])
    project.deliver(*dirty)
    for point in itertools.count():
        with before_statement(project.engine, lambda number, _, point=point: number == point) as reached:
            project.operation("dedupe_table", ok=None, relation="raw", apply=True, **arguments)
        removed = project.rows("raw__removed") if "raw__removed" in project.engine.tables() else bag([])
        assert (project.rows("raw"), removed) in [(bag(dirty), bag([])), (clean, bag(dirty[:2]))], reached
        if not reached:
            break
    assert point > 5 and project.rows("raw") == clean
    assert project.engine.tables() == {"raw", "raw__removed"}


@pytest.mark.parametrize("phase", ["first build", "incremental"])
def test_a_row_that_lands_between_any_two_statements_is_not_skipped(project, phase):
    project.model()
    project.deliver((0, 1, "a", at()))
    if phase == "incremental":
        project.run()
    landed = itertools.count(1)

    def land():
        project.deliver((next(landed), 1, "a", at()))

    # One run takes a row before each of its statements, into the very slice that it is reading.
    land()
    with before_statement(project.engine, lambda *_: True, land, every=True) as reached:
        project.run()
    assert len(reached) > 10 and project.rows() != project.rows("raw")
    project.run()
    assert project.rows() == project.rows("raw")


@pytest.mark.parametrize(
    ("strategy", "phase"),
    [("merge", "incremental"), ("ledger", "incremental"), ("merge", "first build"), ("rebuild", "incremental")],
)
def test_of_two_overlapping_runs_one_wins(project, strategy, phase):
    scenario = Scenario(project)
    scenario.prepare(strategy, phase)
    with recorded(project.engine) as scripts:
        project.run()
    right = scenario.everything()
    scenario.restore()

    def rival():
        if project.engine.name == "bigquery":
            assert project.spawn("run", "--target-path", "rival").wait() == 0
        else:
            # A second process cannot open the file, so the recorded run is played on a second connection.
            work = [script for script in scripts if script.strip().upper() not in ("BEGIN", "COMMIT")]
            project.engine.query(";\n".join(["begin", *work, "commit"]))

    marker = "create table if not exists" if phase == "first build" else "update"
    if project.engine.name == "duckdb" and (phase == "first build" or strategy == "rebuild"):
        marker = "create or replace table"
    with before_statement(project.engine, lambda _, sql: sql.startswith(marker), rival):
        outcome = project.run(ok=False)
    assert any(cause in outcome.log.lower() for cause in ("another run published first", "conflict"))
    assert scenario.table() == right[1]
    assert len(project.runs()) == 1 + (phase != "first build")
    project.run()
    assert scenario.everything() == right


def test_a_stale_run_sent_again_doubles_nothing(project):
    project.model(strategy="ledger")
    project.deliver((1, 1, "a"))
    project.run()
    project.deliver((2, 1, "a"))
    with recorded(project.engine) as scripts:
        project.run()
    with pytest.raises(Exception, match="another run published first"):
        project.engine.query(";\n".join(scripts))
    assert project.rows() == project.rows("raw") and len(project.runs()) == 2


@pytest.mark.only("duckdb", "a BigQuery job goes on when dbt dies, which the failures above cover")
@pytest.mark.parametrize("flags", [[], ["--full-refresh"]])
def test_killing_dbt_at_random_moments(project, flags):
    def land(version, first):
        stamp = f"timestamptz '2024-01-01' + to_seconds(n + {version} * 10000000)"
        project.sql(
            f"insert into @raw select n, {version}, md5(n::text), {stamp} from range({first}, {first + 500_000}) t(n)"
        )

    def summary():
        return project.sql("select count(*), count(distinct id), sum(version) from @m")

    def start():
        process = project.spawn("run", *flags)
        assert any("START" in line for line in process.stdout)
        return process

    project.create()
    project.model()
    land(1, 0)
    project.run()
    land(2, 250_000)
    old, new = summary(), [(750_000, 750_000, 1_250_000)]
    project.engine.release()
    saved = shutil.copy(project.engine.path, project.folder / "saved.duckdb")
    process, began = start(), time.monotonic()
    assert any("Finished running" in line for line in process.stdout)
    seconds = time.monotonic() - began
    process.communicate()

    rng, seen = random.Random(len(flags)), []
    for third in range(3):
        project.engine.release()
        shutil.copy(saved, project.engine.path)
        process = start()
        time.sleep(seconds * (third + rng.random()) / 3)
        process.kill()
        process.communicate()
        seen.append(summary())
        assert seen[-1] in (old, new)
        project.run()
        assert summary() == new
        assert project.engine.tables() == {"raw", "m", "m__runs", "m__quarantine", "m__dedup_state"}
    assert old in seen
