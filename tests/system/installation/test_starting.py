"""`make run` and `pointwright serve`, when something is missing or the site is already running."""

import os
import re
import shutil
import subprocess
import sys
from argparse import Namespace

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.db import connection

from builder.cli.commands import serve
from tests.system.installation.visiting import ROOT, Visitor, bare_environment, free_port, running, until_ready

MAKE = shutil.which("make")
pytestmark = pytest.mark.skipif(not MAKE, reason="needs make")


@pytest.fixture
def checkout(tmp_path):
    for name in ("Makefile", "bootstrap.py", "pyproject.toml", "requirements-dev.txt"):
        shutil.copy(ROOT / name, tmp_path)
    return tmp_path


def script(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)
    return path


def python_where(checkout, change):
    """The real interpreter, with one thing about it changed."""
    program = f"import runpy, sys; {change}; runpy.run_path(sys.argv[1], run_name='__main__')"
    return script(checkout / "python", f'exec "{sys.executable}" -c "{program}" "$@"')


def make(checkout, *words, **variables):
    env = bare_environment(PYTHON=sys.executable) | variables
    return subprocess.run([MAKE, *words], cwd=checkout, env=env, capture_output=True, text=True)


def refusal(done):
    assert done.returncode == 2
    assert "Traceback" not in done.stderr
    return done.stderr


def test_a_missing_python_is_named(checkout):
    assert "Python 3.11 or newer, and python9 was not found" in refusal(make(checkout, "run", PYTHON="python9"))


def test_an_old_python_is_turned_away(checkout):
    old = python_where(checkout, "sys.version_info = (3, 10, 4)")
    assert "needs Python 3.11 or newer" in refusal(make(checkout, "run", PYTHON=old))
    assert not (checkout / ".venv").exists()


def test_a_python_without_venv_is_told_what_to_install(checkout):
    bare = python_where(checkout, "sys.executable = 'false'")
    assert "python3-venv" in refusal(make(checkout, "run", PYTHON=bare))


def test_on_windows_it_sets_up_with_neither_make_nor_fcntl(checkout):
    script(checkout / ".venv/Scripts/python.exe", 'echo "$@" > log')
    windows = python_where(checkout, "import pathlib, subprocess; sys.platform = 'win32'; sys.modules['fcntl'] = None")
    subprocess.run([windows, "bootstrap.py"], cwd=checkout, check=True)
    assert (checkout / "log").read_text().startswith("-m pip install")


def test_a_missing_uv_is_named(checkout):
    assert "needs uv" in refusal(make(checkout, "lock", PATH=str(checkout)))


def test_a_failed_installation_is_reported_and_tried_again(checkout):
    script(checkout / ".venv/bin/python", 'test "$1" = -c')
    for _ in range(2):
        assert "could not be installed" in refusal(make(checkout, "setup"))


def test_set_up_happens_once_however_many_ask_and_again_when_the_requirements_change(checkout):
    script(checkout / ".venv/bin/python", 'test "$1" = -c || { echo installed >> log; sleep 0.3; }')
    env = bare_environment(PYTHON=sys.executable)
    together = [subprocess.Popen([MAKE, "setup"], cwd=checkout, env=env) for _ in range(2)]
    assert [each.wait() for each in together] == [0, 0]
    assert make(checkout, "setup").returncode == 0
    assert (checkout / "log").read_text() == "installed\n"
    os.utime(checkout / ".venv/.installed", (1, 1))
    assert make(checkout, "setup").returncode == 0
    assert (checkout / "log").read_text() == "installed\n" * 2


def test_an_environment_whose_python_has_gone_is_made_again(checkout):
    (checkout / ".venv/bin").mkdir(parents=True)
    (checkout / ".venv/bin/python").symlink_to(checkout / "gone")
    (checkout / ".venv/.installed").touch()
    maker = script(checkout / "maker", 'echo "$@" > log; false')
    make(checkout, "setup", PYTHON=python_where(checkout, f"sys.executable = '{maker}'"))
    assert (checkout / "log").read_text() == "-m venv --clear .venv\n"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has the names that a server claims")
def test_a_server_that_is_still_preparing_keeps_a_second_off_its_port(monkeypatch, capsys):
    wanted = Namespace(host="127.0.0.1", port=free_port(), demo=False)
    started = []

    def start_another(args, address):
        started.append(address)
        return serve.run(wanted) if len(started) == 1 else 0

    monkeypatch.setattr(serve, "_serve", start_another)
    assert serve.run(wanted) == 2
    assert "the port is in use" in capsys.readouterr().err
    assert serve.run(wanted) == 0


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL keeps nothing there")
def test_a_data_folder_that_cannot_be_written_is_named(monkeypatch):
    # Permissions do not bind root, who runs the tests in CI.
    monkeypatch.setattr(os, "access", lambda path, mode: False)
    folder = os.path.dirname(connection.settings_dict["NAME"])
    with pytest.raises(ImproperlyConfigured, match=f"Cannot write to {folder}"):
        serve._require_writable()


def test_a_data_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    env = bare_environment(POINTWRIGHT_DATA=str(tmp_path / "file" / "site"))
    command = [sys.executable, "-m", "builder", "serve", "--port", str(free_port())]
    done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)
    assert f"Cannot make the data folder {tmp_path}/file/site" in refusal(done)


@pytest.mark.long
def test_make_run_twice_changes_nothing_whether_or_not_the_first_has_stopped(checkout, migrated):
    migrated(checkout / "site")
    script(checkout / ".venv/bin/python", "false")
    script(checkout / ".venv/bin/pointwright", f'cd "{ROOT}" && exec "{sys.executable}" -m builder "$@"')
    (checkout / ".venv/.installed").touch()
    port, site = free_port(), str(checkout / "site")
    command, seen = [MAKE, "run", f"PORT={port}", "ARGS=--demo"], []
    for _ in range(2):
        with running(command, checkout, POINTWRIGHT_DATA=site) as server:
            password = until_ready(server).split("Password: ")[1].split()[0]
            assert "the port is in use" in refusal(make(checkout, *command[1:], POINTWRIGHT_DATA=site))
            paula = Visitor(port)
            paula.submit("/accounts/login/", login="paula", password=password)
            seen.append((password, re.findall(rb'href="(/(?:campaigns|characters)/[^"]+)"', paula.get("/"))))
            server.terminate()
            server.communicate(timeout=120)
    assert seen[0][1]
    assert seen[0] == seen[1]
