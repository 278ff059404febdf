"""What the table should hold, in plain Python. It shares nothing with the SQL."""

from collections import defaultdict
from datetime import timedelta
from typing import NamedTuple


class Row(NamedTuple):
    history: object
    id: object
    version: object
    value: object
    seen: object
    loaded: object


def rising(value):
    return (1,) if value is None else (0, value)


def falling(value):
    return (1,) if value is None else (0, -value)


def is_delete(row):
    return row.value == "D"


def reasons(row):
    failed = ["good"] * (row.value == "bad") + ["null_key"] * (row.history is None and row.id is None)
    return ",".join(failed)


def content_then_arrival(row):
    return [rising(value) for value in (row.version, row.value, row.seen, row.loaded)]


def valid_rows_by(rows, key):
    groups = defaultdict(list)
    for row in rows:
        if not reasons(row):
            groups[key(row)].append(row)
    return groups


def by_key(rows):
    return valid_rows_by(rows, lambda row: row[:2])


def latest(deliveries):
    """The highest version of each key, unless that is a delete."""
    groups = by_key(row for rows in deliveries for row in rows).values()
    best = [min(rows, key=lambda r: (falling(r.version), not is_delete(r), content_then_arrival(r))) for rows in groups]
    return [row for row in best if not is_delete(row)]


def distinct(deliveries):
    """The earliest copy of each content."""
    copies = defaultdict(list)
    for row in (row for rows in deliveries for row in rows if row.value != "bad"):
        copies[row[:-1]].append(row)
    return [min(rows, key=content_then_arrival) for rows in copies.values()]


def first_published(deliveries):
    """The earliest row of each key among those of the first run to bring that key."""
    published = {}
    for delivery in deliveries:
        for key, rows in by_key(delivery).items():
            published.setdefault(key, min(rows, key=lambda row: (rising(row.loaded), content_then_arrival(row))))
    return list(published.values())


def windowed(deliveries, window=timedelta(minutes=10)):
    """Each row that is a whole window after the last one kept for its key, and one row with no time."""
    kept = []
    for rows in by_key(row for delivery in deliveries for row in delivery).values():
        rows.sort(key=lambda row: (rising(row.seen), content_then_arrival(row)))
        kept += [row for row in rows if row.seen is None][:1]
        opened = None
        for row in rows:
            if row.seen is not None and (opened is None or row.seen - opened >= window):
                kept.append(row)
                opened = row.seen
    return kept
