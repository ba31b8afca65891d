"""Real `pointwright serve` processes on loopback, each with a data folder of its own if they share a PostgreSQL."""

import re
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from benchmarks.load.browsing import PATIENCE

CHECKOUT = Path(__file__).resolve().parents[2]
ALARMING = re.compile(r"error|warning|traceback|locked|stopped", re.IGNORECASE)


@contextmanager
def serving(environment: dict[str, str], count: int, faults: list[str]) -> Iterator[list[int]]:
    """Gives their ports. At the end, `faults` gains each alarming line of their logs."""
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="pointwright-load-"))
        logs = {port: Path(folder, f"{port}.log") for port in _free_ports(count)}
        servers = {log: stack.enter_context(_server(environment, port, log)) for port, log in logs.items()}
        for log, server in servers.items():
            _wait_for(server, log)
        yield list(logs)
        faults += [f"A server logged: {line}" for log in servers for line in alarms(log.read_text())]


def alarms(log: str) -> list[str]:
    """A traceback's frames are indented, and left out."""
    return [line for line in log.splitlines() if ALARMING.search(line) and not line.startswith(" ")]


def _free_ports(count: int) -> list[int]:
    with ExitStack() as stack:
        return [stack.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1] for _ in range(count)]


@contextmanager
def _server(environment: dict[str, str], port: int, log: Path) -> Iterator[subprocess.Popen[bytes]]:
    if "DATABASE_URL" in environment:
        environment = environment | {"POINTWRIGHT_DATA": str(log.with_suffix(""))}
    command = [sys.executable, "-m", "builder", "serve", "--port", str(port)]
    with (
        log.open("wb") as output,
        subprocess.Popen(command, cwd=CHECKOUT, env=environment, stdout=output, stderr=output) as server,
    ):
        try:
            yield server
        finally:
            server.terminate()


def _wait_for(server: subprocess.Popen[bytes], log: Path) -> None:
    deadline = time.monotonic() + PATIENCE
    while "Pointwright is at" not in log.read_text():
        if server.poll() is not None or time.monotonic() > deadline:
            raise RuntimeError(f"A server did not start:\n{log.read_text()}")
        time.sleep(0.1)
