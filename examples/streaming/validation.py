"""Splits valid sales from invalid ones."""

import json
import math
import re
from collections.abc import Iterator, Mapping
from datetime import datetime
from typing import Any

import apache_beam as beam
from apache_beam.io.gcp.pubsub import PubsubMessage
from apache_beam.pvalue import TaggedOutput

TEXT_FIELDS = ("transaction_id", "product", "location", "store", "zipcode", "city", "promotion", "event_timestamp")


def is_zoned_time(text: str) -> bool:
    try:
        return datetime.fromisoformat(text).tzinfo is not None
    except ValueError:
        return False


def problems(data: bytes, attributes: Mapping[str, str]) -> list[str]:
    try:
        sale = json.loads(data.decode())
    except (ValueError, RecursionError):
        return ["type: the payload is not JSON in UTF-8"]
    if not isinstance(sale, dict):
        return ["type: the payload is not a JSON object"]

    is_void = attributes.get("event_type") == "void"
    required = ["transaction_id", "event_timestamp", *([] if is_void else ["product", "price", "store"])]
    found = [f"completeness: {field} is missing" for field in required if sale.get(field) in (None, "")]
    found += [f"type: {field} is not text" for field in TEXT_FIELDS if not isinstance(sale.get(field), str | None)]
    price, moment, zipcode = sale.get("price"), sale.get("event_timestamp"), sale.get("zipcode")
    if price is not None and not (type(price) is int or (type(price) is float and math.isfinite(price))):
        found.append("type: price is not a number")
    elif price is not None and price < 0:
        found.append("consistency: price is negative")
    if moment and isinstance(moment, str) and not is_zoned_time(moment):
        found.append("type: event_timestamp is not a time with a zone")
    if isinstance(zipcode, str) and not re.fullmatch(r"\d{5}(-\d{4})?", zipcode):
        found.append("consistency: zipcode is not a ZIP code")
    if attributes.get("transaction_id", sale.get("transaction_id")) != sale.get("transaction_id"):
        found.append("consistency: the attribute and the payload name different transactions")
    return found


class Validate(beam.DoFn):
    """Passes valid messages on, and sends the others, with their reasons, to the output INVALID."""

    INVALID = "invalid"

    def process(self, message: PubsubMessage) -> Iterator[Any]:
        if found := problems(message.data, message.attributes or {}):
            yield TaggedOutput(self.INVALID, (message, "; ".join(found)))
        else:
            yield message
