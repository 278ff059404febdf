import os
from contextlib import ExitStack
from unittest.mock import patch

import pytest
from dbt_common.behavior_flags import BehaviorFlagRendered

from harness.engines import BigQuery, DuckDB
from harness.project import Project
from harness.servers import bigquery_emulator

os.environ.update(DO_NOT_TRACK="1", DBT_SEND_ANONYMOUS_USAGE_STATS="false", NO_GCE_CHECK="true")

# dbt walks the whole call stack to label each behaviour flag, which under pytest takes longer than a run.
BehaviorFlagRendered._default_source = staticmethod(lambda: "dbt")


def pytest_addoption(parser):
    parser.addoption("--engine", choices=["duckdb", "bigquery"], default="duckdb")


def pytest_collection_modifyitems(config, items):
    engine = config.getoption("--engine")
    elsewhere = [item for item in items if any(mark.args[0] != engine for mark in item.iter_markers("only"))]
    config.hook.pytest_deselected(items=elsewhere)
    items[:] = [item for item in items if item not in elsewhere]


@pytest.fixture(scope="session")
def engine(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("warehouse")
    with ExitStack() as stack:
        if request.config.getoption("--engine") == "duckdb":
            engine = DuckDB(folder)
        else:
            is_real = "SINK_DEDUP_BIGQUERY_PROJECT" in os.environ
            engine = BigQuery(None if is_real else stack.enter_context(bigquery_emulator(folder)))
            manager, method = engine.entry_point
            send = getattr(manager, method)

            def analyzed(self, sql, *args, **kwargs):
                return engine.analyzer.check_and_send(sql, lambda script: send(self, script, *args, **kwargs))

            stack.enter_context(patch.object(manager, method, analyzed))
        stack.callback(engine.close)
        yield engine


@pytest.fixture(scope="session")
def shared_project(engine, tmp_path_factory):
    return Project(tmp_path_factory.mktemp("project"), engine)


@pytest.fixture
def project(shared_project):
    shared_project.reset()
    return shared_project
