"""A model's own tests run before anyone can read its new rows."""

import pytest

from harness.project import DELETES, bag
from harness.statements import recorded


def accepted(values, **config):
    return {"accepted_values": {"arguments": {"values": values}, "config": config}}


@pytest.mark.parametrize("command", ["run", "build"])
def test_a_failing_test_publishes_nothing_and_the_next_good_run_catches_up(project, command):
    project.model(deleted_when=DELETES)
    project.tests(id=["unique"], value=["not_null"])
    project.deliver((1, 1, "a"), (2, 1, "a"))
    project.dbt(command)
    project.deliver((1, 2, "b"), (2, 2, "D"), (987, 1, None), (None, 1, "x"))
    log = project.dbt(command, ok=False).log
    assert "Test not_null_m_value failed, with 1 failures" in log and "987" in log
    assert project.rows() == bag([(1, 1, "a"), (2, 1, "a")])
    assert not project.rows("m__quarantine")
    assert project.rows("m__rejected", "id, dedup_change") == bag(
        [(1, "update"), (2, "delete"), (987, "insert"), (None, "quarantine")]
    )
    project.deliver((987, 2, "mended"))
    project.dbt(command)
    assert project.rows() == bag([(1, 2, "b"), (987, 2, "mended")])
    assert [run["status"] for run in project.runs()] == ["published", "rejected", "published"]
    assert "m__rejected" not in project.engine.tables()


def test_a_failing_first_build_leaves_no_table_and_a_failing_rebuild_the_old_one(project):
    project.model()
    project.tests(value=["not_null"])
    project.deliver((1, 1, None))
    project.run(ok=False)
    assert project.engine.tables() == {"raw", "m__runs", "m__rejected"}
    project.deliver((1, 2, "a"))
    project.run()
    project.deliver((2, 1, None))
    project.run("--full-refresh", ok=False)
    assert project.rows() == bag([(1, 2, "a")])


def test_a_test_config_means_what_it_means_to_dbt(project):
    tests = {
        "warns": accepted(["a"], severity="WARN"),
        "filtered": accepted(["a"], where="id < 2"),
        "filtered_in": accepted(["a"], where="id = 3"),
        "disabled": accepted(["a"], enabled=False),
        "tolerant": accepted(["a"], error_if=">2", warn_if=">1"),
        "strict": accepted(["a"], error_if=">1"),
        "limited": accepted(["a"], error_if=">1", limit=1),
        "calculated": accepted(["a"], fail_calc="coalesce(sum(n_records), 0)", error_if=">2"),
    }
    for name, test in tests.items():
        project.model(name)
        project.tests(name, value=[test])
    project.deliver((1, 1, "a"), (2, 1, "b"))
    project.run()
    project.deliver((3, 1, "c"), (4, 1, "c"))
    outcome = project.run(ok=False)
    assert outcome.failed() == {"filtered_in", "strict", "calculated"}
    assert "accepted_values_tolerant_value__a warns, with 2 failures" in outcome.log


def test_warn_error_makes_a_warning_reject(project):
    project.model()
    project.tests(value=[accepted(["a"], severity="warn")])
    project.deliver((1, 1, "b"))
    project.run("--warn-error", ok=False)
    assert "m" not in project.engine.tables()


def test_a_new_test_sees_the_old_rows_and_a_proven_one_does_not(project):
    project.model()
    project.tests(id=["unique", "not_null"])
    project.deliver((1, 1, None))
    project.run()
    project.deliver((2, 1, "a"))
    with recorded(project.engine) as scripts:
        project.run()
    assert not any("_candidate" in script for script in scripts)
    project.tests(id=["unique", "not_null"], value=["not_null"])
    assert "not_null_m_value failed" in project.run(ok=False).log


