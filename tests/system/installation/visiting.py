"""Starts real commands with nothing inherited from the test run, and visits the site that they serve."""

import os
import re
import signal
import socket
import subprocess
import threading
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urlencode, urlsplit
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

ROOT = Path(__file__).resolve().parents[3]
INHERITED = ("DJANGO_", "POINTWRIGHT_", "DATABASE_URL", "PYTHON", "VIRTUAL_ENV", "MAKE", "MFLAGS", "ARGS", "PORT")
PATIENCE = 900


def bare_environment(**variables):
    return {name: value for name, value in os.environ.items() if not name.startswith(INHERITED)} | variables


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def running(command, folder, **variables):
    """Its errors come mixed with its output. One that hangs is killed, which ends any wait for that output."""
    env = bare_environment(POINTWRIGHT_WORKERS="1", **variables)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, cwd=folder, env=env, text=True, start_new_session=True, **pipes) as process:

        def kill():
            with suppress(ProcessLookupError):
                if process.returncode is None:
                    os.killpg(process.pid, signal.SIGKILL)

        watchdog = threading.Timer(PATIENCE, kill)
        watchdog.start()
        try:
            yield process
        finally:
            watchdog.cancel()
            kill()


def until_ready(server):
    """What it printed while starting."""
    printed = ""
    for line in server.stdout:
        printed += line
        if line.startswith("Pointwright is at"):
            return printed
    raise AssertionError(f"It did not start:\n{printed}")


class Visitor:
    def __init__(self, port):
        self.site = f"http://127.0.0.1:{port}"
        self.opener = build_opener(ProxyHandler({}), HTTPCookieProcessor())

    def get(self, path):
        with self._open(path) as response:
            return response.read()

    def submit(self, path, **fields):
        """Fills in the page's form, and gives the path that it leads to."""
        hidden = dict(re.findall(r'name="(csrfmiddlewaretoken|op)" value="([^"]*)"', self.get(path).decode()))
        with self._open(path, urlencode(hidden | fields).encode()) as response:
            assert response.url != self.site + path, f"{path} refused the form"
            return urlsplit(response.url).path

    def _open(self, path, body=None):
        try:
            return self.opener.open(self.site + path, body, timeout=300)
        except HTTPError as error:
            raise AssertionError(f"{path} answered {error.code}") from None
