"""What dbt users expect of any materialization, on first and later runs."""

import pytest

from harness import at
from harness.project import RAW, bag

TWO_RUNS = ([(1, 1, "a")], [(1, 2, "b"), (2, 1, "a")])
EXPECTED = bag([(1, 2, "b"), (2, 1, "a")])


def test_header_hooks_alias_schema_versions_and_an_ephemeral_parent(project):
    project.create("calls", {"hook": "string", "seen": "int64"})
    header = {"duckdb": "create temp macro one() as 1;", "bigquery": "create temp function one() as (1);"}
    project.write("models/parent.sql", "{{ config(materialized='ephemeral') }} select * from {{ target.schema }}.raw")
    project.model("headed", "*, one() as one", sql_header=header[project.engine.name], checks={"c": "one() = 1"})
    project.model(
        "hooked",
        pre_hook="insert into {{ target.schema }}.calls values ('pre', null)",
        post_hook="insert into {{ target.schema }}.calls select 'post', count(*) from {{ this }}",
    )
    project.model("moved", alias="renamed", schema="custom", sql="select * from {{ ref('parent') }} -- a comment")
    project.model("versioned_v1", "id, version, value, loaded")
    project.model("versioned_v2", "*, 2 as generation")
    versioned = {"name": "versioned", "latest_version": 2, "versions": [{"v": 1}, {"v": 2}]}
    versioned["columns"] = [{"name": "value", "data_tests": ["not_null"]}]
    moved = {"name": "moved", "data_tests": ["sink_dedup.matches_rebuild"]}
    project.write("models/schema.yml", {"models": [versioned, moved]})
    project.write("tests/old.sql", "select * from {{ ref('versioned', v=1) }} where value = 'bad'")
    for rows in TWO_RUNS:
        project.deliver(*rows)
        project.dbt("build")

    for name in ("headed", "hooked", "versioned_v1", "versioned_v2"):
        assert project.rows(name) == EXPECTED
    assert bag(project.sql(f"select id, version, value from {project.engine.schema}_custom.renamed")) == EXPECTED
    assert project.rows("calls", "hook, seen") == bag([("pre", None), ("post", 1), ("pre", None), ("post", 2)])
    project.deliver((3, 1, "bad"))
    project.run("--select", "versioned", ok=False)
    assert project.rows("versioned_v1") == EXPECTED != project.rows("versioned_v2")


def test_a_contract_and_docs(project):
    columns = [{"name": name, "data_type": project.engine.types.get(type_, type_)} for name, type_ in RAW.items()]
    columns[2] |= {"description": "It's the value", "constraints": [{"type": "not_null"}]}
    project.write("models/m.yml", {"models": [{"name": "m", "description": "Kept rows", "columns": columns[::-1]}]})
    config = {"contract": {"enforced": True}, "on_schema_change": "append_new_columns"}
    project.model(persist_docs={"relation": True, "columns": True}, **config)
    project.load(*TWO_RUNS)
    assert project.rows() == EXPECTED
    if project.engine.name == "duckdb":
        assert project.sql("select comment from duckdb_tables() where table_name = 'm'") == [("Kept rows",)]
        assert ("It's the value",) in project.sql("select comment from duckdb_columns() where table_name = 'm'")
    else:
        assert project.engine.describe("m").description == "Kept rows"
        for name in ("m", "m__quarantine"):
            assert "It's the value" in [field.description for field in project.engine.describe(name).schema]

    project.deliver((1, 3, None))
    project.run(ok=False)
    project.model(select="*, 1 as extra", **config)
    assert "enforced contract" in project.run(ok=False).log
    assert project.rows() == EXPECTED


@pytest.mark.only("duckdb", "indexes and enforced keys are DuckDB's")
def test_indexes_a_primary_key_and_grants(project):
    columns = [{"name": name, "data_type": project.engine.types.get(type_, type_)} for name, type_ in RAW.items()]
    columns[0]["constraints"] = [{"type": "primary_key"}]
    project.write("models/m.yml", {"models": [{"name": "m", "columns": columns}]})
    project.model(contract={"enforced": True}, indexes=[{"columns": ["value"]}], grants={"select": ["reader"]})
    project.load(*TWO_RUNS)
    project.run("--full-refresh")
    assert project.rows() == EXPECTED
    assert project.sql("select count(*) from duckdb_indexes() where table_name = 'm'") == [(1,)]


def test_full_refresh_false_is_honoured(project):
    project.model(full_refresh=False)
    project.deliver((1, 1, "a"))
    project.run()
    project.expire()
    project.run("--full-refresh", dedup_allow_loss=True)
    assert project.rows() == bag([(1, 1, "a")])


@pytest.mark.parametrize("flags", [["--empty"], ["--sample", "{'start': '2024-01-01', 'end': '2024-01-03'}"]])
def test_empty_and_sample_never_touch_what_exists(project, flags):
    project.write("models/parent.sql", "{{ config(event_time='loaded') }} select * from {{ target.schema }}.raw")
    project.model(sql="select * from {{ ref('parent') }}")
    project.tests(of_model=[{"sink_dedup.row_count": {"arguments": {"min": 2}}}])
    project.deliver((1, 1, "a", at(1)), (2, 1, "a", at(9)))
    project.run(*flags)
    assert project.engine.columns("m") == list(RAW)
    assert project.rows() == bag([] if "--empty" in flags else [(1, 1, "a")])
    project.run()
    state = project.rows("m__dedup_state", "*")
    project.run(*flags, "--full-refresh")
    assert project.rows() == project.rows("raw")
    assert project.rows("m__dedup_state", "*") == state


def test_several_models_on_four_threads(project):
    names = [f"m{number}" for number in range(4)]
    for number, name in enumerate(names):
        project.model(name, f"*, {number} as number")
        project.tests(name, loaded=[{"not_null": {"config": {"where": "id > 0"}}}])
    for rows in TWO_RUNS:
        project.deliver(*rows)
        project.run("--threads", "4")
    for number, name in enumerate(names):
        assert project.rows(name, where=f"number = {number}") == EXPECTED


def test_is_incremental_is_warned_about(project):
    project.model(sql="select * from {{ target.schema }}.raw {% if is_incremental() %} where false {% endif %}")
    project.deliver((1, 1, "a"))
    assert "is_incremental() is always false here" in project.run().log


@pytest.mark.only("duckdb", "dbt runs a unit test itself, with no SQL of ours")
def test_a_unit_test_sees_the_models_select(project):
    project.write("models/parent.sql", "select * from {{ target.schema }}.raw")
    project.model(sql="select id, version, upper(value) as value, loaded from {{ ref('parent') }}")
    given = [{"input": "ref('parent')", "rows": [{"id": 1, "value": "a"}]}]
    unit_test = {"name": "shouts", "model": "m", "given": given, "expect": {"rows": [{"value": "A"}]}}
    project.write("models/m.yml", {"unit_tests": [unit_test]})
    project.deliver((1, 1, "b"))
    assert project.dbt("build").results["shouts"].status == "pass"


def test_a_contract_added_later_is_checked_on_an_incremental_run(project):
    project.model()
    project.deliver((1, 1, "a"))
    project.run()
    project.deliver((2, 1, "a"))
    project.write("models/m.yml", {"models": [{"name": "m", "columns": [{"name": "id", "data_type": "date"}]}]})
    project.model(contract={"enforced": True})
    assert "enforced contract" in project.run(ok=False).log
