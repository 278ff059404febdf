"""After each run, the table is what one pass over every row ever delivered would give.

Histories are independent, with keys and days of their own, and several share a table so that one dbt run advances all.
SINK_DEDUP_HISTORIES sets how many each variant gets, for the long mode.
"""

import os
import random

import pytest
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st

from harness import at, oracle
from harness.oracle import Row
from harness.project import DELETES, bag

HISTORIES_A_TABLE = 60 if "SINK_DEDUP_HISTORIES" in os.environ else 20
RUNS = 4
COLUMNS = dict(zip(Row._fields, ("int64", "int64", "int64", "string", "timestamp", "timestamp"), strict=True))
BY_HOUR = {"field": "seen", "data_type": "timestamp", "granularity": "hour"}
VARIANTS = {
    "merge": (oracle.latest, {"deleted_when": DELETES}),
    "partitions": (oracle.latest, {"deleted_when": DELETES, "strategy": "partitions", "partition_by": BY_HOUR}),
    "by_content": (
        oracle.latest,
        {"deleted_when": DELETES, "arrived_at": None, "ignore": "loaded", "partition_by": BY_HOUR},
    ),
    "rebuild": (oracle.latest, {"deleted_when": DELETES, "strategy": "rebuild"}),
    "ledger": (oracle.first_published, {"order_by": None, "strategy": "ledger"}),
    "keyless": (oracle.distinct, {"unique_key": None, "order_by": None}),
    "within": (oracle.windowed, {"order_by": "seen", "within": "10 minutes"}),
    "within_partitions": (
        oracle.windowed,
        {"order_by": "seen", "within": "10m", "strategy": "partitions", "partition_by": BY_HOUR},
    ),
}


def random_history(rng, number):
    """A delivery for each run. Values come from small sets, so that repeats and ties are common."""

    def maybe(value, odds=0.1):
        return None if rng.random() < odds else value

    events = [
        (
            maybe(number),
            maybe(rng.randint(1, 2), 0.2),
            maybe(rng.randint(1, 3)),
            rng.choice(["a", "a", "b", "c", "D", "D", "bad", None]),
            maybe(at(number, minutes=50, seconds=rng.randrange(0, 2400, 200))),
        )
        for _ in range(rng.randint(1, 12))
    ]
    # A row's seconds name its run: a new row never carries the very stamp of one that expires as it lands.
    return [
        [
            Row(*rng.choice(events), maybe(at(number, hours=rng.randint(0, 3), seconds=run), 0.05))
            for _ in range(rng.randint(0, 6))
        ]
        for run in range(RUNS)
    ]


@pytest.mark.parametrize("variant", VARIANTS)
def test_any_history_gives_the_oracles_table(shared_project, variant):
    project = shared_project
    expected_table, config = VARIANTS[variant]
    histories = int(os.environ.get("SINK_DEDUP_HISTORIES", 40 if project.engine.name == "duckdb" else 20))
    # Without arrived_at, which of two copies stays is settled by an ignored column, and a slice's fingerprint omits it.
    width = len(COLUMNS) - (variant == "by_content")
    columns = ", ".join(list(COLUMNS)[:width])

    @seed(variant)
    @settings(
        max_examples=-(-histories // HISTORIES_A_TABLE),
        deadline=None,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(st.integers(0, 2**63))
    def check(history_seed):
        rng = random.Random(f"{variant} {history_seed}")
        project.reset()
        project.create(columns=COLUMNS)
        project.model(**{"unique_key": "history, id", "checks": {"good": "coalesce(value, '') != 'bad'"}} | config)
        deliveries = []
        for run in zip(*(random_history(rng, number) for number in range(HISTORIES_A_TABLE)), strict=True):
            if deliveries and variant != "rebuild":
                project.expire(f"mod(coalesce(history, 0) + coalesce(version, 0), {rng.randint(1, 4)}) = 0")
            deliveries.append([row for rows in run for row in rows])
            project.deliver(*rng.sample(deliveries[-1], len(deliveries[-1])))
            project.run()
            assert project.rows(columns=columns) == bag(row[:width] for row in expected_table(deliveries))

        project.run()
        assert project.rows(columns=columns) == bag(row[:width] for row in expected_table(deliveries))
        if variant not in ("keyless", "by_content"):
            invalid = {(*row[:-1], oracle.reasons(row)) for rows in deliveries for row in rows if oracle.reasons(row)}
            assert project.rows("m__quarantine", ", ".join(Row._fields[:-1]) + ", dedup_reasons") == bag(invalid)
        assert all(run["status"] == "published" for run in project.runs())

    check()
