from harness import at
from harness.project import DELETES, bag

WIDER = "*, version * 10 as score"


def test_a_new_column(project):
    modes = {"by_default": None, "synced": "sync_all_columns", "ignored": "ignore", "failing": "fail"}
    settings = {name: {"on_schema_change": mode, "deleted_when": DELETES} for name, mode in modes.items()}
    settings["keyless"] = {"unique_key": None, "order_by": None}
    for name, given in settings.items():
        project.model(name, **given)
    project.deliver((1, 1, "expired"), (2, 1, "a"), (3, 2, "D"), (None, 1, "x"))
    project.run()
    project.expire("id in (1, 3)")
    project.deliver((3, 1, "a"), (4, 1, "a"))
    for name, given in settings.items():
        project.model(name, WIDER, **given)

    outcome = project.run(ok=False)
    assert outcome.failed() == {"failing", "keyless"}
    assert "added score" in outcome.results["failing"].message
    assert "--full-refresh" in outcome.results["keyless"].message
    for name in ("by_default", "synced"):
        assert project.rows(name, "id, score") == bag([(1, None), (2, 10), (4, 10)])
        assert project.rows(f"{name}__quarantine", "value, score") == bag([("x", 10)])
    assert project.rows("ignored", "id") == bag([(1,), (2,), (4,)])
    assert "score" not in project.engine.columns("ignored") + project.engine.columns("failing")

    project.run("--full-refresh", "--select", "keyless", dedup_allow_loss=True)
    assert "score" in project.engine.columns("keyless")


def test_a_renamed_column_keeps_its_old_values_unless_synced(project):
    modes = {"m": None, "synced": "sync_all_columns"}
    for name, mode in modes.items():
        project.model(name, on_schema_change=mode)
    project.tests(of_model=["sink_dedup.matches_rebuild"])
    project.deliver((1, 1, "a"))
    project.run()
    for name, mode in modes.items():
        project.model(name, "id, version, value as label, loaded", on_schema_change=mode)
    project.load([(2, 1, "b")], [(1, 1, "a")])
    assert project.rows(columns="id, value, label") == bag([(1, "a", "a"), (2, None, "b")])
    assert project.engine.columns("synced") == ["id", "version", "label", "loaded"]
    assert not any(run["conflicts"] for run in project.runs())
    project.dbt("test")


def test_a_changed_type_works_unless_it_would_alter_stored_values(project):
    project.model("widened", WIDER)
    project.model("narrowed", "*, version / 2 as score")
    project.deliver((1, 1, "a"))
    project.run()
    project.expire()
    project.deliver((2, 3, "a"))
    project.model("widened", "*, version / 2 as score")
    project.model("narrowed", WIDER)
    outcome = project.run(ok=False)
    assert outcome.failed() == {"narrowed"} and "Column score changed from" in outcome.log
    assert project.rows("widened", "id, score") == bag([(1, 10), (2, 1.5)])
    assert project.rows("narrowed", "id, score") == bag([(1, 0.5)])


def test_a_field_added_inside_a_struct(project):
    on_duckdb = project.engine.name == "duckdb"
    project.model(select="*, {'a': id} as s" if on_duckdb else "*, struct(id as a) as s")
    project.deliver((1, 1, "a"))
    project.run()
    project.deliver((2, 1, "b"))
    project.model(select="*, {'a': id, 'b': value} as s" if on_duckdb else "*, struct(id as a, value as b) as s")
    if not on_duckdb:
        assert "Column s changed from STRUCT" in project.run(ok=False).log
        assert project.rows(columns="s.a") == bag([(1,)])
    project.run(*[] if on_duckdb else ["--full-refresh"])
    assert project.rows(columns="s.a, s.b") == bag([(1, "a"), (2, "b")])


def test_a_rule_on_a_new_column_waits_for_rows_that_never_had_it(project):
    renamed = "id, version as revision, value as kind, loaded"
    changes = {
        "keyed": (WIDER, {"unique_key": "id, score"}),
        "ordered": (renamed, {"order_by": "revision desc"}),
        "deleting": ("*, value as kind", {"deleted_when": "kind = 'D'"}),
        "checked": (WIDER, {"checks": {"positive": "score > 0"}}),
        "tolerant": (WIDER, {"checks": {"positive": "coalesce(score, 1) > 0"}, "order_by": "version desc, score"}),
    }
    for name in changes:
        project.model(name, deleted_when=DELETES if name == "deleting" else None)
    rows = [(1, 5, "a", at(1)), (2, 2, "D", at(1))]
    project.deliver(*rows)
    project.run()
    project.expire()
    for name, (select, settings) in changes.items():
        project.model(name, select, **settings)
    outcome = project.run(ok=False)
    assert outcome.failed() == set(changes) - {"tolerant"}
    assert all("never had" in outcome.results[name].message for name in outcome.failed())

    project.deliver(*rows)
    project.run()
    assert project.rows("keyed", "id, score") == project.rows("checked", "id, score") == bag([(1, 50), (2, 20)])
    assert project.rows("ordered", "id, revision") == bag([(1, 5), (2, 2)])
    assert project.rows("deleting", "id") == bag([(1,)])


def test_a_quarantined_value_does_not_block_the_type_that_fixes_it(project):
    project.model(checks={"digits": "value != 'oops'"})
    project.deliver((1, 1, "7"), (2, 1, "oops"))
    project.run()
    project.model(
        select="id, version, cast(nullif(value, 'oops') as int64) as value, loaded", checks={"digits": "value > 0"}
    )
    project.run()
    assert (project.rows(), project.rows("m__quarantine")) == (bag([(1, 1, 7)]), bag([(2, 1, None)]))
