"""What makes two messages the same, and Beam's transform applied to that."""

import hashlib
import json
from dataclasses import dataclass
from typing import Any

import apache_beam as beam
from apache_beam.io.gcp.pubsub import PubsubMessage
from apache_beam.transforms.deduplicate import DeduplicatePerKey

from .publisher import ID_ATTRIBUTE

IDENTITIES = ("content", "attribute", "message_id", "fields")
CLOCKS = ("processing", "event")


@dataclass(frozen=True)
class Identity:
    """The default is the whole content, because a correction always differs from the sale that it corrects."""

    kind: str = "content"
    attribute: str = ID_ATTRIBUTE
    fields: tuple[str, ...] = ()

    def of(self, message: PubsubMessage) -> str | None:
        attributes = message.attributes or {}
        if self.kind == "attribute":
            return attributes.get(self.attribute) or None
        if self.kind == "message_id":
            return message.message_id or None
        sale = json.loads(message.data)
        if self.kind == "fields":
            sale = [sale.get(field) for field in self.fields]
            if all(value is None for value in sale):
                return None
        # A void may repeat its sale's payload, and differ only in this attribute.
        return hashlib.sha256(json.dumps([sale, attributes.get("event_type")], sort_keys=True).encode()).hexdigest()


class DropRepeats(beam.PTransform):
    """Keeps the first message of each identity in a window. Messages with no identity are all kept."""

    def __init__(self, identity: Identity, seconds: float = 600, clock: str = "processing") -> None:
        super().__init__()
        self.identity = identity
        self.duration = {f"{clock}_time_duration": seconds}

    def expand(self, messages: Any) -> Any:
        identity = self.identity
        keyed = messages | beam.Map(lambda message: (identity.of(message), message))
        known, unknown = keyed | beam.Partition(lambda pair, _: int(pair[0] is None), 2)
        firsts = (
            known | beam.Map(lambda pair: pair).with_output_types(tuple[str, Any]) | DeduplicatePerKey(**self.duration)
        )
        return (firsts, unknown) | beam.Flatten() | beam.Values()
