"""A real site in a folder of its own: its commands, its server's processes, its pages and its tables."""

import json
import os
import resource
import secrets
import signal
import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, suppress
from http.client import HTTPConnection
from pathlib import Path
from typing import NamedTuple

import psycopg
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

ROOT = Path(__file__).parents[3]
PATIENCE = 900  # Seconds. A passing test never waits for it.
CSRF = "x" * 32
NO_BYTECODE = "-B"  # Short of room, Python would leave half a compiled module in the checkout.


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.02)
    return result


def python(*words, room=None, stdout=subprocess.PIPE, **variables):
    """Runs to the end. With `room`, no file can be written past that many bytes."""
    limit = None if room is None else lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))
    pipes = {"stdout": stdout, "stderr": subprocess.PIPE, "text": True}
    command = [sys.executable, *([] if room is None else [NO_BYTECODE]), *map(str, words)]
    return subprocess.run(command, cwd=ROOT, env=_environment(variables), preexec_fn=limit, timeout=PATIENCE, **pipes)


def _environment(variables):
    own = ("DJANGO_", "POINTWRIGHT_", "DATABASE_URL")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(own)}
    return kept | {"DJANGO_SETTINGS_MODULE": "builder.settings"} | variables


def seed(folder, url=""):
    """Makes the database, and gives the ways in."""
    done = python("-m", "tests.system.faults.seeding", POINTWRIGHT_DATA=str(folder / "site"), DATABASE_URL=url)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


class Answer(NamedTuple):
    status: int
    location: str
    cookies: str
    content: bytes

    @property
    def text(self):
        return self.content.decode()


class Site:
    """One campaign with a `gm`, and an `owner` of the approved `joan` and of a `draft`."""

    def __init__(self, folder, ways_in, url=""):
        self.folder, self.url, self._server, self._port = folder, url, None, None
        self.variables = {"POINTWRIGHT_DATA": str(folder / "site"), "DATABASE_URL": url, "POINTWRIGHT_WORKERS": "1"}
        self.variables["POINTWRIGHT_BACKUPS_KEPT"] = "0"
        vars(self).update(ways_in)

    def command(self, *words, room=None):
        return python("-m", "builder", *words, room=room, **self.variables)

    def reconciles(self):
        checked = self.command("manage", "reconcile")
        assert checked.returncode == 0, checked.stdout + checked.stderr
        return True

    def query(self, sql):
        file = self.folder / "site" / "pointwright.sqlite3"
        with closing(psycopg.connect(self.url) if self.url else sqlite3.connect(file, PATIENCE)) as database:
            cursor = database.execute(sql)
            rows = cursor.fetchall() if cursor.description else []
            database.commit()
        return rows

    def start(self):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        command = [sys.executable, "-m", "builder", "serve", "--port", str(port)]
        with (self.folder / "log").open("w") as log:
            pipes = {"stdout": log, "stderr": log, "start_new_session": True}
            self._server = subprocess.Popen(command, cwd=ROOT, env=_environment(self.variables), **pipes)
        until(lambda: "Pointwright is at" in self.log() or self._server.poll() is not None)
        if self._server.poll() is not None and " in use" in self.log():  # Somebody took the port meanwhile.
            return self.start()
        assert self._server.poll() is None, self.log()
        self._port = port
        assert self.page("gm", "/healthz").status == 200

    def log(self):
        return (self.folder / "log").read_text()

    def kill(self):
        """Every process of the server, with no chance to tidy up."""
        if self._server and self._server.poll() is None:
            worker, self._port = self._job_worker(), None
            os.killpg(self._server.pid, signal.SIGKILL)
            with suppress(ProcessLookupError):
                if worker:
                    os.kill(worker, signal.SIGKILL)
            self._server.wait()

    def kill_job_worker(self):
        """Returns once the server has started another."""
        worker = until(self._job_worker)
        os.kill(worker, signal.SIGKILL)
        until(lambda: self._job_worker() not in (worker, None))

    def fill_disk(self, full=True):
        """While it is full, the running server can write to no file."""
        for child in self._children():
            most = resource.prlimit(child, resource.RLIMIT_FSIZE)[1]
            resource.prlimit(child, resource.RLIMIT_FSIZE, (0 if full else most, most))

    def _job_worker(self):
        return next((child for child, words in self._children().items() if "work" in words), None)

    def _children(self):
        found = {}
        for id in filter(str.isdecimal, os.listdir("/proc")):
            with suppress(OSError):
                if f"\nPPid:\t{self._server.pid}\n".encode() in Path("/proc", id, "status").read_bytes():
                    found[int(id)] = Path("/proc", id, "cmdline").read_text().split("\0")
        return found

    def page(self, who, path, form=None, **headers):
        headers |= {"Cookie": f"sessionid={self.sessions[who]}; csrftoken={CSRF}", "X-CSRFToken": CSRF}
        if form is None:
            return self._request("GET", path, None, headers)
        body = encode_multipart(BOUNDARY, {"op": secrets.token_hex(8), **form})
        return self._request("POST", path, body, headers | {"Content-Type": MULTIPART_CONTENT})

    def call(self, who, path, body, key):
        headers = {"Authorization": f"Bearer {self.tokens[who]}", "Idempotency-Key": key}
        return self._request("POST", f"/api/v1/{path}", json.dumps(body), headers)

    def order_print(self):
        order = {"layout": "pack", "selection": "everyone", "paper": "a4"}
        return self.page("gm", f"/campaigns/{self.campaign}/print/", order)

    def pdf_of(self, job):
        until(lambda: any(words in self.page("gm", job).text for words in ("Open the PDF", "This print failed")))
        return self.page("gm", f"{job}print.pdf").content

    def _request(self, method, path, body, headers):
        if (port := self._port) is None:
            raise ConnectionRefusedError
        with closing(HTTPConnection("127.0.0.1", port, timeout=PATIENCE)) as client:
            client.request(method, path, body, headers)
            answer = client.getresponse()
            location, cookies = (answer.getheader(name, "") for name in ("Location", "Set-Cookie"))
            return Answer(answer.status, location, cookies, answer.read())
