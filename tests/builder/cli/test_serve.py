import os
import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from django.db import connection


@pytest.fixture
def port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@pytest.fixture
def serve(tmp_path, port, transactional_db):
    """Starts the real command: on a new SQLite file, or on the test database when that is PostgreSQL."""
    started = []
    env = os.environ | {
        "DJANGO_SETTINGS_MODULE": "builder.settings",
        "POINTWRIGHT_DATA": str(tmp_path / "site"),
        "POINTWRIGHT_WORKERS": "1",
    }
    if connection.vendor == "postgresql":
        env["DATABASE_URL"] = urlsplit(env["DATABASE_URL"])._replace(path=connection.settings_dict["NAME"]).geturl()

    def start(*options, **variables):
        command = [sys.executable, "-m", "builder", "serve", "--port", str(port), *options]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        started.append(subprocess.Popen(command, env=env | variables, text=True, start_new_session=True, **pipes))
        return started[-1]

    yield start
    for process in started:
        if process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.communicate()


def ready(process):
    assert any(line.startswith("Pointwright is at") for line in process.stdout), process.stderr.read()
    return process


def status(port, path):
    with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as client:
        client.request("GET", path)
        return client.getresponse().status


def refusal(process):
    errors = process.communicate(timeout=60)[1]
    assert process.returncode == 2
    assert "Traceback" not in errors
    return errors


@pytest.mark.long
@pytest.mark.postgresql
def test_it_serves_from_nothing_keeps_its_port_to_itself_and_stops_on_ctrl_c(serve, port):
    process = ready(serve())
    assert [status(port, path) for path in ["/healthz", "/accounts/signup/", "/static/css/site.css"]] == [200] * 3
    assert "the port is in use" in refusal(serve())
    os.killpg(process.pid, signal.SIGINT)
    assert process.communicate(timeout=60) == ("", "")
    assert process.returncode == 0


@pytest.mark.long
def test_there_are_no_demo_accounts_unless_they_are_asked_for(serve, tmp_path, migrated):
    migrated(tmp_path / "site")
    ready(serve(POINTWRIGHT_DEMO_PASSWORD="left over from a trial"))
    on_sqlite = connection.vendor == "sqlite"
    with closing(sqlite3.connect(tmp_path / "site/pointwright.sqlite3") if on_sqlite else connection.cursor()) as site:
        assert site.execute("SELECT count(*) FROM accounts_user").fetchone() == (0,)


@pytest.mark.long
def test_a_killed_server_frees_its_port_and_starts_again_with_the_same_key(serve, port, tmp_path, migrated):
    migrated(tmp_path / "site")
    first = ready(serve())
    key = (tmp_path / "site" / "secret-key").read_text()
    first.kill()
    first.communicate(timeout=60)  # Returns once the workers, which share its pipes, have gone too.
    second = ready(serve())
    assert status(port, "/healthz") == 200
    assert (tmp_path / "site" / "secret-key").read_text() == key
    second.terminate()
    second.communicate(timeout=60)
    assert second.returncode == 0
    assert not (tmp_path / "site" / "pointwright.sqlite3-wal").exists()


def test_a_port_out_of_range_is_refused(serve):
    assert "from 1 to 65535" in refusal(serve("--port", "70000"))


def test_a_damaged_database_is_reported_plainly(serve, tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / "pointwright.sqlite3").write_text("not a database " * 100)
    assert "Cannot prepare the database" in refusal(serve(DATABASE_URL=""))
