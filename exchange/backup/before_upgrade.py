"""Keeps the database as it was before a migration changed it."""

import sqlite3
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from exchange.backup.atomic_file import atomic_file
from exchange.backup.create import take
from exchange.backup.folder import keep_only
from exchange.backup.manifest import Failed

KEPT = 3


def keep_a_copy() -> Path | None:
    """A copy of SQLite's file, or a backup of PostgreSQL. None if the database is new."""
    if not (applied := MigrationRecorder(connection).applied_migrations()):
        return None
    folder = Path(settings.DATA_DIR, "before-upgrade")
    suffix = ".sqlite3" if connection.vendor == "sqlite" else ".backup"
    # Named by how far it had come, so that an upgrade which fails at every start cannot push the good copy out.
    path = folder / f"pointwright-{len(applied):04}{suffix}"
    try:
        folder.mkdir(mode=0o700, exist_ok=True)
        if connection.vendor == "sqlite":
            with atomic_file(path) as draft, closing(sqlite3.connect(draft)) as copy:
                connection.connection.backup(copy)
        else:
            take(path)
        keep_only(KEPT, path, folder.glob(f"pointwright-[0-9][0-9][0-9][0-9]{suffix}"))
    except (Failed, OSError, sqlite3.Error) as error:
        raise Failed(f"it needs an upgrade, but no copy of it could be kept in {folder}: {error}") from error
    return path
