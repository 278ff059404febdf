"""The Pub/Sub and Beam example."""

import json
import random
from decimal import Decimal

import pytest

from harness import at
from harness.project import bag

beam = pytest.importorskip("apache_beam")
from apache_beam.io.gcp.pubsub import PubsubMessage  # noqa: E402
from apache_beam.options.pipeline_options import PipelineOptions  # noqa: E402
from apache_beam.testing import test_stream  # noqa: E402
from apache_beam.testing.util import assert_that, equal_to  # noqa: E402
from streaming import demo, pipeline, publisher, sinks  # noqa: E402
from streaming.deduplication import DropRepeats, Identity  # noqa: E402
from streaming.validation import problems  # noqa: E402

pytestmark = [pytest.mark.streaming, pytest.mark.only("duckdb", "the example lands its rows in DuckDB")]
SALE = {
    "transaction_id": "T1",
    "product": "Lamp",
    "price": 1.5,
    "store": "S1",
    "event_timestamp": "2025-03-01T09:00:00Z",
}
SUBSCRIPTION = ["--subscription", "projects/local-shop/subscriptions/sales"]


def local_pipeline():
    return beam.Pipeline(options=PipelineOptions([], runner="BundleBasedDirectRunner", streaming=True))


def test_real_redeliveries_leave_each_sale_once_and_no_message_unexplained(tmp_path):
    planned = publisher.traffic(sales=50, retries=0.2, replays=0.2)
    counts = demo.run(planned, tmp_path / "streaming.duckdb")
    with sinks.connect(str(tmp_path / "streaming.duckdb")) as connection:
        published = connection.execute("select transaction_id, price from transactions").fetchall()
        landed = [json.loads(data) for (data,) in connection.execute("select data from landed_transactions").fetchall()]
        dead = dict(connection.execute("select data, reason from dead_letters").fetchall())

    assert bag(published) == bag((key, Decimal(str(price))) for key, price in planned.prices.items())
    assert len(dead) == 2 and all(dead.values())
    assert all(sent.data in dead or json.loads(sent.data) in landed for sent in planned.on_time + planned.late)
    delivered = counts.pop("delivered by Pub/Sub")
    assert delivered == sum(counts.values()) >= 2 * len(planned.on_time) + len(planned.late)
    assert counts["removed by the id attribute"] >= 10 and counts["removed by Beam's Deduplicate"] >= 5
    assert counts["caught only by the sink"] >= len(planned.late) + 5


def test_within_keeps_the_same_rows_as_beam(project):
    rng = random.Random(0)
    events = [(0, second) for second in (0, 400, 800, 1200, 1600)] + [(1, 0), (1, 599), (1, 600)]
    events += [(rng.randint(2, 6), rng.randrange(0, 6000, 100)) for _ in range(120)]
    project.create(columns={"id": "int64", "seen": "timestamp", "loaded": "timestamp"})
    project.model(order_by="seen", within="10 minutes")
    project.load(*[[(key, at(seconds=second)) for key, second in events[part::2]] for part in range(2)])
    kept = [(key, int((seen - at()).total_seconds())) for key, seen in project.rows(columns="id, seen").elements()]

    stream = test_stream.TestStream()
    for key, second in sorted(events, key=lambda event: event[1]):
        stream = stream.advance_watermark_to(second) if second > getattr(stream, "reached", -1) else stream
        stream.reached = second
        stream = stream.add_elements([(key, second)])
    with local_pipeline() as graph:
        messages = graph | stream.advance_watermark_to_infinity()
        messages |= beam.Map(lambda event: PubsubMessage(json.dumps(event).encode(), {"dedup_id": str(event[0])}))
        firsts = messages | DropRepeats(Identity("attribute"), clock="event")
        assert_that(firsts | beam.Map(lambda message: tuple(json.loads(message.data))), equal_to(kept))
    assert 10 < len(kept) < len(events)


@pytest.mark.parametrize(
    ("identity", "kept"),
    [
        (Identity(), 3),
        (Identity("attribute", "transaction_id"), 1),
        (Identity("attribute", "absent"), 5),
        (Identity("message_id"), 4),
        (Identity("fields", fields=("transaction_id",)), 2),
        (Identity("fields", fields=("absent",)), 5),
    ],
)
def test_identities(identity, kept):
    def sent(message_id, sale, indent=None, **attributes):
        return json.dumps(sale, indent=indent).encode(), {"transaction_id": "T1"} | attributes, message_id

    original, retry, correction = sent("1", SALE), sent("2", SALE, indent=2), sent("3", SALE | {"price": 2})
    with local_pipeline() as graph:
        messages = graph | beam.Create([original, original, retry, correction, sent("4", SALE, event_type="void")])
        firsts = messages | beam.MapTuple(PubsubMessage) | DropRepeats(identity, clock="event")
        assert_that(firsts | beam.Map(lambda _: 1), equal_to([1] * kept))


@pytest.mark.parametrize(
    ("changes", "attributes", "expected"),
    [
        ({}, {"transaction_id": "T1"}, []),
        ({"price": None, "product": None}, {"event_type": "void"}, []),
        ({"store": ""}, {}, ["completeness: store is missing"]),
        ({"price": "4,50"}, {}, ["type: price is not a number"]),
        ({"price": float("nan")}, {}, ["type: price is not a number"]),
        ({"price": True, "zipcode": 2134}, {}, ["type: zipcode is not text", "type: price is not a number"]),
        ({"event_timestamp": "2025-03-01 09:00"}, {}, ["type: event_timestamp is not a time with a zone"]),
        (
            {"price": -1, "zipcode": "1"},
            {},
            ["consistency: price is negative", "consistency: zipcode is not a ZIP code"],
        ),
        ({}, {"transaction_id": "T2"}, ["consistency: the attribute and the payload name different transactions"]),
    ],
)
def test_validation(changes, attributes, expected):
    assert problems(json.dumps(SALE | changes).encode(), attributes) == expected


def test_the_cloud_options_build_a_graph_with_id_label():
    given, _ = pipeline.parse([*SUBSCRIPTION, "--runner", "DataflowRunner", "--bigquery-dataset", "local-shop:raw"])
    assert pipeline.source(given)._source.id_label == "dedup_id"
    assert pipeline.source(pipeline.parse(SUBSCRIPTION)[0])._source.id_label is None
    graph = local_pipeline()
    pipeline.build(graph | pipeline.source(given), given)
    assert {"Write landed_transactions", "Write dead_letters"} <= graph.applied_labels
    assert "By attribute" not in graph.applied_labels


@pytest.mark.parametrize("arguments", ["--identity fields", "--window-seconds 0", "--runner DataflowRunner"])
def test_contradictory_options_are_refused(arguments):
    with pytest.raises(SystemExit):
        pipeline.parse(SUBSCRIPTION + arguments.split())
