"""Two public change streams, shuffled, repeated and split. They are not part of this repository."""

import csv
import json
import os
import random
from pathlib import Path

import pytest

from harness import ROOT, docs
from harness.project import bag

DATA = Path(os.environ.get("SINK_DEDUP_REAL_STREAMS", ROOT.parent / "shared/data"))
pytestmark = pytest.mark.skipif(not DATA.is_dir(), reason="set SINK_DEDUP_REAL_STREAMS to the folder of real streams")


def read_csv(name):
    with (DATA / name).open(newline="") as file:
        return list(csv.DictReader(file))


def jumbled(rng, new, old, parts):
    events = new + rng.choices(new + old, k=len(new) // 2)
    rng.shuffle(events)
    return [events[part::parts] for part in range(parts)]


def test_a_git_history_gives_each_tree(project):
    rng = random.Random(1)
    changes = [(int(row["seq"]), row["op"], row["path"], row["blob"]) for row in read_csv("git_changes.csv")]
    trees = read_csv("git_expected.csv")
    project.create(columns={"seq": "int64", "op": "string", "path": "string", "blob": "string", "loaded": "timestamp"})
    project.model(unique_key="path", order_by="seq desc", deleted_when="op = 'D'")
    points = sorted({int(row["as_of_seq"]) for row in trees})
    # The emulator takes seconds a run, so there it stops at fewer points of the history.
    points = points if project.engine.name == "duckdb" else [points[len(points) // 2], points[-1]]
    for before, as_of in zip([0, *points], points, strict=False):
        new, old = [c for c in changes if before < c[0] <= as_of], [c for c in changes if c[0] <= before]
        for part in jumbled(rng, new, old, 2):
            project.expire()
            project.deliver(*part)
            project.run()
        expected = bag((row["path"], row["blob"]) for row in trees if int(row["as_of_seq"]) == as_of)
        assert project.rows(columns="path, blob") == expected


def test_a_debezium_stream_through_the_documented_recipe(project):
    events = [(line,) for line in (DATA / "debezium_events.jsonl").read_text().splitlines() if json.loads(line)]
    project.create(columns={"event": "string", "loaded_at": "timestamp"})
    docs.install(project, "change-streams.md", "models/products.sql", sources={"product_changes": "raw"})
    project.load(*jumbled(random.Random(2), events, [], 3))
    published = project.rows("products", "id, name, description, round(cast(weight as numeric), 3)")
    expected = [(int(r["id"]), r["name"], r["description"], r["weight"]) for r in read_csv("debezium_expected.csv")]
    as_text = [
        (*row[:2], row[2] or "null", "null" if row[3] is None else f"{float(row[3]):g}") for row in published.elements()
    ]
    assert bag(as_text) == bag((*row[:2], row[2] or "null", row[3] or "null") for row in expected)
