"""Pub/Sub and Apache Beam in front of the sink. See docs/streaming.md."""
