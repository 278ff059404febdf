"""A throwaway dbt project that installs the package, with a raw table to deliver rows to."""

import json
import shutil
import subprocess
import sys
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import yaml
from dbt.cli.main import dbtRunner

from . import PACKAGE, at

RAW = {"id": "int64", "version": "int64", "value": "string", "loaded": "timestamp"}
DBT_CONFIG = {
    *("unique_key", "partition_by", "cluster_by", "on_schema_change", "alias", "schema", "full_refresh", "sql_header"),
    *("pre_hook", "post_hook", "contract", "persist_docs", "grants", "labels", "require_partition_filter", "indexes"),
}
COUNTS = ("rows_read", "reread", "inserted", "updated", "deleted", "duplicates", "quarantined", "conflicts")
DELETES = "value = 'D'"
DAILY = {"field": "day", "data_type": "date"}


@dataclass
class Outcome:
    success: bool
    log: str
    results: dict

    def failed(self):
        return {name for name, result in self.results.items() if result.status in ("error", "fail")}


def bag(rows):
    """Rows to compare in any order, repeats counted."""
    return Counter(map(tuple, rows))


class Project:
    def __init__(self, folder, engine):
        self.folder, self.engine = folder, engine
        self.manifest = None
        (folder / "dbt_packages").mkdir(parents=True)
        (folder / "dbt_packages/sink_dedup").symlink_to(PACKAGE)
        self.write("packages.yml", {"packages": [{"local": str(PACKAGE)}]})
        self.write("dbt_project.yml", {"name": "shop", "profile": "shop"})
        profile = {"target": "test", "outputs": {"test": engine.profile}}
        self.write("profiles.yml", {"shop": profile, "sink_dedup": profile})

    def reset(self):
        for folder in ("models", "tests", "macros", "seeds"):
            shutil.rmtree(self.folder / folder, ignore_errors=True)
        self.engine.reset()
        self.manifest, self.schemas, self.deliveries = None, {}, 0

    def write(self, path, content):
        file = self.folder / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(content if isinstance(content, str) else yaml.safe_dump(content))
        self.manifest = None

    def model(self, name="m", select="*", source="raw", sql=None, **given):
        """A deduplicated model. By default it keeps the highest version of each id; pass None to unset a setting."""
        given = {"unique_key": "id", "order_by": "version desc", "arrived_at": "loaded"} | given
        given = {key: value for key, value in given.items() if value is not None}
        config = {key: value for key, value in given.items() if key in DBT_CONFIG}
        config["meta"] = {"dedup": {key: value for key, value in given.items() if key not in DBT_CONFIG}}
        arguments = ", ".join(f"{key}={value!r}" for key, value in config.items())
        sql = sql or f"select {select} from {{{{ target.schema }}}}.{source}"
        self.write(f"models/{name}.sql", f"{{{{ config(materialized='deduplicated', {arguments}) }}}}\n{sql}")

    def tests(self, name="m", of_model=(), **of_columns):
        columns = [{"name": column, "data_tests": tests} for column, tests in of_columns.items()]
        self.write(f"models/{name}.yml", {"models": [{"name": name, "data_tests": list(of_model), "columns": columns}]})

    def create(self, name="raw", columns=RAW, options=""):
        self.schemas[name] = columns
        declared = ", ".join(f"{self.engine.quote(c)} {self.engine.types.get(t, t)}" for c, t in columns.items())
        self.sql(f"create or replace table {self.engine.table(name)} ({declared}) {options}")

    def deliver(self, *rows, to="raw"):
        """Adds rows to a raw table. One that lacks its last value is stamped a day after the previous delivery."""
        if to not in self.schemas:
            self.create(to)
        self.deliveries += 1
        types = self.schemas[to].values()
        stamped = [row if len(row) == len(types) else (*row, at(self.deliveries)) for row in rows]
        values = ["(" + ", ".join(map(self.engine.literal, row, types)) + ")" for row in stamped]
        if values:
            self.sql(f"insert into {self.engine.table(to)} values {', '.join(values)}")

    def expire(self, where="true", table="raw"):
        self.sql(f"delete from {self.engine.table(table)} where {where}")

    def sql(self, statement):
        """Runs SQL, in which `@name` is a table of the test's schema."""
        return self.engine.query(statement.replace(" @", f" {self.engine.schema}."))

    def rows(self, table="m", columns="id, version, value", where="true"):
        return bag(self.sql(f"select {columns} from @{table} where {where}"))

    def runs(self, name="m"):
        rows = self.sql(f"select status, {', '.join(COUNTS)} from @{name}__runs order by started_at")
        runs = [dict(zip(("status", *COUNTS), row, strict=True)) for row in rows]
        for run in runs:
            parts = [run[count] for count in COUNTS[1:-1]]
            assert run["rows_read"] == sum(parts) and min(parts) >= 0, run
        return runs

    def counts(self, name="m"):
        """The last run's counts that are not zero."""
        return {count: value for count, value in self.runs(name)[-1].items() if value and count != "status"}

    def edit_head(self, name="m", **changes):
        ((detail,),) = self.sql(f"select detail from @{name}__dedup_state where kind = 'head'")
        edited = self.engine.text(json.dumps(json.loads(detail) | changes))
        self.sql(f"update @{name}__dedup_state set detail = {edited} where kind = 'head'")

    def arguments(self, folder=None):
        return ["--project-dir", str(folder or self.folder), "--profiles-dir", str(self.folder)]

    def dbt(self, *command, ok=True, folder=None, **variables):
        """Runs dbt in this process, and checks that it succeeds or fails as `ok` says."""
        lines = []

        def note(event):
            if event.info.level != "debug":
                lines.append(event.info.msg)

        flags = [*self.arguments(folder), "--log-level", "none", "--log-level-file", "none", "--no-use-colors"]
        flags += ["--target-path", str(self.folder / ("reference_target" if folder else "target"))]
        flags += ["--log-path", str(self.folder / "logs"), "--write-json" if "docs" in command else "--no-write-json"]
        # Parsing is most of a small run's time. dbt marks ephemeral models in a manifest, so those cannot share one.
        reusable = not folder and not any("ephemeral" in file.read_text() for file in self.folder.glob("models/*"))
        if reusable and not self.manifest:
            self.manifest = dbtRunner().invoke(["parse", *flags]).result
        flags += ["--vars", json.dumps(variables)] if variables else []
        result = dbtRunner(self.manifest if reusable else None, [note]).invoke([*command, *flags])

        results = {node.node.name: node for node in getattr(result.result, "results", []) if hasattr(node, "node")}
        outcome = Outcome(result.success, "\n".join([*lines, str(result.exception or "")]), results)
        assert ok is None or outcome.success == ok, outcome.log
        assert "BigQuery would refuse" not in outcome.log, outcome.log
        return outcome

    def run(self, *flags, **options):
        return self.dbt("run", *flags, **options)

    def operation(self, name, ok=True, **arguments):
        return self.dbt("run-operation", f"sink_dedup.{name}", "--args", json.dumps(arguments), ok=ok)

    def load(self, *deliveries, to="raw"):
        """One run for each delivery, then one that brings nothing: some faults show a run late."""
        for rows in deliveries:
            self.deliver(*rows, to=to)
            self.run()
        self.run()

    def spawn(self, *command):
        """Starts dbt as a process of its own."""
        self.engine.release()
        dbt = Path(sys.executable).with_name("dbt")
        return subprocess.Popen([dbt, *command, *self.arguments()], stdout=subprocess.PIPE, text=True)
