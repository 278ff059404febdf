"""Which row wins, however the rows arrive."""

import pytest

from harness import at
from harness.project import DELETES, RAW, bag


def test_the_best_version_wins_within_and_across_runs(project):
    project.model()
    project.load(
        [(1, 1, None), (1, 1, None), (2, 5, "new"), (3, None, "no version"), (4, None, "x"), (5, 1, "a", None)],
        [(2, 3, "old"), (3, None, "no version"), (4, 1, "versioned"), (5, 1, "a", None), (6, 1, "a"), (6, 2, "b")],
    )
    assert project.rows() == bag(
        [(1, 1, None), (2, 5, "new"), (3, None, "no version"), (4, 1, "versioned"), (5, 1, "a"), (6, 2, "b")]
    )
    assert project.engine.columns("m") == list(RAW)
    assert [list(run.values()) for run in project.runs()] == [
        # read, reread, inserted, updated, deleted, duplicates, quarantined, conflicts
        ["published", 6, 0, 5, 0, 0, 1, 0, 0],
        ["published", 7, 1, 1, 1, 0, 4, 0, 0],
        ["published", 0, 0, 0, 0, 0, 0, 0, 0],
    ]


def test_null_key_parts_match_each_other(project):
    project.create(columns={"a": "string", "b": "string", "version": "int64", "loaded": "timestamp"})
    project.model(unique_key=["a", "b"])
    project.load([("a", None, 1), (None, "a", 1)], [("a", None, 2), (None, None, 1)])
    assert project.rows(columns="a, b, version") == bag([("a", None, 2), (None, "a", 1)])
    assert project.rows("m__quarantine", "version, dedup_reasons") == bag([(1, "null_key")])


def test_content_settles_a_tie_in_any_order_or_split(project):
    project.model()
    project.deliver((1, 1, "x"), (1, 1, "y"), (2, 1, "y"), (2, 1, "x"), (2, 1, "y"), (3, 1, "x"), (4, 1, "y"))
    assert "2 conflicts" in project.run().log
    project.load([(3, 1, "y"), (4, 1, "x")])
    assert project.rows() == bag((key, 1, "x") for key in (1, 2, 3, 4))
    assert [run["conflicts"] for run in project.runs()] == [2, 2, 0]


def test_order_columns_compare_as_a_tuple(project):
    project.create(columns={"id": "int64", "txn": "int64", "position": "int64", "loaded": "timestamp"})
    project.model(order_by=["txn desc", "position desc"])
    project.load([(1, 8, 7), (2, 9, 4)], [(1, 9, 4), (2, 8, 7)])
    assert project.rows(columns="id, txn, position") == bag([(1, 9, 4), (2, 9, 4)])


def test_a_redelivery_changes_no_byte_and_the_earliest_arrival_stays(project):
    project.create(columns={"id": "int64", "version": "int64", "message": "string", "loaded": "timestamp"})
    project.model(ignore="message")
    project.load([(1, 1, "m5", at(5)), (2, 1, "m5", at(5))], [(1, 1, "m1", at(6)), (2, 1, "m9", at(4))])
    assert project.rows(columns="id, message, loaded") == bag([(1, "m5", at(5)), (2, "m9", at(4))])
    assert sum(run["conflicts"] for run in project.runs()) == 0


def test_defaults_for_key_and_order(project):
    project.model("whole_row", unique_key=None, order_by=None)
    project.model("earliest", order_by=None)
    project.model("first_published", order_by=None, arrived_at=None)
    project.load(
        [(1, 2, "b", at(5)), (None, None, None, at(5))], [(1, 1, "a", at(4)), (1, 2, "b", at(6)), (1, 0, "c", at(7))]
    )
    assert project.rows("whole_row") == bag([(1, 2, "b"), (1, 1, "a"), (1, 0, "c"), (None, None, None)])
    assert project.rows("earliest") == bag([(1, 1, "a")])
    assert project.rows("first_published") == bag([(1, 2, "b")])


def test_a_delete_outlives_older_versions_and_yields_to_newer(project):
    project.model(deleted_when=DELETES, checks={"not_d": "value != 'D'"})
    project.load(
        [(1, 1, "a"), (2, 1, "a"), (3, 1, "a"), (4, 2, "D")],
        [(1, 2, "D"), (2, 2, "D"), (3, 1, "D"), (4, 1, "a")],
        [(1, 1, "a"), (2, 3, "back")],
    )
    assert project.rows() == bag([(2, 3, "back")])
    assert not project.rows("m__quarantine")
    assert [run["deleted"] for run in project.runs()] == [1, 3, 0, 0]


