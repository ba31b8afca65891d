"""Django's SQLite backend, with private files, a queue for writers, and checkpoints that cannot race a writer.

Left alone, each writer tries the lock ever less often, so newcomers overtake those who have waited longest, until they
time out. Here only the first in line tries it. The line is a lock on the database's folder, so it spans processes.
"""

import os
import sqlite3
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from django.db import OperationalError
from django.db.backends.sqlite3 import base

if sys.platform != "win32":
    import fcntl

WRITES = ("BEGIN IMMEDIATE", "INSERT", "UPDATE", "DELETE")
# SQLite pauses for longer the longer it waits, and the lock would lie idle meanwhile. So it waits briefly and often.
TRY_MS = 3
# About what SQLite would let the log reach. It is cut back to this each time that it starts again.
LOG_BYTES = 4_000_000


class DatabaseWrapper(base.DatabaseWrapper):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.execute_wrappers.append(_in_turn)

    def get_new_connection(self, conn_params: dict[str, Any]) -> sqlite3.Connection:
        _make_private(Path(conn_params["database"]))
        raw: sqlite3.Connection = super().get_new_connection(conn_params)
        raw.execute("PRAGMA wal_autocheckpoint = 0")
        raw.execute(f"PRAGMA journal_size_limit = {LOG_BYTES}")
        return raw


def _make_private(path: Path) -> None:
    """Whatever the folder and the umask allow. SQLite gives the other two files, if it makes them, the same mode."""
    with suppress(OSError):
        path.touch(0o600, exist_ok=False)
    for each in (path, Path(f"{path}-wal"), Path(f"{path}-shm")):
        with suppress(OSError):
            if (mode := each.stat().st_mode) & 0o077:
                each.chmod(mode & 0o700)


def _in_turn(execute: Callable[..., Any], sql: str, params: Any, many: bool, context: dict[str, Any]) -> Any:
    database = context["connection"]
    raw: sqlite3.Connection = database.connection
    if raw.in_transaction or many or not sql.startswith(WRITES):
        return execute(sql, params, many, context)
    # The time in line counts, so that the last of a long line is told as soon as the first.
    patience_ms = raw.execute("PRAGMA busy_timeout").fetchone()[0]
    deadline = time.monotonic() + patience_ms / 1000
    path = Path(database.settings_dict["NAME"])
    with ExitStack() as stack:
        raw.execute(f"PRAGMA busy_timeout = {TRY_MS}")
        stack.callback(raw.execute, f"PRAGMA busy_timeout = {patience_ms}")
        stack.enter_context(_first_in_line(path.parent, wait=patience_ms > 0))
        while True:
            try:
                with database.wrap_database_errors:
                    _checkpoint_if_due(raw, path)
                return execute(sql, params, many, context)
            except OperationalError as error:
                busy = getattr(error.__cause__, "sqlite_errorname", "") in ("SQLITE_BUSY", "SQLITE_BUSY_RECOVERY")
                if not busy or time.monotonic() > deadline:
                    raise


def _checkpoint_if_due(raw: sqlite3.Connection, path: Path) -> None:
    """Moves the log into the database while a second connection holds the write lock.

    Up to SQLite 3.51.2, a checkpoint that starts as another connection commits can lose that commit and corrupt the
    file (sqlite.org/wal.html#walresetbug). SQLite's own checkpoints take no write lock, so they are turned off.
    """
    log = Path(f"{path}-wal")
    if log.exists() and log.stat().st_size > LOG_BYTES:
        with closing(sqlite3.connect(path, timeout=TRY_MS / 1000, isolation_level=None)) as guard:
            guard.execute("BEGIN IMMEDIATE")
            # It cannot run while this connection is reading rows. The next write tries again.
            with suppress(sqlite3.OperationalError):
                raw.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()


@contextmanager
def _first_in_line(folder: Path, wait: bool) -> Iterator[None]:
    with ExitStack() as stack:
        # Where a folder cannot be locked, SQLite's own lock still keeps writers apart.
        if sys.platform != "win32":
            with suppress(OSError):
                descriptor = os.open(folder, os.O_RDONLY)
                stack.callback(os.close, descriptor)
                fcntl.flock(descriptor, fcntl.LOCK_EX if wait else fcntl.LOCK_EX | fcntl.LOCK_NB)
        yield
