import pytest

from harness import at
from harness.project import DELETES, bag
from harness.statements import before_statement

LATEST = {"unique_key": "id", "order_by": "version desc"}
DIRTY = [(1, 1, "a"), (1, 2, "b"), (1, 2, "b"), (2, 1, "a"), (None, 1, "x"), (None, 1, "x"), (None, 1, "y")]
CLEAN = bag([(1, 2, "b"), (2, 1, "a"), (None, 1, "x"), (None, 1, "y")])


def test_dedupe_table_is_a_dry_run_unless_applied(project):
    project.deliver(*DIRTY)
    assert "would remove 3 rows" in project.operation("dedupe_table", relation="RAW", **LATEST).log
    assert project.rows("raw") == bag(DIRTY) and project.engine.tables() == {"raw"}
    relation = project.engine.table("raw")
    for removed in (3, 0):
        assert (
            f"removed {removed} rows" in project.operation("dedupe_table", relation=relation, apply="yes", **LATEST).log
        )
        assert project.rows("raw") == CLEAN
        assert project.rows("raw__removed") == bag(DIRTY) - CLEAN


def test_dedupe_table_takes_the_models_settings(project):
    project.deliver((1, 1, "a"), (1, 2, "D"), (2, 1, "bad"), (3, 1, "a"))
    rules = {"deleted_when": DELETES, "checks": {"good": "value != 'bad'"}}
    project.operation("dedupe_table", relation="raw", apply=True, **LATEST, **rules)
    assert project.rows("raw") == bag([(3, 1, "a")])
    assert project.rows("raw__removed", "id, dedup_reasons") == bag([(1, "duplicate"), (1, "deleted"), (2, "good")])

    project.deliver(*[(1, second, "a", at(seconds=second)) for second in (0, 400, 800)], to="seen")
    project.operation("dedupe_table", relation="seen", unique_key="id", order_by="loaded", within="10m", apply=True)
    assert project.rows("seen", "version") == bag([(0,), (800,)])


def test_dedupe_table_with_a_lookback_keeps_the_tables_properties(project):
    if project.engine.name == "duckdb":
        project.create()
        project.sql("comment on table @raw is 'kept'; create index by_id on @raw (id)")
    else:
        project.create(options="partition by date(loaded) options (description='kept', require_partition_filter=true)")
    old = [(1, 1, "a", at(1)), (1, 1, "a", at(1)), (2, 2, "wins", at(1)), (3, 1, "loses", at(1))]
    project.deliver(*old, (2, 1, "a", at(30)), (3, 2, "a", at(30)), (4, 1, "a", at(29)), (4, 1, "a", at(30)))
    log = project.operation(
        "dedupe_table", relation="raw", arrived_at="loaded", lookback="2 days", apply=True, **LATEST
    ).log
    assert "1 rows before the lookback" in log
    assert project.rows("raw", "*", "loaded is not null") == bag([*old, (3, 2, "a", at(30)), (4, 1, "a", at(29))])
    if project.engine.name == "duckdb":
        assert project.sql("select comment, index_count from duckdb_tables() where table_name = 'raw'") == [("kept", 1)]
    else:
        table = project.engine.describe("raw")
        assert (table.description, table.time_partitioning.field) == ("kept", "loaded")


def test_dedupe_table_keeps_rows_appended_meanwhile(project):
    project.deliver(*DIRTY)
    with before_statement(
        project.engine, lambda _, sql: sql.startswith("delete"), lambda: project.deliver((1, 3, "c"))
    ):
        project.operation("dedupe_table", relation="raw", apply=True, **LATEST)
    assert (1, 3, "c") in project.rows("raw")
    assert project.rows("raw") + project.rows("raw__removed") == bag([*DIRTY, (1, 3, "c")])