def test_a_delete_with_no_payload_and_a_sequence_within_one_timestamp(project):
    columns = {
        "id": "int64",
        "ts": "timestamp",
        "seq": "int64",
        "op": "string",
        "value": "string",
        "loaded": "timestamp",
    }
    project.create(columns=columns)
    project.model(order_by="ts desc, seq desc", deleted_when="op = 'd'", checks={"has_value": "value is not null"})
    project.load(
        [(1, at(), 3, "c", "last"), (2, at(), 1, "c", "a")],
        [(1, at(), 2, "d", None), (1, at(), 1, "c", "first"), (2, at(), 2, "d", None)],
    )
    assert project.rows(columns="id, value") == bag([(1, "last")])
    assert not project.rows("m__quarantine", "id")


def test_a_first_run_that_publishes_nothing(project):
    firsts = {"empty": [], "invalid": [(None, 1, "a")], "deletes": [(9, 1, "D")]}
    for name, rows in firsts.items():
        project.deliver(*rows, to=f"raw_{name}")
        project.model(name, source=f"raw_{name}", deleted_when=DELETES)
    project.run()
    for name in firsts:
        assert not project.rows(name)
        project.deliver((1, 1, "good"), to=f"raw_{name}")
    project.load([])
    for name in firsts:
        assert project.rows(name) == bag([(1, 1, "good")])


def test_awkward_names_and_values(project):
    names = ["order", "group", "unit price", "Zoë", "_dedup_rank", "_dedup_xorigin", "dedup_reasons", "m", "fate"]
    project.create(columns=dict.fromkeys(names, "string") | {"loaded": "timestamp"})
    quote = project.engine.quote
    project.model(
        unique_key="ORDER",
        order_by="Unit Price DESC, zoë",
        arrived_at=" Loaded ",
        checks={"it's {odd}": f"{quote('group')} != 'bad'"},
    )
    hostile = "{{ 1/0 }} '; drop table m; -- \\"
    rest = ("z", "r", "o", "d", "m", hostile)
    project.load([("k", "g", "1", *rest)], [("k", "g", "2", *rest), ("j", "bad", "1", *rest)])
    assert project.rows(columns=", ".join(map(quote, names[:-2])) + ", fate") == bag(
        [("k", "g", "2", *rest[:4], hostile)]
    )
    assert project.rows("m__quarantine", "dedup_reasons, dedup_reasons_") == bag([("d", "it's {odd}")])


@pytest.mark.only("duckdb", "rowid is DuckDB's name for a row's address")
def test_a_column_named_rowid(project):
    project.model(select="*, 7 as rowid")
    project.load([(1, 1, "a"), (2, 1, "a")], [(1, 2, "b")])
    assert project.rows() == bag([(1, 2, "b"), (2, 1, "a")])


def test_every_type_works_as_content(project):
    exotic = {
        "duckdb": "{'a': value} as s, to_json(value) as j, encode(value) as b, 'nan'::double as nan, 1.5::float as f",
        "bigquery": "struct(value as a) as s, to_json(value) as j, cast(value as bytes) as b, "
        "cast('nan' as float64) as nan, 1.5 as f, st_geogpoint(1, version) as g",
    }[project.engine.name]
    select = f"*, [version, 2] as list, cast(version as numeric) as n, {exotic}"
    project.model("keyed", select, checks={"good": "value != 'bad'"})
    project.model("keyless", select, unique_key=None, order_by=None)
    project.load([(1, 1, "a"), (1, 1, "a"), (2, 1, "bad")], [(1, 1, "a"), (1, 2, "b"), (2, 1, "bad")])
    assert project.rows("keyed", "id, s.a") == bag([(1, "b")])
    assert project.rows("keyed__quarantine") == bag([(2, 1, "bad")])
    assert project.rows("keyless") == bag([(1, 1, "a"), (1, 2, "b"), (2, 1, "bad")])


def test_a_reread_copy_of_the_first_row_is_no_conflict(project):
    project.model(order_by=None, arrived_at=None, ignore="loaded")
    project.deliver((1, 1, "b"))
    project.run()
    project.deliver((1, 1, "a"), (1, 1, "b"))
    project.run()
    assert project.rows() == bag([(1, 1, "b")])
    assert project.counts()["conflicts"] == 1


@pytest.mark.only("duckdb", "only DuckDB tells rivals by a short hash")
def test_keys_whose_short_hashes_clash_stay_apart(project):
    (a, b), (c, d), (e, f) = project.sql(
        "select min(id), max(id) from range(400000) as ids(id) group by hash(id) >> 32 having count(*) = 2 limit 3"
    )
    project.model(deleted_when=DELETES)
    project.tests(id=["unique"])
    project.load(
        [(a, 1, "old"), (b, 2, "b"), (c, 2, "c")],
        [(a, 2, "new"), (d, 1, "d"), (e, 2, "D"), (f, 1, "f")],
    )
    assert project.rows() == bag([(a, 2, "new"), (b, 2, "b"), (c, 2, "c"), (d, 1, "d"), (f, 1, "f")])
