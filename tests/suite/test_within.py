import pytest

from harness import at
from harness.project import bag

READINGS = {"id": "int64", "seen": "timestamp", "loaded": "timestamp"}
WITHIN = {"order_by": "seen", "within": "10 min"}


def readings(key, *seconds):
    return [(key, None if second is None else at(seconds=second)) for second in seconds]


def test_the_window_starts_at_the_kept_row_and_a_late_row_moves_it(project):
    project.create(columns=READINGS)
    project.model(**WITHIN)
    project.model("keyless", unique_key=None, **WITHIN)
    project.tests(of_model=["sink_dedup.matches_rebuild"])
    project.deliver(*readings(1, 0, 400, 800, 1200, 1600, 1600), *readings(2, 0, 599, 600), *readings(3, None, None, 0))
    project.run()
    others = readings(2, 0, 600) + readings(3, None, 0)
    assert project.rows(columns="id, seen") == bag(readings(1, 0, 800, 1600) + others)

    project.expire()
    project.deliver(*readings(1, -300), *readings(2, 1199, 1200))
    project.dbt("build")
    expected = bag(readings(1, -300, 400, 1200) + readings(2, 1200) + others)
    assert project.rows(columns="id, seen") == project.rows("keyless", "id, seen") == expected
    assert project.counts() == {"rows_read": 8, "inserted": 4, "duplicates": 4}
    assert "max_lost" in project.run("--full-refresh", "--select", "m", ok=False).log

    project.model(order_by="seen", within="20 minutes")
    project.run("--select", "m")
    assert project.rows(columns="id, seen", where="id = 1") == bag(readings(1, -300, 1200))


def test_an_unbroken_chain_of_100_000_rows(project):
    project.create(columns=READINGS)
    select = {
        "duckdb": "1, timestamptz '2024-01-01 00:00:00+00' + to_seconds(n * 400), now() from range(100000) as t(n)",
        "bigquery": "1, timestamp_seconds(1704067200 + n * 400), null from unnest(generate_array(0, 1199)) as n",
    }[project.engine.name]
    project.sql(f"insert into @raw select {select}")
    project.model(arrived_at=None, ignore="loaded", **WITHIN)
    project.run()
    # The emulator plans long chains slowly, so its chain is shorter, though past BigQuery's limit on recursion.
    rows = 100_000 if project.engine.name == "duckdb" else 1200
    assert project.rows(columns="id, seen") == bag(readings(1, *range(0, rows * 400, 800)))


@pytest.mark.only("duckdb", "BigQuery has neither nanoseconds nor unsigned integers")
def test_nanoseconds_and_an_unsigned_partition(project):
    stamps = ["00:00:00.000000001", "00:00:00.000000002", "00:06:00", "00:12:00"]
    project.model(
        sql=f"select 5::uinteger as id, ('2024-01-01 ' || unnest({stamps}))::timestamp_ns as seen",
        partition_by={"field": "id", "range": {"start": 10, "end": 20, "interval": 5}},
        arrived_at=None,
        **WITHIN,
    )
    project.run()
    assert project.rows(columns="minute(seen)") == bag([(0,), (12,)])
