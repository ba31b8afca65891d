"""Django's SQLite backend, with a line for writers to wait in.

Left alone, each one tries the lock ever less often, so newcomers overtake those who have waited longest, until they
time out. Here only the first in line tries it. The line is a lock on the database's folder, so it spans processes.
"""

import os
import sqlite3
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

from django.db import OperationalError
from django.db.backends.sqlite3 import base

if sys.platform != "win32":
    import fcntl

WRITES = ("BEGIN IMMEDIATE", "INSERT", "UPDATE", "DELETE")
# SQLite pauses for longer the longer it waits, and the lock would lie idle meanwhile. So it waits briefly and often.
TRY_MS = 3


class DatabaseWrapper(base.DatabaseWrapper):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if sys.platform != "win32":
            self.execute_wrappers.append(_in_turn)


def _in_turn(execute: Callable[..., Any], sql: str, params: Any, many: bool, context: dict[str, Any]) -> Any:
    database = context["connection"]
    raw: sqlite3.Connection = database.connection
    if raw.in_transaction or many or not sql.startswith(WRITES):
        return execute(sql, params, many, context)
    # The time in line counts, so that the last of a long line is told as soon as the first.
    patience_ms = raw.execute("PRAGMA busy_timeout").fetchone()[0]
    deadline = time.monotonic() + patience_ms / 1000
    with ExitStack() as stack:
        raw.execute(f"PRAGMA busy_timeout = {TRY_MS}")
        stack.callback(raw.execute, f"PRAGMA busy_timeout = {patience_ms}")
        stack.enter_context(_first_in_line(Path(database.settings_dict["NAME"]).parent))
        while True:
            try:
                return execute(sql, params, many, context)
            except OperationalError as error:
                busy = getattr(error.__cause__, "sqlite_errorname", "") in ("SQLITE_BUSY", "SQLITE_BUSY_RECOVERY")
                if not busy or time.monotonic() > deadline:
                    raise


@contextmanager
def _first_in_line(folder: Path) -> Iterator[None]:
    with ExitStack() as stack:
        # Where a folder cannot be locked, SQLite's own lock still keeps writers apart.
        with suppress(OSError):
            descriptor = os.open(folder, os.O_RDONLY)
            stack.callback(os.close, descriptor)
            fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
