import os
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, nullcontext
from pathlib import Path

import pytest
from django.db import OperationalError, connection, transaction

from accounts.models import User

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
