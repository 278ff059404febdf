from datetime import UTC, datetime

from harness.project import DELETES


def named(test, name, **arguments):
    return {f"sink_dedup.{test}": {"name": name, "arguments": arguments}}


def test_unique_rows_and_row_count(project):
    project.deliver((1, None, "a"), (1, None, "b"), (2, 1, "a"), (2, 2, "a"))
    project.write("models/m.sql", "select * from {{ target.schema }}.raw")
    project.write("models/half.sql", "select * from {{ target.schema }}.raw where id = 1")
    half = "ref('half')"
    tests = [
        named("unique_rows", "fails_on_null_parts", columns=["id", "version"]),
        named("unique_rows", "three_columns", columns="id, version, value"),
        named("unique_rows", "whole_rows"),
        named("row_count", "within_bounds", min=4, max=4),
        named("row_count", "fails_low", min=5),
        named("row_count", "fails_high", max=0),
        named("row_count", "fails_unequal", compare_to=half),
        named("row_count", "twice_as_many", compare_to=half, min="200%", max=2),
        named("row_count", "fails_ratio", compare_to=half, max=1.9),
    ]
    project.tests(of_model=tests)
    outcome = project.dbt("build", ok=False)
    assert outcome.failed() == {name for name in outcome.results if name.startswith("fails")}
    assert all(outcome.results[name].status == "fail" for name in outcome.failed())


def test_the_tests_against_the_input_allow_for_expiry_and_catch_damage(project):
    damage = {
        "intact": None,
        "missing": "delete from @missing where id = 2",
        "doubled": "insert into @doubled select * from @doubled where id = 1",
        "edited": "update @edited set version = 9 where id = 2",
        "invented": "insert into @invented (id, version) values (77, 1)",
    }
    for name in damage:
        project.model(name, deleted_when=DELETES)
        tests = [named("matches_rebuild", f"{name}_rows"), named("totals_match", f"{name}_total", metric="version")]
        project.tests(name, of_model=tests)
    project.deliver((1, 2, "expired"), (2, 1, "a"), (3, 2, "D"), (1, 1, "older"), (3, 1, "older"), (None, 1, "x"))
    project.run()
    project.expire("version = 2")
    project.deliver((4, 1, "landed since the run", datetime.now(UTC)))
    project.dbt("test")
    for statement in filter(None, damage.values()):
        project.sql(statement)
    results = project.dbt("test", ok=False).results
    expected = {
        f"{name}_{test}": "fail" if how else "pass" for name, how in damage.items() for test in ("rows", "total")
    }
    assert {name: result.status for name, result in results.items()} == expected


def test_they_need_a_deduplicated_model(project):
    project.write("models/m.sql", "select 1 as id")
    project.tests(of_model=["sink_dedup.matches_rebuild"])
    assert "matches_rebuild needs a model with materialized='deduplicated'" in project.dbt("build", ok=False).log
