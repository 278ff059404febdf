"""The manual's recipes, run as they are written."""

import json
import re

from harness import docs
from harness.project import bag


def change(op, position, key=None, name="a"):
    row = key and {"id": key, "name": name}
    source = {"file": "binlog.1", "pos": position, "row": 0}
    return (json.dumps({"op": op, "before" if op == "d" else "after": row, "source": source}),)


def test_debezium_deletes_truncates_and_placeholders(project):
    project.create(columns={"event": "string", "loaded_at": "timestamp"})
    docs.install(project, "change-streams.md", "models/products.sql", sources={"product_changes": "raw"})
    project.load(
        [change("c", 1, 1), change("c", 2, 2), change("t", 10), change("c", 11, 2, "again"), change("c", 12, 3)],
        [change("c", 3, 4, "late"), change("d", 13, 3), (None,), change("u", 14, 2, "__debezium_unavailable_value")],
    )
    assert project.rows("products", "id, name") == bag([(2, "again")])
    assert project.rows("products__quarantine", "id, dedup_reasons") == bag([(2, "no_placeholder")])


def test_datastream(project):
    fields = {"source_timestamp": "ts", "change_sequence_number": "seq", "change_type": "kind"}
    packed = ", ".join(f"{k} := {v}" if project.engine.name == "duckdb" else f"{v} as {k}" for k, v in fields.items())
    project.create(columns={"id": "int64", "status": "string", "ts": "int64", "seq": "string", "kind": "string"})
    struct = "struct_pack" if project.engine.name == "duckdb" else "struct"
    project.sql(f"create view @stream as select id, status, {struct}({packed}) as datastream_metadata from @raw")
    docs.install(project, "change-streams.md", "models/orders.sql", sources={"orders": "stream"})
    project.load(
        [(1, "paid", 2, "02", "UPDATE-INSERT"), (1, "new", 2, "02", "UPDATE-DELETE"), (2, "new", 1, None, "INSERT")],
        [(1, "new", 1, None, "INSERT"), (2, "new", 3, "03", "UPDATE-DELETE"), (9, "new", 3, "03", "UPDATE-INSERT")],
    )
    assert project.rows("orders", "id, status") == bag([(1, "paid"), (9, "new")])


def test_the_materialized_view(project):
    """Run as a plain view: the emulator gets a materialized view's second run wrong, and DuckDB has none."""
    project.create(columns={"id": "int64", "version": "int64", "payload": "string"})
    project.deliver((1, 9, "z"), (1, 10, "a"), (1, 10, "a"), (2, 0, "b"))
    docs.install(project, "fresh-results.md", "models/latest.sql", sources={"events": "raw"})
    query = docs.files("fresh-results.md")["models/latest_packed.sql"].split("}}", 1)[1]
    assert set(re.findall(r"(\w+) ?\(", query)) == {"max", "concat", "lpad", "cast", "source"}
    project.write("models/latest_packed.sql", query)
    project.run()
    assert project.rows("latest", "*") == bag([(1, 10, "a"), (2, 0, "b")])
