"""Replays keep history that the input has lost, and rebuilds refuse to lose it."""

import pytest

from harness import at
from harness.project import DELETES, bag


def test_a_rebuild_may_not_bring_a_deleted_key_back(project):
    project.model(deleted_when=DELETES)
    project.deliver((1, 2, "D"))
    project.run()
    project.expire()
    project.deliver((1, 1, "a"))
    log = project.run("--full-refresh", ok=False).log
    assert "max_lost" in log and "dedup_replay" in log and "dedup_allow_loss" in log
    project.run()
    assert not project.rows()
    project.run("--full-refresh", dedup_allow_loss=True)
    assert project.rows() == bag([(1, 1, "a")])


def test_max_lost(project):
    limits = {"by_default": None, "one_row": 1, "two_rows": 2, "a_third": "33%", "half": "50%"}
    for name, limit in limits.items():
        project.model(name, max_lost=limit, strategy="rebuild")
    project.deliver((1, 1, "a"), (2, 2, "b"), (3, 1, "a"), (4, 1, "a"))
    project.run()
    project.expire()
    # Key 1 is gone and key 2 has only an older version. A redelivery and a newer version lose nothing.
    project.deliver((2, 1, "a"), (3, 1, "a"), (4, 2, "b"))
    assert project.run(ok=False).failed() == {"by_default", "one_row", "a_third"}
    assert project.rows("half") == project.rows("two_rows") == project.rows("raw")
    assert project.rows("by_default").total() == 4


def test_an_invalid_newer_row_does_not_excuse_a_loss(project):
    project.model(checks={"good": "value != 'bad'"})
    project.load([(1, 1, "a")])
    project.expire()
    project.deliver((1, 2, "bad"))
    assert "max_lost" in project.run("--full-refresh", ok=False).log


def test_a_fix_to_the_sql_reaches_old_rows(project):
    project.model("replayed", checks={"short": "length(value) < 3"})
    project.model("refreshed")
    project.deliver((1, 1, "a"), (2, 1, "b"), (3, 1, " c "), (None, 1, "x"))
    project.run()
    fixed = "id, version, concat(trim(value), 'z') as value, loaded"
    project.model("replayed", fixed, checks={"short": "length(value) < 3"})
    project.model("refreshed", fixed)
    project.run("--full-refresh", "--select", "refreshed")
    assert project.rows("refreshed") == bag([(1, 1, "az"), (2, 1, "bz"), (3, 1, "cz")])

    project.expire("id = 1 or id is null")
    project.run("--select", "replayed", dedup_replay=True)
    assert project.rows("replayed") == bag([(1, 1, "a"), (2, 1, "bz"), (3, 1, "cz")])
    assert project.rows("replayed__quarantine") == bag([(None, 1, "x")])
    assert project.counts("replayed") == {"rows_read": 2, "inserted": 1, "updated": 1}


def test_a_fix_to_a_key_frees_its_row_from_quarantine(project):
    project.model(ignore="value")
    project.deliver((None, 1, "payload"))
    project.run()
    project.model(select="coalesce(id, 7) as id, version, value, loaded", ignore="value")
    project.run(dedup_replay="True")
    assert project.rows() == bag([(7, 1, "payload")])
    assert not project.rows("m__quarantine")


