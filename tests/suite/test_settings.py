import pytest

from harness.project import DAILY, DELETES, bag

WITHIN = {"within": "10 minutes", "order_by": "loaded", "arrived_at": None}
MISTAKES = [
    ({"order": "version"}, "'order' is not a setting here. Use one of: unique_key, order_by"),
    ({"strategy": "upsert"}, "strategy is 'upsert'. Use one of: merge, partitions, rebuild, ledger"),
    ({"on_schema_change": "drop"}, "on_schema_change is 'drop'"),
    ({"unique_key": "idd"}, "unique_key names 'idd', which is not a column. Use one of: id, version"),
    ({"unique_key": "id; drop table raw"}, "which is not a column"),
    ({"order_by": "version + 1 desc"}, "select it as a column first"),
    ({"order_by": "version desc nulls first"}, "a NULL always loses"),
    ({"order_by": 3}, "order_by is 3. Give a column name or a list"),
    ({"arrived_at": "loaded, version"}, "arrived_at needs exactly one column"),
    ({"ignore": "id"}, "id is part of unique_key"),
    ({"ignore": "id, version, value", "unique_key": None}, "Every column is ignored"),
    ({"lookback": 3}, "lookback is 3. Give a positive number and a unit"),
    ({"lookback": "1 month"}, "a unit of fixed length"),
    ({"lookback": "5 ms"}, "a unit of fixed length"),
    ({"lookback": "0 days"}, "a positive number"),
    ({"lookback": "1 day", "arrived_at": None}, "lookback needs a date or timestamp"),
    ({"lookback": "1 day", "strategy": "rebuild"}, "lookback cannot be combined with strategy: rebuild"),
    ({"max_lost": 0.05}, "a percentage with its sign"),
    ({"max_quarantined": -1}, "max_quarantined is -1"),
    ({"live": "maybe"}, "Use true or false"),
    ({"live": True, "arrived_at": None}, "live needs a date or timestamp as arrived_at"),
    ({"checks": {"a,b": "true"}}, "A check cannot be named 'a,b'"),
    ({"checks": {"a": 1}}, "Give a SQL condition as text"),
    ({"deleted_when": DELETES, "order_by": None}, "deleted_when needs order_by"),
    ({"deleted_when": DELETES, "unique_key": None}, "deleted_when needs unique_key"),
    ({"deleted_when": DELETES, "strategy": "ledger"}, "deleted_when cannot be combined with strategy: ledger"),
    ({"strategy": "partitions"}, "strategy: partitions needs partition_by"),
    ({"partition_by": DAILY | {"field": "value"}}, "partition_by cannot cut value"),
    ({"partition_by": {"field": "id", "range": {"start": 0}}}, "range that is incomplete"),
    ({"partition_by": {"field": "loaded", "time_ingestion_partitioning": True}}, "cannot have 'time_ingestion"),
    (WITHIN | {"order_by": "loaded desc"}, "within needs an ascending timestamp"),
    (WITHIN | {"order_by": "version"}, "within needs an ascending timestamp"),
    (WITHIN | {"unique_key": "id, loaded"}, "cannot also be the timestamp that within measures"),
    (WITHIN | {"deleted_when": DELETES}, "within cannot be combined with deleted_when"),
    (WITHIN | {"strategy": "ledger"}, "within cannot be combined with strategy: ledger"),
]


def test_a_mistake_fails_the_first_run_with_its_cause(project):
    project.deliver((1, 1, "a"))
    for number, (settings, _) in enumerate(MISTAKES):
        project.model(f"m{number}", **settings)
    results = project.run(ok=False).results
    for number, (_, message) in enumerate(MISTAKES):
        assert f"sink_dedup: m{number}: " in results[f"m{number}"].message
        assert message in results[f"m{number}"].message
    assert {name for name in project.engine.tables() if "__dedup_work_" not in name} == {"raw"}


@pytest.mark.only("duckdb", "no SQL is sent")
@pytest.mark.parametrize(
    ("config", "message"),
    [
        ("order_by='version desc'", "'order_by' has no effect where it is"),
        ("meta={'order_by': 'version desc'}", "'order_by' has no effect where it is"),
        ("meta={'dedup': 'version desc'}", "meta.dedup must be a mapping"),
        ("meta={'dedup': {'unique_key': 'value'}}", "'unique_key' is given twice"),
    ],
)
def test_a_misplaced_setting_is_not_ignored(project, config, message):
    project.write("models/m.sql", f"{{{{ config(materialized='deduplicated', unique_key='id', {config}) }}}} select 1")
    assert message in project.run(ok=False).log


def test_settings_work_as_people_type_them(project):
    typed = {
        "Order By": ['"VERSION"  Descending NULLS LAST'],
        "arrived-at": ["Loaded"],
        "Strategy": " Partition ",
        "Check": "value != 'bad'",
        "ignored": [],
        "LOOKBACK": "1.5w",
        "live": "No",
        "max_lost": "1,000",
    }
    project.model(unique_key=" ID ,", order_by=None, arrived_at=None, partition_by="LOADED", **typed)
    project.load([(1, 1, "a")], [(1, 2, "b"), (1, 3, "bad")])
    assert project.rows() == bag([(1, 2, "b")])
    assert project.rows("m__quarantine", "dedup_reasons") == bag([("check_1",)])
