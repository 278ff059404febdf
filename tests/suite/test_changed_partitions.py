from datetime import date

from harness import at
from harness.project import DAILY, DELETES, bag


def test_partitions_entered_and_vacated_since_a_run(project):
    project.create(
        columns={"id": "int64", "version": "int64", "value": "string", "ts": "timestamp", "loaded": "timestamp"}
    )
    by_time = {"field": "ts", "data_type": "timestamp"}
    layouts = {
        "daily": (by_time, [date(2024, 1, 2), date(2024, 1, 3), date(2024, 1, 9), None]),
        "hourly": (by_time | {"granularity": "hour"}, [at(1), at(2), at(8, hours=5), None]),
        "ranged": ({"field": "id", "range": {"start": 1, "end": 9, "interval": 2}}, [1, -3]),
    }
    for name, (layout, _) in layouts.items():
        project.model(name, partition_by=layout, deleted_when=DELETES)
        since = f"'select min(started_at) from ' ~ sink_dedup.runs(ref('{name}'))"
        project.write(f"models/{name}_changes.sql", f"{{{{ sink_dedup.changed_partitions(ref('{name}'), {since}) }}}}")
    project.write("models/dated.sql", "{{ sink_dedup.changed_partitions(ref('daily'), '2024-01-01T00:00:00Z') }}")
    project.deliver((1, 1, "a", at(1)), (2, 1, "a", at(2)), (3, 1, "a", at(3)))
    project.run()
    assert not project.rows("daily_changes", "*")
    assert project.rows("dated", "*").total() == 3

    project.deliver((1, 2, "a", at(8, hours=5, minutes=7)), (2, 2, "D", None), (3, 1, "a", at(3)), (-2, 1, "a", None))
    project.run("--select", *layouts)
    for name, (_, starts) in layouts.items():
        assert project.rows(f"{name}_changes", "partition_start") == bag(zip(starts)), name


def test_it_needs_a_partitioned_deduplicated_model(project):
    project.model(select="*, cast(loaded as date) as day")
    project.write("models/changes.sql", "{{ sink_dedup.changed_partitions(ref('m')) }}")
    project.deliver((1, 1, "a"))
    assert "needs a model with materialized='deduplicated' and partition_by" in project.run(ok=False).log
    project.sql("drop table @m")
    project.model(select="*, cast(loaded as date) as day", partition_by=DAILY)
    project.run()
    assert project.rows("changes", "*") == bag([(date(2024, 1, 2),)])
