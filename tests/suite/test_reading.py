"""No row is skipped, whenever it lands and however it is stamped."""

from datetime import UTC, date, datetime

import pytest

from harness import at
from harness.project import DAILY, RAW, bag
from harness.statements import recorded


def test_rows_that_a_watermark_would_lose(project):
    project.model()
    project.model("bounded", lookback="3 days")
    future, never = datetime(2099, 1, 1, tzinfo=UTC), datetime(9999, 12, 31, tzinfo=UTC)
    project.load(
        [(1, 1, "first", at(10)), (2, 1, "future", future), (3, 1, "undated", None)],
        [(4, 1, "same stamp", at(10)), (5, 1, "committed late", at(9)), (6, 1, "today", datetime.now(UTC))],
        [(7, 1, "sentinel", never), (8, 1, "undated", None), (9, 1, "long ago", datetime(1900, 1, 1, tzinfo=UTC))],
    )
    assert project.rows(columns="id") == project.rows("bounded", "id") == project.rows("raw", "id")


def test_only_changed_slices_are_read_and_vanished_ones_are_forgotten(project):
    project.model()
    project.deliver((1, 1, "a", at(1)), (2, 1, "a", at(2)), (3, 1, "a", at(3)))
    project.run()
    project.expire("id = 1")
    project.deliver((4, 1, "a", at(3, minutes=5)))
    project.run()
    assert project.counts() == {"rows_read": 2, "reread": 1, "inserted": 1}
    assert project.rows(columns="id") == bag([(1,), (2,), (3,), (4,)])
    assert project.rows("m__dedup_state", "row_count", "kind = 'slice'") == bag([(1,), (2,)])


def test_a_slice_that_loses_as_many_rows_as_it_gains(project):
    project.model()
    project.deliver((1, 1, "a", at()), (1, 1, "a", at()), (2, 1, "a", None))
    project.run()
    project.expire()
    # A pair of equal hashes would cancel out under XOR, and every NULL stamp hashes alike.
    project.load([(3, 1, "a", at(minutes=1)), (3, 1, "a", at(minutes=1)), (4, 1, "a", None)])
    assert project.rows(columns="id") == bag([(1,), (2,), (3,), (4,)])


def test_slices_by_content_see_a_row_changed_in_place(project):
    project.create(columns={"id": "int64", "version": "int64", "value": "string", "day": "date"})
    project.model("by_date", arrived_at="day")
    project.model("by_partition", arrived_at=None, partition_by=DAILY)
    project.model("whole", arrived_at=None)
    project.deliver((1, 1, "a", date(2024, 1, 1)), (2, 1, "a", date(2024, 1, 5)), (3, 1, "a", None))
    project.run()
    project.sql("update @raw set version = 2, value = 'b' where id != 2")
    project.run()
    for name, rows_read in {"by_date": 2, "by_partition": 2, "whole": 3}.items():
        assert project.rows(name) == bag([(1, 2, "b"), (2, 1, "a"), (3, 2, "b")])
        assert project.counts(name)["rows_read"] == rows_read


def test_lookback_leaves_no_gap_after_a_pause_and_never_bounds_the_match(project):
    project.model(select="*, cast(loaded as date) as day", lookback="1 day", partition_by=DAILY)
    project.load(
        [(1, 1, "a", at(1)), (2, 1, "a", at(1))], [(3, 1, "a", at(2)), (1, 1, "a", at(40)), (2, 2, "b", at(40))]
    )
    assert project.rows() == bag([(1, 1, "a"), (2, 2, "b"), (3, 1, "a")])


def test_a_row_stamped_before_the_lookback_waits_for_the_daily_sweep(project):
    models = {"by_arrival": {}, "by_content": {"arrived_at": None, "partition_by": DAILY}}
    for name, settings in models.items():
        project.model(name, "*, cast(loaded as date) as day", lookback="2 Days", **settings)
    project.deliver((1, 1, "a", at(1)), (2, 1, "a", at(30)))
    project.run()
    project.deliver((3, 1, "a", at(1)), (4, 1, "a", at(29)))
    for name in models:
        project.edit_head(name, swept_at=int(datetime.now(UTC).timestamp() * 1e6))
    project.run()
    for name in models:
        assert project.rows(name, "id") == bag([(1,), (2,), (4,)])
        project.edit_head(name, swept_at=0)
    project.run()
    for name in models:
        assert project.rows(name) == project.rows("raw")


@pytest.mark.only("duckdb", "a BigQuery job has no session time zone unless its script sets one")
def test_the_session_time_zone_and_a_clock_change_make_no_difference(project):
    # Clocks in New York went back at 06:00 UTC, so both rows read 01:30 there.
    first, second = at(307, hours=5, minutes=30), at(307, hours=6, minutes=30)
    project.deliver()
    for zone, rows in [
        ("America/New_York", [(1, 1, "a", first), (2, 1, "a", second)]),
        ("Asia/Kathmandu", []),
        ("Pacific/Kiritimati", [(1, 2, "b", second), (3, 1, "a", at(304, minutes=-1))]),
    ]:
        for name, unit in {"m": "hour", "monthly": "month"}.items():
            partition = {"field": "loaded", "data_type": "timestamp", "granularity": unit}
            project.model(name, sql_header=f"set timezone = '{zone}';", partition_by=partition, strategy="partitions")
        project.deliver(*rows)
        project.run()
    assert project.rows() == project.rows("monthly") == bag([(1, 2, "b"), (2, 1, "a"), (3, 1, "a")])
    assert [run["rows_read"] for run in project.runs()] == [2, 0, 3]
    logged = project.rows("monthly__dedup_state", "detail", "kind = 'partition'")
    assert logged == bag([("2024-10-01",), ("2024-11-01",)])


@pytest.mark.only("duckdb", "BigQuery has no infinite timestamps and reads no files")
def test_files_and_infinite_timestamps(project, tmp_path):
    header = ",".join(RAW) + "\n"
    project.model(sql=f"select * from read_csv('{tmp_path}/*.csv')")
    (tmp_path / "1.csv").write_text(header + "1,1,a,2024-01-01 00:00:00\n")
    project.run()
    (tmp_path / "2.csv").write_text(header + "1,2,b,2024-01-02 00:00:00\n2,1,a,infinity\n")
    project.run()
    assert project.rows() == bag([(1, 2, "b"), (2, 1, "a")])


def test_a_run_with_nothing_new_leaves_the_table_alone(project):
    project.model()
    project.deliver((1, 1, "a"))
    project.run()
    with recorded(project.engine) as scripts:
        outcome = project.run()
    assert "m: 0 read: 0 reread, 0 inserted, 0 updated, 0 deleted, 0 duplicates" in outcome.log
    assert not any("_batch" in script for script in scripts)
