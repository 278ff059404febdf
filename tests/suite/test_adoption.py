"""Installing the package and following the manual, with dbt's own command line, outside the checkout."""

import functools
import os
import shutil
import subprocess
import sys
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import duckdb
import pytest
import yaml

from harness import ROOT, docs
from harness.project import bag

pytestmark = pytest.mark.only("duckdb", "installing is the same for both engines")


def shell(folder, commands):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(
        ["bash", "-ec", commands], cwd=folder, env=os.environ | {"PATH": path}, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def query(database, sql):
    with duckdb.connect(database) as connection:
        return bag(connection.execute(sql).fetchall())


@pytest.fixture
def checkout(tmp_path):
    left_out = shutil.ignore_patterns(".*", "target", "logs", "dist", "dbt_packages", "*.duckdb", "__pycache__")
    return shutil.copytree(ROOT, tmp_path / "sink_dedup", ignore=left_out)


@pytest.fixture
def getting_started(tmp_path):
    for name, text in docs.files("getting-started.md").items():
        (tmp_path / "shop" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "shop" / name).write_text(text)
    return tmp_path / "shop"


@pytest.fixture
def from_git(checkout):
    shell(checkout, "git init -qb main; git add .; git -c user.name=test -c user.email=test@example.com commit -qm all")
    return {"git": checkout.as_uri(), "revision": shell(checkout, "git rev-parse HEAD").strip()}


@pytest.fixture
def from_tarball(checkout):
    shell(checkout, "make package")
    handler = functools.partial(SimpleHTTPRequestHandler, directory=checkout / "dist")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield {"tarball": f"http://127.0.0.1:{server.server_port}/sink_dedup.tar.gz", "name": "sink_dedup"}
        server.shutdown()


@pytest.mark.parametrize("origin", ["from_git", "from_tarball"])
def test_an_install_adds_no_node_and_no_warning_and_runs_the_readmes_model(request, getting_started, origin):
    shop = getting_started
    (shop / "packages.yml").write_text(yaml.safe_dump({"packages": [request.getfixturevalue(origin)]}))
    (shop / "models/transactions.sql").write_text(docs.files("README.md")["models/transactions.sql"])
    (shop / "models/stg_transactions.sql").write_text(
        "select 1 as transaction_id, timestamp '2025-01-01' + to_days(n) as event_timestamp, now() as loaded_at "
        "from range(3) as t(n)"
    )
    listed = shell(
        shop,
        "dbt deps -q --warn-error; dbt run -q --warn-error -s +transactions; "
        "dbt ls -q --warn-error --resource-type all",
    )
    assert listed.split() and all(node.startswith("shop.") for node in listed.split())
    assert query(shop / "shop.duckdb", "select transaction_id, day(event_timestamp) from transactions") == bag([(1, 3)])


@pytest.mark.slow
def test_the_getting_started_page(checkout, getting_started):
    commands = "\n".join(docs.blocks("getting-started.md", "sh")[1:])
    output = shell(getting_started, commands)
    for line in docs.blocks("getting-started.md", "text"):
        assert line.strip() in output
    assert query(getting_started / "shop.duckdb", "select order_id, status from orders") == bag(
        [(1, "paid"), (2, "new")]
    )


@pytest.mark.slow
@pytest.mark.parametrize("extension", ["csv", "json", "parquet"])
def test_the_example_over_ones_own_files(checkout, extension):
    example = checkout / "examples/local_files"
    duckdb.execute(f"copy (from '{example}/data/orders.csv') to '{example}/it''s.{extension}'")
    variables = f"{{files: it's.{extension}, unique_key: order_id, order_by: updated_at desc}}"
    shell(example, f'dbt deps; dbt run --vars "{variables}"')
    expected = bag([(1001, "paid"), (1002, "new"), (1003, "new")])
    assert query(example / "local.duckdb", "select order_id, status from clean") == expected


@pytest.mark.slow
def test_the_example_does_not_order_times_by_their_spelling(checkout):
    example = checkout / "examples/local_files"
    (example / "data/orders.csv").write_text("id,status,changed\n1,new,9/1/2025 9:00\n1,paid,10/1/2025 9:00\n")
    run = 'dbt run --vars "{unique_key: id, order_by: changed desc'
    assert "changed was read as text" in shell(example, f'dbt deps; ! {run}}}"')
    shell(example, f"""{run}, timestamp_format: '%m/%d/%Y %H:%M'}}\"""")
    assert query(example / "local.duckdb", "select status from clean") == bag([("paid",)])


@pytest.mark.slow
def test_the_workflows_dbt_job_and_the_demo(checkout):
    steps = yaml.safe_load((ROOT / ".github/workflows/ci.yml").read_text())["jobs"]["dbt"]["steps"]
    commands = [step["run"] for step in steps if "run" in step and not step["run"].startswith("pip")]
    assert "daily_revenue: unchanged" in shell(checkout, "\n".join(commands))
    (checkout / "demo.duckdb").unlink()
    shown = shell(checkout, "make demo DBT=dbt --assume-old .tools/demo/installed")
    assert "price_is_readable" in shown and "| transactions   |        19 |" in shown
