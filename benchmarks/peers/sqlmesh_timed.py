"""SQLMesh's own command line, also printing the time spent evaluating and auditing models."""

import functools
import time
from collections.abc import Callable
from typing import Any

from sqlmesh.cli.main import cli
from sqlmesh.core.scheduler import Scheduler


def reporting(evaluate: Callable[..., Any]) -> Callable[..., Any]:
    @functools.wraps(evaluate)
    def wrapper(*args: Any, **kwargs: Any) -> Any:
        began = time.perf_counter()
        result = evaluate(*args, **kwargs)
        print(f"node seconds: {time.perf_counter() - began:.4f}")
        return result

    return wrapper


if __name__ == "__main__":
    Scheduler.evaluate = reporting(Scheduler.evaluate)
    cli()
