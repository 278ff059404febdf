"""Runs the emulator, the publisher, the pipeline and dbt, and shows what each layer removed."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from shutil import copy

import apache_beam as beam
from google.cloud.pubsub_v1 import PublisherClient, SubscriberClient

from . import pipeline, sinks
from .emulator import pubsub_emulator
from .publisher import Message, Traffic, publish, traffic
from .tally import COUNTS, count

PROJECT = Path(__file__).parents[2]
TOPIC, SUBSCRIPTION = "projects/local-shop/topics/sales", "projects/local-shop/subscriptions/sales"
WINDOW_SECONDS = 15  # Ten minutes would make a dull demo.
NUDGE = Message(b"", {"nudge": "true"})


def stream(planned: Traffic, database: Path) -> Counter[str]:
    """Sends the traffic through the pipeline, has Pub/Sub redeliver it, and returns what passed each stage."""
    publisher, subscriber = PublisherClient(), SubscriberClient()
    publisher.create_topic(name=TOPIC)
    subscriber.create_subscription({"name": SUBSCRIPTION, "topic": TOPIC, "retain_acked_messages": True})
    given, options = pipeline.parse(
        ["--subscription", SUBSCRIPTION, "--duckdb", str(database), "--window-seconds", str(WINDOW_SECONDS)]
    )
    graph = beam.Pipeline(options=options)
    delivered = graph | pipeline.source(given) | beam.Filter(lambda sent: "nudge" not in sent.attributes)
    for stage, elements in pipeline.build(delivered, given).items():
        _ = elements | f"Count {stage}" >> beam.Map(count, stage)
    COUNTS.clear()
    began = datetime.now(UTC)
    publish(publisher, TOPIC, planned.on_time)
    running = graph.run()

    def nudge_until(done: Callable[[], bool]) -> None:
        """The local runner's one thread waits up to 30 s on an empty subscription. A trickle keeps it going."""
        deadline = time.monotonic() + 60
        while not done():
            if time.monotonic() > deadline:
                raise TimeoutError(f"The pipeline stalled at {dict(COUNTS)}")
            publish(publisher, TOPIC, [NUDGE])
            time.sleep(0.2)

    def drain(deliveries: int, seconds: float) -> None:
        nudge_until(lambda: COUNTS["delivered"] >= deliveries)
        end = time.monotonic() + seconds
        nudge_until(lambda: time.monotonic() > end)

    try:
        drain(len(planned.on_time), 0)
        subscriber.seek({"subscription": SUBSCRIPTION, "time": began})
        drain(2 * len(planned.on_time), WINDOW_SECONDS + 3)
        publish(publisher, TOPIC, planned.late)
        drain(2 * len(planned.on_time) + len(planned.late), 5)
        return COUNTS.copy()
    finally:
        # Cancelling waits for the read in progress, so a few more messages let that return.
        publish(publisher, TOPIC, [NUDGE] * 200)
        running.cancel()


def run_dbt(database: Path) -> None:
    folder = database.parent
    copy(PROJECT / "profiles.example.yml", folder / "profiles.yml")
    command = [str(Path(sys.executable).with_name("dbt")), "build", "--quiet", "--select", "+daily_revenue"]
    command += ["--vars", json.dumps({"raw_tables": {"transactions": "main.landed_transactions"}})]
    command += ["--profiles-dir", str(folder), "--target-path", str(folder / "target"), "--log-path", str(folder)]
    subprocess.run(
        command, cwd=PROJECT, check=True, env=os.environ | {"SINK_DEDUP_DUCKDB": str(database), "DO_NOT_TRACK": "1"}
    )


def run(planned: Traffic, database: Path) -> dict[str, int]:
    """What became of every delivery."""
    with pubsub_emulator():
        counts = stream(planned, database)
    run_dbt(database)
    with sinks.connect(str(database)) as connection:
        ((published, removed, quarantined, invalid),) = connection.execute(
            "select inserted, duplicates, quarantined, (select count(*) from dead_letters) from transactions__runs"
        ).fetchall()
    return {
        "delivered by Pub/Sub": counts["delivered"],
        "removed by the id attribute": counts["delivered"] - counts["first layer"],
        "invalid, in dead_letters": invalid,
        "removed by Beam's Deduplicate": counts["valid"] - counts["kept"],
        "caught only by the sink": removed,
        "quarantined by the sink": quarantined,
        "published": published,
    }


def main() -> None:
    planned = traffic(sales=100, retries=0.2, replays=0.15)
    print(f"Publishing {len(planned.on_time) + len(planned.late)} messages for 100 sales. This takes about a minute.")
    with tempfile.TemporaryDirectory() as folder:
        for label, number in run(planned, Path(folder) / "streaming.duckdb").items():
            print(f"  {label:<32}{number:>5}")
    print(
        f"The sink caught {len(planned.late)} replays that came after the window, and the versions that were corrected."
    )


if __name__ == "__main__":
    main()