def test_dedupe_table_refuses_what_it_should_not_clean(project):
    project.deliver(*DIRTY)
    project.sql("create view @a_view as select * from @raw")
    project.sql("create table @raw__removed as select 1 as a, 2 as b, 3 as c")
    project.model()
    project.run()
    for arguments, message in [
        ({}, "needs a relation"),
        ({"relation": "nothing"}, "is not a model, seed, source or existing table"),
        ({"relation": "a_view"}, "only a table can be cleaned"),
        ({"relation": "ref('m')"}, "is built by the deduplicated materialization"),
        ({"relation": "raw", "unique_key": "idd"}, "not a column"),
        ({"relation": "raw", "key": "id"}, "'key' is not a setting"),
        ({"relation": "raw", "strategy": "ledger"}, "has no meaning for this operation"),
        ({"relation": "raw"}, "has other columns than the table"),
    ]:
        assert message in project.operation("dedupe_table", ok=False, apply=True, **arguments).log
    assert project.rows("raw") == bag(DIRTY)


def test_profile_counts_and_its_settings_work_when_pasted(project):
    columns = {"sku": "string", "version": "int64", "value": "string", "message_id": "string", "loaded_at": "timestamp"}
    project.create(columns=columns)
    project.deliver(
        ("a", 1, "x", "m1", at()),
        ("a", 1, "x", "m2", at(seconds=30)),
        ("a", 2, "y", "m3", at(hours=5)),
        ("a", 2, "z", "m4", at(9)),
        (" A", 1, "w", "m5", at()),
        ("b", 1, "x", "m6", at()),
        (None, 1, "v", "m7", at()),
    )
    log = project.operation("profile", relation="raw", unique_key="sku").log
    report = " ".join(log.split())
    for line in [
        "rows 7 100.0% distinct keys 3 42.9% exact duplicates 1 14.3% same key, other content 2 28.6%",
        "tie on order_by 1 14.3% NULL keys 1",
        "up to 1 minute 1 ########## up to 10 minutes 0 up to 1 hour 0",
        "up to 1 day 1 ########## up to 7 days 0 over 7 days 1",
        "1 keys have several spellings",
        "1 contents appear under more than one key",
    ]:
        assert line in report
    assert project.engine.tables() == {"raw"}

    project.write("models/m.sql", log[log.index("{{") : log.rindex("}}") + 2] + "select * from {{ target.schema }}.raw")
    project.run()
    assert project.rows(columns="sku, value") == bag([("a", "y"), (" A", "w"), ("b", "x")])


@pytest.mark.parametrize(("micros", "warns"), [(0, True), (1, False)])
def test_profile_warns_of_rounded_timestamps_in_the_key(project, micros, warns):
    project.deliver((1, 1, "a", at()), (1, 1, "b", at()), (2, 1, "c", at(microseconds=micros)))
    assert (
        "rounded to the second" in project.operation("profile", relation="raw", unique_key="id, loaded").log
    ) == warns


def test_profile_of_an_empty_table_and_of_a_wrong_key(project):
    project.create()
    assert "Warnings" not in project.operation("profile", relation="raw").log
    assert "not a column" in project.operation("profile", ok=False, relation="raw", unique_key="nope").log


def test_assert_unchanged_catches_a_counter_and_an_append(project):
    project.model()
    project.write("models/appends.sql", "{{ config(materialized='incremental') }} select 1.5 as amount")
    project.write(
        "models/counter.sql",
        "{{ config(materialized='incremental', unique_key='id') }} select 1 as id, "
        "{% if is_incremental() %} (select max(hits) + 1 from {{ this }}) {% else %} 1 {% endif %} as hits",
    )
    project.deliver((1, 1, "a"))
    project.run()
    assert "no checkpoint" in project.operation("assert_unchanged", ok=False, models="m").log
    project.operation("checkpoint", models="m, counter, appends")
    project.run()
    assert "m: unchanged" in project.operation("assert_unchanged", model="m").log
    log = project.operation("assert_unchanged", ok=False, models=["m", "counter", "appends"]).log
    assert "counter: 1 rows gained, 1 rows lost" in log and "appends: 1 rows gained, 0 rows lost" in log
    project.operation("assert_unchanged", models="counter", ignore="Hits")
    project.model(select="*, 1 as extra")
    project.run("--select", "m")
    assert "its columns were" in project.operation("assert_unchanged", ok=False, models="m").log
