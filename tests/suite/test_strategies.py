from datetime import date

from harness import at
from harness.project import DAILY, DELETES, bag
from harness.statements import recorded

DATED = {"id": "int64", "version": "int64", "value": "string", "day": "date", "loaded": "timestamp"}


def test_partitions_gives_the_same_table_as_merge(project):
    project.create(columns=DATED)
    layouts = {
        "daily": DAILY,
        "yearly": DAILY | {"granularity": "year"},
        "hourly": {"field": "loaded", "data_type": "timestamp", "granularity": "hour"},
        "ranged": {"field": "id", "data_type": "int64", "range": {"start": 2, "end": 5, "interval": 2}},
    }
    project.model("merged", deleted_when=DELETES, partition_by=DAILY)
    for name, layout in layouts.items():
        project.model(name, deleted_when=DELETES, partition_by=layout, strategy="partitions", lookback="2 hours")
    old, new = date(2020, 1, 1), date(2024, 1, 1)
    first = [(1, 1, "a", old), (2, 1, "a", old), (3, 1, "a", None), (4, 1, "a", date(2021, 1, 1)), (6, 1, "a", None)]
    second = [(1, 2, "moved", new), (3, 2, "moved", new), (4, 2, "D", None), (5, 1, "a", date(1900, 1, 1))]
    for rows in (first, second):
        project.deliver(*rows)
        project.run()
    expected = bag([first[1], first[4], second[0], second[1], second[3]])
    for name in ("merged", *layouts):
        assert project.rows(name, "id, version, value, day") == expected, name


def test_a_ledger_never_rewrites_and_refuses_archived_keys(project):
    project.model(strategy="ledger", order_by=None)
    project.tests(id=["unique"], of_model=["sink_dedup.matches_rebuild"])
    project.deliver((1, 1, "first", at(5)), (1, 2, "second", at(6)), (2, 1, "a", at(5)))
    project.run()
    project.sql("delete from @m where id = 2")
    project.deliver((1, 0, "earlier", at(1)), (2, 1, "a", at(7)), (3, 1, "a", at(7)))
    with recorded(project.engine) as scripts:
        project.dbt("build")
    assert project.rows() == bag([(1, 1, "first"), (3, 1, "a")])
    assert project.counts() == {"rows_read": 3, "inserted": 1, "duplicates": 2}
    assert "\ndelete from" not in "".join(scripts).split("\ninsert into")[0]

    project.model(strategy="ledger", order_by=None, checks={"not_first": "value != 'first'"})
    project.run()
    assert project.rows() == bag([(1, 1, "first"), (3, 1, "a")])
    project.expire("id = 2")
    assert "max_lost" in project.run("--full-refresh", ok=False).log
    project.model(strategy="ledger", order_by=None, unique_key="value")
    assert "The ledger holds no value" in project.run(ok=False).log


def test_a_dropped_ledger_table_is_loaded_again(project):
    project.model(strategy="ledger")
    project.deliver((1, 1, "a"))
    project.run()
    project.sql("drop table @m")
    project.run()
    assert project.rows() == bag([(1, 1, "a")])


def test_migrating_an_append_only_model_to_a_ledger(project):
    project.write("models/m.sql", "{{ config(materialized='incremental') }} select * from {{ target.schema }}.raw")
    project.deliver((1, 1, "a"), (1, 1, "a"), (2, 1, "a"))
    project.run()
    project.expire()
    project.deliver((1, 2, "retry"), (3, 1, "a"))

    project.model(strategy="ledger", order_by=None)
    log = project.run(ok=False).log
    assert "holds 1 duplicate rows" in log and "dedupe_table" in log
    project.operation("dedupe_table", relation="m", unique_key="id", arrived_at="loaded", apply=True)
    project.load([], [(2, 2, "retry")])
    assert project.rows() == bag([(1, 1, "a"), (2, 1, "a"), (3, 1, "a")])
