"""Publishes invented sales, with the kinds of duplicate that real publishers make."""

import argparse
import hashlib
import json
import random
import time
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any

from google.cloud.pubsub_v1 import PublisherClient

ID_ATTRIBUTE = "dedup_id"


@dataclass(frozen=True)
class Message:
    data: bytes
    attributes: dict[str, str]


@dataclass(frozen=True)
class Traffic:
    on_time: list[Message]
    late: list[Message]
    prices: dict[str, float]  # What each sale should come to, corrections applied.


def message(sale: dict[str, Any], sender: str = "till") -> Message:
    """The id attribute names a version of a sale. The business id alone would make a correction look like a retry."""
    data = json.dumps(sale, sort_keys=sender != "till").encode()
    business_id = sale["transaction_id"]
    version = hashlib.sha256(data).hexdigest()[:16]
    return Message(data, {"transaction_id": business_id, ID_ATTRIBUTE: f"{sender}:{business_id}:{version}"})


def traffic(sales: int, retries: float, replays: float, seed: int = 0) -> Traffic:
    """One sale in ten is corrected, one in ten is also sent by a relay under its own id, and two messages are junk."""
    rng = random.Random(seed)
    opening = datetime(2025, 3, 1, 9, tzinfo=UTC)
    originals, others, prices = [], [], {}
    for number in range(sales):
        sold_at = opening + timedelta(minutes=number)
        sale: dict[str, Any] = {
            "transaction_id": f"T{seed}-{number}",
            "product": rng.choice(["Kettle", "Toaster", "Lamp"]),
            "price": rng.randrange(100, 9000) / 100,
            "location": "Till 1",
            "store": "S1",
            "zipcode": "02134",
            "city": "Boston",
            "promotion": None,
            "event_timestamp": sold_at.isoformat(),
        }
        originals.append(message(sale))
        if number % 10 == 0:
            sale |= {"price": 0.5, "event_timestamp": (sold_at + timedelta(seconds=30)).isoformat()}
            others.append(message(sale))
        elif number % 10 == 1:
            others.append(message(sale, sender="relay"))
        prices[sale["transaction_id"]] = sale["price"]

    junk = [Message(b"\xff not JSON", {}), message({"transaction_id": f"T{seed}-junk", "price": "4,50"})]
    retried = rng.sample(originals, round(sales * retries))
    return Traffic(originals + retried + others + junk, rng.sample(originals, round(sales * replays)), prices)


def publish(client: PublisherClient, topic: str, messages: Iterable[Message]) -> None:
    for future in [client.publish(topic, sent.data, **sent.attributes) for sent in messages]:
        future.result()


def share(text: str) -> float:
    if not 0 <= float(text) <= 1:
        raise argparse.ArgumentTypeError("give a share from 0 to 1, such as 0.2")
    return float(text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--topic", required=True, help="projects/PROJECT/topics/TOPIC")
    parser.add_argument("--sales", type=int, default=100)
    parser.add_argument("--retries", type=share, default=0.2, help="share of sales sent again at once")
    parser.add_argument("--replays", type=share, default=0.0, help="share of sales sent again late")
    parser.add_argument("--replay-after", type=float, default=660, help="seconds before the late replays")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()

    client, planned = PublisherClient(), traffic(given.sales, given.retries, given.replays, given.seed)
    publish(client, given.topic, planned.on_time)
    if planned.late:
        time.sleep(given.replay_after)
        publish(client, given.topic, planned.late)
    print(f"Published {len(planned.on_time) + len(planned.late)} messages.")


if __name__ == "__main__":
    main()