def test_tests_of_every_kind_see_the_table_as_it_would_be(project):
    project.write("models/parent.sql", "select * from {{ ref('grandparent') }}")
    project.write("models/grandparent.sql", "select * from {{ target.schema }}.raw")
    project.write(
        "tests/generic/at_most.sql",
        """{% test at_most(model, column_name, limits) %}
        {% do adapter.get_columns_in_relation(model)[0].name.lower() if execute %}
        select count(*) as n from {{ model }} having sum({{ column_name }}) > {{ limits[0].total }} {% endtest %}""",
    )
    project.write("tests/few.sql", "select n from (select count(*) as n from {{ ref('singular') }}) where n > 1 -- few")
    related = {"relationships": {"arguments": {"to": "ref('grandparent')", "field": "version"}}}
    tests = {
        "singular": {},
        "not_the_key": {"value": ["unique"]},
        "related": {"id": [related]},
        "own": {"version": [{"at_most": {"arguments": {"limits": [{"total": "{{ var('most', 1) }}"}]}}}]},
        "packaged": {"of_model": [{"sink_dedup.row_count": {"arguments": {"max": 1}}}]},
        "listed": {"id": [{"accepted_values": {"arguments": {"values": "{{ var('ids', [1]) }}", "quote": False}}}]},
    }
    for name, given in tests.items():
        project.model(name, sql="select * from {{ ref('parent') }}")
        project.tests(name, **given)
    project.deliver((1, 1, "a"))
    project.run()
    project.deliver((2, 1, "a"))
    outcome = project.run(ok=False)
    assert outcome.failed() == set(tests)
    assert all("was rejected" in outcome.results[name].message for name in tests)


def test_tests_that_cannot_run_first_are_named_and_left_to_dbt_test(project):
    project.model()
    project.write("models/sibling.sql", "select 1 as id")
    project.write("models/inline.sql", "{{ config(materialized='ephemeral') }} select 1 as id")
    project.write("macros/hidden.sql", "{% macro hidden() %} select * from {{ ref('m') }} where false {% endmacro %}")
    project.write("tests/in_a_macro.sql", "{{ hidden() }}")
    project.write("tests/clean.sql", "select * from {{ sink_dedup.quarantine(ref('m')) }}")
    related = [{"relationships": {"arguments": {"to": f"ref('{to}')", "field": "id"}}} for to in ("sibling", "inline")]
    project.tests(of_model=["sink_dedup.matches_rebuild"], id=related)
    project.deliver((1, 1, "a"))
    outcome = project.dbt("build")
    for reason in ("not upstream", "ephemeral model", "inside a macro", "written with the model", "whole input"):
        assert reason in outcome.log
    assert sum(result.status == "pass" for result in outcome.results.values()) == 5


@pytest.mark.only("duckdb", "BigQuery has no transaction around hooks")
def test_a_rejection_rolls_the_pre_hook_back(project):
    project.model()
    project.tests(value=["not_null"])
    project.deliver((1, 1, "a"))
    project.run()
    project.model(pre_hook="update {{ this }} set value = 'hooked'")
    project.deliver((2, 1, None))
    project.run(ok=False)
    assert project.rows() == bag([(1, 1, "a")])
    assert project.rows("m__rejected") == bag([(2, 1, None)])


def test_idioms_that_a_stand_in_for_the_table_could_break(project):
    project.model()
    project.write("tests/qualified.sql", "select m.id from {{ ref('m') }} where m.version < 0")
    project.write("macros/hidden.sql", "{% macro hidden() %} select * from {{ ref('m') }} {% endmacro %}")
    project.write("macros/where.sql", "{% macro get_where_subquery(relation) %} {{ relation }} {% endmacro %}")
    project.write("tests/hinted.sql", "-- depends_on: {{ ref('m') }}\n{{ hidden() }}")
    project.write(
        "tests/catalog.sql", "select 1 from information_schema.tables where table_name = '{{ ref('m').name }}'"
    )
    project.tests(id=[accepted([0], where="__placeholder__")], value=[accepted(["z"], meta={"dedup_gate": False})])
    project.deliver((1, 1, "a"))
    log = project.run().log
    assert all(why in log for why in ("inside a macro", "reads the catalog", "get_where_subquery", "opts out"))
    project.deliver((2, -1, "a"))
    assert "Test qualified failed" in project.run(ok=False).log
