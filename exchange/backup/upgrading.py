"""Keeps a SQLite database as it was before an upgrade changed it."""

import sqlite3
from contextlib import closing
from pathlib import Path

from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from exchange.backup.manifest import Failed
from exchange.backup.publishing import whole_or_not_at_all

KEPT = 3


def keep_a_copy() -> Path | None:
    """None if there is nothing to upgrade, or the database is not SQLite."""
    if connection.vendor != "sqlite":
        return None
    executor = MigrationExecutor(connection)
    applied = executor.loader.applied_migrations
    if not applied or not executor.migration_plan(executor.loader.graph.leaf_nodes()):
        return None
    folder = Path(connection.settings_dict["NAME"]).parent / "before-upgrade"
    # Named by how far it had come, so that an upgrade which fails at every start cannot push the good copy out.
    path = folder / f"pointwright-{len(applied):04}.sqlite3"
    try:
        folder.mkdir(mode=0o700, exist_ok=True)
        with whole_or_not_at_all(path) as draft, closing(sqlite3.connect(draft)) as copy:
            connection.connection.backup(copy)
        others = [each for each in folder.glob("pointwright-[0-9][0-9][0-9][0-9].sqlite3") if each != path]
        for old in sorted(others, key=lambda each: each.stat().st_mtime_ns, reverse=True)[KEPT - 1 :]:
            old.unlink()
    except (OSError, sqlite3.Error) as error:
        raise Failed(f"it needs an upgrade, but no copy of it could be kept in {folder}: {error}") from error
    return path
