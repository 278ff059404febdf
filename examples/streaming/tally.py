"""Counts what passes a stage of a pipeline in this process. The local runner's own metrics stop after one bundle."""

from collections import Counter

COUNTS: Counter[str] = Counter()


def count(_element: object, stage: str) -> None:
    COUNTS[stage] += 1
