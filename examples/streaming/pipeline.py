"""Reads sales from Pub/Sub, sets the invalid ones aside, drops quick repeats and lands the rest for dbt."""

import argparse
from collections.abc import Sequence
from typing import Any

import apache_beam as beam
from apache_beam.io.gcp.pubsub import ReadFromPubSub
from apache_beam.options.pipeline_options import PipelineOptions

from . import sinks
from .deduplication import CLOCKS, IDENTITIES, DropRepeats, Identity
from .publisher import ID_ATTRIBUTE
from .validation import Validate


def parse(arguments: Sequence[str] | None = None) -> tuple[argparse.Namespace, PipelineOptions]:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other arguments go to Beam.", allow_abbrev=False)
    parser.add_argument("--subscription", required=True, help="projects/PROJECT/subscriptions/NAME")
    parser.add_argument("--identity", type=str.lower, choices=IDENTITIES, default="content")
    parser.add_argument("--fields", default="", help="comma-separated, for --identity fields")
    parser.add_argument("--id-attribute", default=ID_ATTRIBUTE, help="the attribute that names a version of a sale")
    parser.add_argument("--skip-id-label", action="store_true", help="leave out the first layer")
    parser.add_argument("--window-seconds", type=float, default=600)
    parser.add_argument("--clock", type=str.lower, choices=CLOCKS, default="processing")
    parser.add_argument("--timestamp-attribute", help="the attribute that holds event time; else the publish time")
    parser.add_argument("--duckdb", default="demo.duckdb")
    parser.add_argument("--bigquery-dataset", help="PROJECT:DATASET, in place of DuckDB")
    # Beam's default runner downloads a program.
    parser.add_argument("--runner", default="BundleBasedDirectRunner")
    given, rest = parser.parse_known_args(arguments)

    given.fields = tuple(field.strip() for field in given.fields.split(",") if field.strip())
    given.on_dataflow = "dataflow" in given.runner.lower()
    if (given.identity == "fields") != bool(given.fields):
        parser.error("--identity fields and --fields go together: give both or neither")
    if given.window_seconds <= 0:
        parser.error("--window-seconds must be positive")
    if given.on_dataflow and not given.bigquery_dataset:
        parser.error("Dataflow's workers cannot share a DuckDB file: give --bigquery-dataset")
    return given, PipelineOptions(rest, runner=given.runner, streaming=True)


def source(given: argparse.Namespace) -> ReadFromPubSub:
    return ReadFromPubSub(
        subscription=given.subscription,
        with_attributes=True,
        id_label=given.id_attribute if given.on_dataflow and not given.skip_id_label else None,
        timestamp_attribute=given.timestamp_attribute,
    )


def build(delivered: Any, given: argparse.Namespace) -> dict[str, Any]:
    """Returns what passes each stage, by name."""
    first_layer = delivered
    if not given.on_dataflow and not given.skip_id_label:
        # Only Dataflow has id_label. Elsewhere Beam's transform on the same attribute stands in for it.
        first_layer |= "By attribute" >> DropRepeats(Identity("attribute", given.id_attribute), given.window_seconds)
    checked = first_layer | beam.ParDo(Validate()).with_outputs(Validate.INVALID, main="valid")

    identity = Identity(given.identity, given.id_attribute, given.fields)
    kept = checked.valid | "By identity" >> DropRepeats(identity, given.window_seconds, given.clock)
    subscription = given.subscription.rsplit("/", 1)[-1]
    for table, rows in {
        "landed_transactions": kept | beam.Map(sinks.landed, subscription),
        "dead_letters": checked[Validate.INVALID] | beam.Map(sinks.dead_letter, subscription),
    }.items():
        sinks.write(rows, table, given.duckdb, given.bigquery_dataset)
    return {"delivered": delivered, "first layer": first_layer, "valid": checked.valid, "kept": kept}


def main() -> None:
    given, options = parse()
    with beam.Pipeline(options=options) as pipeline:
        build(pipeline | source(given), given)


if __name__ == "__main__":
    main()
