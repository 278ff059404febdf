"""What only BigQuery has. The emulator shows neither pruning nor cost, so these tests read the SQL that was sent."""

import re
from datetime import date

import pytest

from harness.project import DAILY, bag
from harness.statements import recorded, split

pytestmark = pytest.mark.only("bigquery", "partitions, jobs and bills are BigQuery's")
DATED = {"id": "int64", "version": "int64", "value": "string", "day": "date", "loaded": "timestamp"}


def run_and_record(project, *flags):
    with recorded(project.engine) as jobs:
        outcome = project.run(*flags)
    return outcome, jobs, [statement for job in jobs for statement in split(job, "bigquery")]


def writes_to_table(statements):
    return [s for s in statements if re.match(r"(delete from|insert into|update|merge into) \S+\.`m` ", s)]


def days_named(statement):
    return re.findall(r"DATE '(20[\d-]+)'", statement)


def test_an_incremental_run_is_a_few_jobs_with_literal_partitions(project):
    project.create(columns=DATED)
    project.model(partition_by=DAILY)
    project.tests(id=["unique", "not_null"])
    project.deliver(*[(day, 1, "a", date(2024, 1, day)) for day in (1, 10, 20)])
    project.run()

    project.deliver((10, 2, "moved", date(2024, 1, 25)))
    outcome, jobs, statements = run_and_record(project)
    assert len(jobs) <= 8
    delete, insert = writes_to_table(statements)
    assert days_named(delete) == ["2024-01-10", "2024-01-11"]
    assert days_named(insert) == ["2024-01-25", "2024-01-26"]
    search, fetch = [s for s in statements if "`m` as _dedup_stored" in s and not s.startswith("delete")]
    assert "`value`" not in search and "*" not in search
    assert days_named(fetch) == ["2024-01-10", "2024-01-11"]
    assert sum("begin transaction" in job for job in jobs) == 1
    work = [s for s in statements if re.match(r"create or replace table \S+__dedup_work_[0-9a-f]{32}_", s)]
    assert len(work) == sum(s.startswith("create") for s in statements)
    assert all("expiration_timestamp" in statement for statement in work)
    billed = outcome.results["m"].adapter_response["bytes_billed"]
    assert f"; {billed} bytes billed" in outcome.log

    project.deliver((30, 1, "new", date(2024, 1, 1)))
    assert [s.split()[0] for s in writes_to_table(run_and_record(project)[2])] == ["insert"]
    assert len(run_and_record(project)[1]) <= 3
    assert project.engine.tables() == {"raw", "m", "m__runs", "m__quarantine", "m__dedup_state"}


def test_no_search_is_needed_when_the_partition_is_part_of_the_key(project):
    project.create(columns=DATED)
    project.model(unique_key="id, day", partition_by=DAILY)
    project.deliver((1, 1, "a", date(2024, 1, 1)), (1, 1, "a", date(2024, 1, 5)))
    project.run()
    project.deliver((1, 2, "b", date(2024, 1, 5)))
    reads = [s for s in run_and_record(project)[2] if "`m` as _dedup_stored" in s]
    assert [days_named(statement) for statement in reads] == [["2024-01-05", "2024-01-06"]] * 2
    assert project.rows() == bag([(1, 1, "a"), (1, 2, "b")])


def test_layout_labels_and_required_partition_filters(project):
    project.create(columns=DATED, options="partition by date(loaded) options (require_partition_filter=true)")
    layout = {"partition_by": DAILY, "cluster_by": ["id"], "labels": {"team": "data"}, "require_partition_filter": True}
    project.model(live=True, **layout)
    project.model("replaced", strategy="partitions", **layout)
    project.write("tests/whole.sql", "select * from {{ ref('m') }} where version > 5")
    project.load([(1, 1, "a", date(2024, 1, 1))], [(2, 1, "a", None), (1, 2, "b", date(2024, 2, 1))])
    project.run(dedup_replay=True)
    project.run("--full-refresh")
    for name in ("m", "replaced"):
        assert project.rows(name, where="day is null or day is not null") == bag([(1, 2, "b"), (2, 1, "a")])
    table = project.engine.describe("m")
    assert (table.time_partitioning.field, table.clustering_fields) == ("day", ["id"])
    assert table.labels == {"team": "data"} and table.require_partition_filter


