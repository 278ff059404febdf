"""Drives real dbt on a real engine. A test that takes the `project` fixture runs on either `--engine`."""

import os
from datetime import UTC, datetime, timedelta
from pathlib import Path

ROOT = Path(__file__).parents[3]
PACKAGE = Path(os.environ.get("SINK_DEDUP_PACKAGE", ROOT))
TOOLS = ROOT / ".tools"


def at(days=0, **offset):
    """A moment counted from the start of 2024."""
    return datetime(2024, 1, 1, tzinfo=UTC) + timedelta(days=days, **offset)
