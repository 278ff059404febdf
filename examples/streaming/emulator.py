"""Runs Google's Pub/Sub emulator on loopback."""

import os
import signal
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

SCRIPT = "platform/pubsub-emulator/bin/cloud-pubsub-emulator"


def emulator_script() -> Path:
    """Where Debian's package puts it, unless CLOUDSDK_ROOT_DIR names another Cloud SDK."""
    return Path(os.environ.get("CLOUDSDK_ROOT_DIR", "/usr/lib/google-cloud-sdk")) / SCRIPT


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


@contextmanager
def serving(process: subprocess.Popen[bytes], port: int) -> Iterator[None]:
    """Waits for a server to listen, and afterwards stops it with its children."""
    try:
        deadline = time.monotonic() + 120
        while True:
            with suppress(OSError), socket.create_connection(("127.0.0.1", port), timeout=1):
                break
            if process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"The server did not start. Run it by hand to see why: {process.args!r}")
            time.sleep(0.1)
        yield
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


@contextmanager
def pubsub_emulator() -> Iterator[None]:
    """Points every Pub/Sub client of this process and its children at a fresh emulator."""
    port = free_port()
    command = [str(emulator_script()), "--host=127.0.0.1", f"--port={port}"]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, start_new_session=True)
    with serving(process, port):
        os.environ["PUBSUB_EMULATOR_HOST"] = f"127.0.0.1:{port}"
        try:
            yield
        finally:
            del os.environ["PUBSUB_EMULATOR_HOST"]
