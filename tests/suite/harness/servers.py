"""Starts and stops the BigQuery emulator, on loopback."""

import os
import subprocess
from contextlib import contextmanager

from streaming.emulator import free_port, serving

from . import ROOT, TOOLS


@contextmanager
def bigquery_emulator(folder):
    port = free_port()
    command = [TOOLS / "bigquery/bin/python", ROOT / "tests/suite/harness/local_bigquery_main.py"]
    command += [
        "--host",
        "127.0.0.1",
        "--port",
        str(port),
        "--grpc-port",
        str(free_port()),
        "--data-dir",
        folder / "data",
    ]
    with (folder / "emulator.log").open("w") as log:
        environment = os.environ | {"HOME": str(folder), "PYTHONSAFEPATH": "1"}
        process = subprocess.Popen(command, env=environment, stdout=log, stderr=log, start_new_session=True)
        with serving(process, port):
            yield f"http://127.0.0.1:{port}"
