import os
import sqlite3
import stat
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, nullcontext
from pathlib import Path

import pytest
from django.db import OperationalError, connection, transaction

from accounts.models import User
from builder import environment
from builder.sqlite import base

fcntl = pytest.importorskip("fcntl")
pytestmark = [
    pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL has a queue of its own."),
    pytest.mark.django_db(transaction=True),
]


def someone_is_in_line():
    folder = os.open(Path(connection.settings_dict["NAME"]).parent, os.O_RDONLY)
    try:
        fcntl.flock(folder, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return True
    finally:
        os.close(folder)
    return False


@pytest.mark.parametrize("block", [transaction.atomic, nullcontext])
def test_a_writer_who_is_waiting_is_not_overtaken(block):
    def write():
        with closing(connection), block():
            User.objects.create(username="waiting")

    with ThreadPoolExecutor(1) as thread:
        with transaction.atomic():
            waiting = thread.submit(write)
            while not (someone_is_in_line() or waiting.done()):
                time.sleep(0.01)
        User.objects.create(username="newcomer")
    assert [user.username for user in User.objects.order_by("id")] == ["waiting", "newcomer"]


def test_each_in_the_line_gives_up_at_its_own_time_out():
    def write(name):
        with closing(connection), connection.cursor() as cursor:
            cursor.execute("PRAGMA busy_timeout = 50")
            with pytest.raises(OperationalError, match="database is locked"):
                User.objects.create(username=name)
            return cursor.execute("PRAGMA busy_timeout").fetchone()[0]

    with transaction.atomic(), ThreadPoolExecutor(3) as threads:
        assert list(threads.map(write, "abc")) == [50] * 3
    assert not someone_is_in_line()


@pytest.fixture
def site(tmp_path):
    """A connection with the production settings, to a database in a folder that anyone can read."""
    tmp_path.chmod(0o755)
    with closing(base.DatabaseWrapper(connection.settings_dict | environment.database(tmp_path), "other")) as site:
        yield site


@pytest.mark.parametrize("existed", [False, True])
def test_only_its_owner_can_read_the_database(site, tmp_path, existed):
    with closing(sqlite3.connect(site.settings_dict["NAME"] if existed else ":memory:")) as earlier:
        earlier.executescript("PRAGMA journal_mode=WAL; CREATE TABLE old (a)")
        site.cursor().execute("CREATE TABLE new (a)")
        assert [stat.S_IMODE(each.stat().st_mode) for each in tmp_path.iterdir()] == [0o600] * 3


def test_erased_text_is_overwritten_in_the_file(site):
    assert site.cursor().execute("PRAGMA secure_delete").fetchone() == (1,)


def test_a_commit_waits_for_the_disk_on_macos_too(site):
    assert [site.cursor().execute(f"PRAGMA {name}").fetchone()[0] for name in ("synchronous", "fullfsync")] == [2, 1]


def test_nobody_can_commit_during_a_checkpoint_and_the_log_stays_small(site):
    path, rivals = site.settings_dict["NAME"], []

    def try_to_write(sql):
        if "wal_checkpoint" in sql:
            with closing(sqlite3.connect(path, timeout=0)) as rival:
                try:
                    rivals.append(rival.execute("BEGIN IMMEDIATE"))
                except sqlite3.OperationalError as error:
                    rivals.append(str(error))

    cursor = site.cursor()
    assert cursor.execute("PRAGMA wal_autocheckpoint").fetchone() == (0,)
    cursor.execute("CREATE TABLE pictures (a)")
    site.connection.set_trace_callback(try_to_write)
    for _ in range(14):
        cursor.execute("INSERT INTO pictures VALUES (zeroblob(1000000))")
        assert Path(f"{path}-wal").stat().st_size < 5_200_000
    assert rivals == ["database is locked"] * 3
