import pytest

from harness import at
from harness.project import DAILY, DELETES, bag


def test_the_live_view_shows_what_the_next_run_will_publish(project):
    dated = "*, cast(loaded as date) as day"
    project.model("merged", dated, live=True, deleted_when=DELETES, checks={"c": "value != 'bad'"}, partition_by=DAILY)
    project.model("ledgered", live=True, strategy="ledger")
    project.model("windowed", "*, loaded as seen", live=True, order_by="seen", within="36 hours")
    names = ("merged", "ledgered", "windowed")
    project.deliver((1, 1, "a"), (2, 1, "a"), (3, 2, "D"), (4, 5, "a"))
    project.run()
    project.deliver((1, 2, "b"), (2, 2, "D"), (3, 1, "a"), (4, 1, "old"), (5, 1, "a"), (5, 1, "a"), (6, 1, "bad"))
    project.deliver((1, 3, "c"), (7, 1, "a", None))
    live = {name: project.rows(f"{name}__live") for name in names}
    assert live["merged"] == bag([(1, 3, "c"), (4, 5, "a"), (5, 1, "a"), (7, 1, "a")])
    assert all(live[name] != project.rows(name) for name in names)
    project.run()
    assert live == {name: project.rows(name) for name in names}


def test_the_live_view_reads_only_recent_input_and_goes_when_turned_off(project):
    project.model(live=True)
    project.deliver((1, 1, "a", at(9)))
    project.run()
    project.deliver((2, 1, "stamped before the last run", at(1)), (3, 1, "a", at(9, seconds=1)))
    assert project.rows("m__live", "id") == bag([(1,), (3,)])
    project.model()
    project.run()
    assert "m__live" not in project.engine.tables()


@pytest.mark.only("duckdb", "the limit is the same on both engines, and slow to reach on the emulator")
def test_a_chain_too_long_for_the_view_is_refused(project):
    project.model(select="*, loaded as seen", live=True, order_by="seen", within="10 minutes")
    project.deliver((1, 1, "a", at()))
    project.run()
    project.deliver(*[(1, 1, "a", at(seconds=400 * step)) for step in range(2100)])
    with pytest.raises(Exception, match="more than 1024 unbroken windows"):
        project.rows("m__live")
    project.run()
    assert project.rows("m__live").total() == 1050
