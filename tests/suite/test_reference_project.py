import json
import shlex
from datetime import date
from decimal import Decimal

import pytest

from harness import PACKAGE, at
from harness.analyzer import evaluate_strings
from harness.project import bag

MODELS = ("transactions", "customers", "payments", "vehicle_passes")
SEEDS = {
    "transactions": "publish_time",
    "customer_changes": "loaded_at",
    "payment_webhooks": "received_at",
    "camera_readings": "loaded_at",
}
MESSAGES = {"message_id": "string", "data": "string", "attributes": "string", "publish_time": "timestamp"}


def dbt(project, *command, **options):
    return project.dbt(*command, folder=PACKAGE, **options)


def revenue(project):
    return project.rows("daily_revenue", "sale_date, transactions, revenue")


def test_the_seeds_give_these_tables_and_a_second_delivery_changes_nothing(project):
    dbt(project, "build", "--warn-error")
    sales = {"T1": "39.99", "T2": "24.5", "T3": "59", "T4": "16.2", "T5": "21", "T10": "15"}
    assert project.rows("transactions", "transaction_id, price") == bag((k, Decimal(v)) for k, v in sales.items())
    assert project.rows("transactions__quarantine", "message_id, dedup_reasons", "message_id != 'm14'") == bag(
        [
            ("m10", "price_is_readable"),
            ("m11", "time_is_readable"),
            ("m12", "price_not_negative"),
            ("m13", "null_key"),
        ]
    )
    assert project.rows("transactions__quarantine", "message_id", "raw_payload like '%4,50%'") == bag([("m10",)])
    assert project.rows("customers", "customer_id, email") == bag([(1, "one@example.com"), (3, "three@example.org")])
    assert project.rows("payments", "event_id") == bag([("evt_1",), ("evt_2",), ("evt_3",)])
    assert project.rows("vehicle_passes", "speed_kmh") == bag(zip([61, 58, 72, 55, 54]))
    assert revenue(project) == bag([(date(2025, 3, 1), 4, Decimal("138.49")), (date(2025, 3, 2), 2, Decimal("37.2"))])
    assert project.sql("select sum(revenue) from @live_store_revenue") == [(Decimal("175.69"),)]

    tables = [*MODELS, *(f"{name}__quarantine" for name in MODELS), "daily_revenue"]
    before = {name: project.rows(name, "*") for name in tables}
    for seed, stamp in SEEDS.items():
        project.sql(f"insert into @raw_{seed} select * replace ({stamp} + interval 30 day as {stamp}) from @raw_{seed}")
    dbt(project, "run")
    assert {name: project.rows(name, "*") for name in tables} == before
    assert project.counts("transactions") == {"rows_read": 19, "duplicates": 19}

    analyses = dbt(project, "compile", "--select", "resource_type:analysis").results
    assert len(analyses) == len(list(PACKAGE.glob("analyses/*.sql")))
    for name, result in analyses.items():
        assert project.engine.query(result.node.compiled_code), name


@pytest.mark.only("duckdb", "the demo runs on DuckDB")
def test_the_operations_of_the_demo(project):
    dbt(project, "build")
    recipe = (PACKAGE / "Makefile").read_text().split("demo-operations: demo\n")[1].split("\n\n")[0]
    log = "".join(dbt(project, *shlex.split(line)[1:]).log for line in recipe.splitlines())
    assert "'order_by': 'event_timestamp desc'" in log
    assert "would remove 2 rows" in log
    assert "daily_revenue: unchanged since the checkpoint" in log


def test_daily_revenue_over_ones_own_table_through_moves_deletes_and_missed_runs(project):
    def sale(key, day, price=1, **attributes):
        data = {"transaction_id": key, "price": price, "event_timestamp": at(day).isoformat()}
        return (f"{key}{day}", json.dumps(data), json.dumps(attributes))

    def run(select):
        dbt(project, "run", "--select", select, raw_tables={"transactions": project.engine.table("own")})

    project.create("own", MESSAGES)
    project.deliver(sale("a", 0), sale("b", 1), sale("c", 2), sale("d", 3), sale("e", 3, {"not": "a price"}), to="own")
    run("+daily_revenue")
    project.sql("update @daily_revenue set revenue = 99 where sale_date = '2024-01-04'")
    for rows in ([sale("a", 5, 7)], [sale("b", 6, None, event_type="void"), sale("f", 2, 2)]):
        project.deliver(*rows, to="own")
        run("transactions")
    for _ in range(2):
        run("daily_revenue")
        # The 99 shows that an untouched day is not recomputed.
        assert revenue(project) == bag([(date(2024, 1, 3), 2, 3), (date(2024, 1, 4), 1, 99), (date(2024, 1, 6), 1, 7)])


@pytest.mark.only("bigquery", "by Google's evaluator, as the emulator names and converts BYTES as DuckDB does")
def test_payloads_become_text_on_bigquery(project):
    texts = {"'é \"x\"'": 'é "x"', """json '{"a": 1}'""": '{"a":1}', r"b'\xc3\xa9'": "é", r"b'\xff'": "/w=="}
    project.write("models/m.sql", "select " + ", ".join(f"{{{{ sink_dedup._payload({v!r}) }}}}" for v in texts))
    assert evaluate_strings(project.dbt("compile").results["m"].node.compiled_code) == [tuple(texts.values())]


@pytest.mark.parametrize(
    "column_type", ["json", pytest.param("bytes", marks=pytest.mark.only("duckdb", "the emulator gets BYTES wrong"))]
)
def test_a_payload_of_any_type_that_pubsub_writes(project, column_type):
    sale = json.dumps({"transaction_id": "é", "price": 1, "event_timestamp": at(0).isoformat()}, ensure_ascii=False)
    good, junk, kept = (sale, "[]", "[]") if column_type == "json" else (sale.encode(), b"\xff", "/w==")
    project.create("own", MESSAGES | {"data": column_type, "attributes": "json"})
    project.deliver(("m1", good, "{}"), ("m2", junk, "{}"), to="own")
    dbt(project, "run", "--select", "+transactions", raw_tables={"transactions": project.engine.table("own")})
    assert project.rows("transactions", "transaction_id, price") == bag([("é", 1)])
    assert project.rows("transactions__quarantine", "message_id, raw_payload") == bag([("m2", kept)])


def test_updates_that_arrive_as_new_entities_are_warned_about(project):
    events = [json.dumps({"after": {"id": n}, "op": "u", "source": {"file": "f", "pos": n, "row": 0}}) for n in (1, 2)]
    project.create("own", {"event": "string", "loaded_at": "timestamp"})
    project.deliver(*zip(events), to="own")
    tables = {"customer_changes": project.engine.table("own")}
    results = dbt(project, "build", "--select", "stg_customer_changes", raw_tables=tables).results
    assert results["customer_updates_have_a_history"].status == "warn"


@pytest.mark.only("duckdb", "the manifest is the same on both")
def test_everything_is_described(project):
    dbt(project, "build")
    dbt(project, "docs", "generate")
    manifest, catalog = (
        json.loads((project.folder / f"reference_target/{n}.json").read_text()) for n in ("manifest", "catalog")
    )
    ours = [macro for macro in manifest["macros"].values() if macro["package_name"] == "sink_dedup"]
    assert [macro["name"] for macro in ours if not macro["description"]] == []
    assert all(argument["description"] and argument["type"] for macro in ours for argument in macro["arguments"])
    assert all(node["description"] for node in manifest["nodes"].values() if node["resource_type"] != "test")
    for unique_id, table in catalog["nodes"].items():
        assert all(manifest["nodes"][unique_id]["columns"][column]["description"] for column in table["columns"])