def test_a_change_of_layout_is_refused_with_the_steps(project):
    project.create(columns=DATED)
    project.model(partition_by=DAILY)
    project.deliver((1, 1, "a", date(2024, 1, 1)))
    project.run()
    for layout, flags in [
        ({"partition_by": DAILY | {"granularity": "month"}}, []),
        ({}, ["--full-refresh"]),
        ({"partition_by": DAILY, "cluster_by": "id"}, ["--full-refresh"]),
    ]:
        project.model(**layout)
        assert "(1) copy it" in project.run(*flags, ok=False).log
        assert project.rows() == bag([(1, 1, "a")])

    project.sql("create table @copy partition by date_trunc(day, month) as select * from @m")
    project.sql("drop table @m; alter table @copy rename to m")
    project.expire()
    project.model(partition_by=DAILY | {"granularity": "month"})
    project.run()
    assert project.rows() == bag([(1, 1, "a")])


def test_a_rebuild_never_drops_or_renames_and_a_replay_never_replaces(project):
    project.model()
    project.deliver((1, 1, "a"))
    project.run()
    statements = run_and_record(project, "--full-refresh")[2]
    assert not [s for s in statements if re.match(r"(drop|alter) .*\.`m`", s)]
    project.model(select="*, 1 as extra")
    assert not [s for s in run_and_record(project)[2] if re.match(r"(drop|create) [a-z ]*\S+\.`m`", s)]


def test_grants_are_sent(project):
    """The emulator has no GRANT, so the statements are caught here and only parsed."""
    from harness.statements import intercepted

    grants = []

    def catch(script, send):
        if "OBJECT_PRIVILEGES" in script:
            return send("select 'roles/bigquery.dataViewer' as privilege_type, 'user:old@example.com' as grantee")
        if re.search(r"(grant|revoke) `", script):
            grants.append(script)
            return send("select 1 as done")
        return send(script)

    project.model(grants={"roles/bigquery.dataViewer": ["user:new@example.com"]})
    project.deliver((1, 1, "a"))
    with intercepted(project.engine, catch):
        project.run()
        project.run()
    assert [("new@" in script, "old@" in script) for script in grants] == [(True, False), (True, True)]


@pytest.mark.parametrize("strategy", ["merge", "partitions"])
def test_a_backfill_of_many_years_stays_within_the_limits(project, strategy):
    def land(version, last, step=1):
        day = "date_add(date '2000-01-01', interval n day)"
        select = f"n, {version}, 'a', {day}, timestamp_add(cast({day} as timestamp), interval {version} hour)"
        project.sql(f"insert into @raw select {select} from unnest(generate_array(0, {last}, {step})) as n")

    project.create(columns=DATED)
    project.model(partition_by=DAILY, strategy=strategy)
    land(1, 3652)
    project.run()
    land(2, 9000, 2)
    _, jobs, statements = run_and_record(project)
    assert max(map(len, jobs)) < 200_000
    for write in writes_to_table(statements):
        days = [date.fromisoformat(day) for day in days_named(write)]
        assert (max(days) - min(days)).days <= 4000
    assert project.sql("select count(*), sum(version) from @m") == [(1826 + 4501, 1826 + 2 * 4501)]
    assert "BigQuery allows 4,000 in one job" in project.run("--full-refresh", ok=False).log


@pytest.mark.parametrize(
    ("sql", "problem"),
    [
        ("select distinct x from unnest([json '1']) as x", "JSON"),
        ("select row_number() over (partition by 1.5 + x) from unnest([1.0]) as x", "FLOAT64"),
        ("begin transaction; drop table x; commit transaction", "not allowed in a transaction"),
    ],
)
def test_the_analyzer_refuses_what_bigquery_does(project, sql, problem):
    assert problem in "".join(project.engine.analyzer.problems(sql))


def test_dedupe_table_refuses_ingestion_time_partitions(project):
    project.create(options="partition by _partitiondate")
    assert "ingestion time" in project.operation("dedupe_table", ok=False, relation="raw").log
