import pytest

from harness.project import bag


def test_invalid_rows_are_kept_once_with_their_reasons(project):
    project.model(checks={"positive": "version > 0 -- a comment", "has_value": "length(value) > 0"})
    bad = [(None, 1, "x"), (None, 1, "y"), (1, 2, None), (None, -1, "")]
    project.load([(1, 1, "good"), *bad, *bad], bad)
    assert project.rows() == bag([(1, 1, "good")])
    assert project.rows("m__quarantine", "id, version, value, dedup_reasons") == bag(
        [
            (None, 1, "x", "null_key"),
            (None, 1, "y", "null_key"),
            (1, 2, None, "has_value"),
            (None, -1, "", "has_value,null_key,positive"),
        ]
    )
    assert [run["quarantined"] for run in project.runs()] == [4, 0, 0]


def test_rows_that_differ_only_in_an_ignored_payload_are_both_kept(project):
    project.model(ignore="value")
    project.load([(None, None, "junk 1")], [(None, None, "junk 2")])
    assert project.rows("m__quarantine", "value") == bag([("junk 1",), ("junk 2",)])


def test_max_quarantined_counts_rows_new_to_quarantine(project):
    project.model("by_count", max_quarantined=1)
    project.model("by_share", max_quarantined="50 %")
    project.model("rebuilt", max_quarantined="1", strategy="rebuild")
    project.deliver((1, 1, "a"), (None, 1, "x"))
    project.run()
    project.deliver((None, 1, "x"), (None, 1, "y"))
    project.run()
    project.deliver((2, 1, "a"), (None, 2, "x"), (None, 2, "y"))
    outcome = project.run(ok=False)
    assert outcome.failed() == {"by_count", "by_share", "rebuilt"}
    assert "max_quarantined (50%) failed, with 2 failures" in outcome.log
    for name in outcome.failed():
        assert project.rows(name) == bag([(1, 1, "a")])
        assert project.rows(f"{name}__quarantine").total() == 2


def test_a_share_is_of_the_new_rows_even_when_as_many_old_ones_expire(project):
    project.model(arrived_at=None, max_quarantined="20%")
    project.deliver(*[(key, 1, "a") for key in range(10)])
    project.run()
    project.expire()
    project.deliver(*[(key, 1, "a") for key in range(10, 19)], (None, 1, "a"))
    project.run()
    assert project.rows().total() == 19


@pytest.mark.only("duckdb", "only DuckDB drops reread copies early")
def test_a_row_that_equals_a_published_one_keeps_its_own_verdict(project):
    project.sql("create table @raw (id int, version int, value interval)")
    project.model(arrived_at=None, checks={"in_days": "month(value) = 0"}, deleted_when="id = 2 and month(value) = 1")
    for value in ("30 day", "1 month"):
        project.sql(f"insert into @raw values (1, 1, interval {value}), (2, 1, interval {value})")
        project.run()
    assert project.rows(columns="id") == bag([(1,)])
    assert project.rows("m__quarantine", "id, dedup_reasons") == bag([(1, "in_days")])


@pytest.mark.only("duckdb", "the error's text is the engine's")
def test_an_unfinished_check_is_named(project):
    project.deliver((1, 1, "a"))
    project.model(checks={"is */ positive": "version >"})
    assert "end of check is____positive" in project.run(ok=False).log