def test_a_changed_rule_applies_to_rows_that_the_input_has_lost(project):
    changes = {
        "new_key": ({}, {"unique_key": "version"}, [(1, 1, "a"), (3, 2, "D")]),
        "new_check": ({}, {"checks": {"not_a": "value != 'a'"}}, [(2, 1, "b"), (3, 2, "D")]),
        "no_check": ({"checks": {"not_a": "value != 'a'"}}, {}, [(1, 1, "a"), (2, 1, "b"), (3, 2, "D")]),
        "new_deletes": ({}, {"deleted_when": DELETES}, [(1, 1, "a"), (2, 1, "b")]),
        "no_deletes": ({"deleted_when": DELETES}, {}, [(1, 1, "a"), (2, 1, "b"), (3, 2, "D")]),
        "new_order": ({}, {"order_by": "version"}, [(1, 1, "a"), (2, 1, "b"), (3, 1, "c")]),
    }
    for name, (before, _, _) in changes.items():
        project.model(name, **before)
    project.deliver((1, 1, "a"), (2, 1, "b"), (3, 2, "D"), (3, 1, "c", at(9)))
    project.run()
    project.expire("value != 'c'")
    for name, (_, after, _) in changes.items():
        project.model(name, **after)
    assert project.run().log.count("decided again") == len(changes)
    assert "decided again" not in project.run().log
    assert {name: project.rows(name) for name in changes} == {name: bag(rows) for name, (*_, rows) in changes.items()}
    assert project.rows("new_check__quarantine") == bag([(1, 1, "a")])
    assert not project.rows("no_check__quarantine")
    assert not {"no_deletes__dedup_held", "new_key__dedup_held"} & project.engine.tables()


def test_an_existing_table_is_adopted_and_a_view_is_replaced(project):
    project.deliver((1, 1, "old"), (1, 2, "kept"), (1, 2, "kept"), (2, 1, "old"), (None, 1, "x"), to="m")
    project.deliver((2, 2, "new"))
    project.sql("create view @was_a_view as select 1 as other")
    project.model()
    project.model("was_a_view")
    project.run()
    assert project.counts() == {"rows_read": 4, "updated": 1, "duplicates": 2, "quarantined": 1}
    project.run()
    assert project.rows() == bag([(1, 2, "kept"), (2, 2, "new")])
    assert project.rows("was_a_view") == bag([(2, 2, "new")])


def test_tables_changed_by_hand_are_loaded_again(project):
    damage = {
        "dropped": "drop table @dropped",
        "truncated": "truncate table @truncated",
        "doubled": "insert into @doubled select * from @doubled",
        "stateless": "drop table @stateless__dedup_state",
        "blank": "delete from @blank__dedup_state where true",
    }
    for name in damage:
        project.model(name, deleted_when=DELETES)
    project.deliver((1, 1, "a"), (2, 2, "D"))
    project.run()
    project.expire("id = 2")
    project.deliver((2, 1, "a", at(1)))
    for statement in damage.values():
        project.sql(statement)
    project.run()
    for name in damage:
        assert project.rows(name) == bag([(1, 1, "a")]), name


@pytest.mark.parametrize("flags", [[], ["--full-refresh"]])
def test_state_of_a_newer_format_is_refused(project, flags):
    project.model()
    project.deliver((1, 1, "a"))
    project.run()
    project.edit_head(format=2)
    project.deliver((2, 1, "a"))
    assert "state format 2, and this release of sink_dedup reads up to 1" in project.run(*flags, ok=False).log
    assert project.rows() == bag([(1, 1, "a")])


def test_an_unasked_replay_without_arrival_times_keeps_what_was_published_and_quarantined(project):
    settings = {"order_by": None, "arrived_at": None, "checks": {"positive": "version > 0"}}
    project.model(select="id, version, value", **settings)
    project.deliver((1, 1, "first"), (1, -1, "bad"))
    project.run()
    project.expire()
    project.deliver((1, 1, "a second"))
    project.model(select="id, version, value, 1 as extra", **settings)
    project.run()
    assert (project.rows(), project.rows("m__quarantine")) == (bag([(1, 1, "first")]), bag([(1, -1, "bad")]))


def test_a_users_own_table_is_never_taken_for_a_side_table(project):
    project.deliver((1, 1, "a"))
    project.sql("create view @m__live as select 7 as mine")
    project.model()
    project.model("clash")
    project.write("models/clash__rejected.sql", "{{ config(materialized='table') }} select 7 as mine")
    for _ in range(2):
        outcome = project.run(ok=False)
        assert outcome.failed() == {"clash"} and "has that name too" in outcome.log
    assert project.rows("m__live", "*") == project.rows("clash__rejected", "*") == bag([(7,)])
