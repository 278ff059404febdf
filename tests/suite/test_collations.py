"""Keys are found by hash and compared by value, which agree only while no collation is in play."""

import pytest

from harness.project import bag

in_duckdb = pytest.mark.only("duckdb", "the emulator keeps no collation through a query")


@in_duckdb
@pytest.mark.parametrize("built", [False, True])
def test_a_collated_model_is_refused_with_a_remedy_that_works(project, built):
    project.deliver((1, 1, "A"))
    project.model(unique_key="value")
    if built:
        project.run()
    project.sql("alter table @raw alter value type varchar collate nocase")
    project.deliver((1, 2, "A"), (1, 3, "a"))
    assert 'm: "value" has a collation' in project.run(ok=False).log

    project.model(unique_key="value", select='* replace (decode(encode("value")) as value)')
    project.run()
    assert project.rows() == bag([(1, 2, "A"), (1, 3, "a")])


def create_collated_table(project):
    if project.engine.name == "duckdb":
        project.sql("create table @m (id int64, version int64, value varchar collate nocase, loaded timestamptz)")
    else:
        from google.cloud.bigquery import Table

        table = Table(f"{project.engine.client.project}.{project.engine.schema}.m").to_api_repr()
        table["schema"] = {"fields": [{"name": "value", "type": "STRING", "collation": "und:ci"}]}
        project.engine.client.create_table(Table.from_api_repr(table))


def test_a_collated_table_is_not_cleaned(project):
    create_collated_table(project)
    project.sql("insert into @m (value) values ('a'), ('a'), ('A')")
    log = project.operation(
        "dedupe_table", relation=f"{project.engine.schema}.m", unique_key="value", apply=True, ok=False
    ).log
    assert "Clean a copy of" in log
    assert project.rows(columns="value") == bag(zip("aaA"))


def test_a_collated_table_is_not_adopted(project):
    create_collated_table(project)
    project.model(unique_key="value")
    project.deliver((1, 1, "A"))
    assert "has a collation in" in project.run(ok=False).log

    project.run("--full-refresh")
    project.load([(1, 2, "A")])
    assert project.rows() == bag([(1, 2, "A")])


@in_duckdb
def test_the_sessions_collation_holds_across_runs_or_is_refused(project):
    project.model(unique_key="value", pre_hook="set default_collation = 'nocase'")
    project.deliver((1, 1, "a"), (1, 2, "A"), (2, 1, "b"))
    try:
        if project.sql("select version() < 'v2'") == [(True,)]:
            assert "default_collation is set" in project.run(ok=False).log
        else:
            project.load([], [(2, 2, "B")])
            assert project.rows() == bag([(1, 2, "A"), (2, 2, "B")])
    finally:
        project.sql("reset default_collation")
