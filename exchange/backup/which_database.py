"""Which database a command works on, and whether that is the one which the site runs on.

Cron and a new terminal start without DATABASE_URL. After a move to PostgreSQL they would find the old SQLite file.
"""

from pathlib import Path

from django.conf import settings
from django.db import connection

from exchange.backup.atomic_file import atomic_file
from exchange.backup.manifest import Failed


def source() -> str:
    given = connection.settings_dict
    if connection.vendor == "sqlite":
        return f"the SQLite file {given['NAME']}"
    server = ":".join(str(part) for part in (given["HOST"] or "this machine", given["PORT"]) if part)
    return f"the PostgreSQL database {given['NAME']} on {server}"


def note_source() -> None:
    """For a server as it starts."""
    if connection.vendor == "sqlite":
        _note().unlink(missing_ok=True)
    elif moved_to() != source():
        with atomic_file(_note()) as draft:
            draft.write_text(source(), "utf-8")


def moved_to() -> str:
    return _note().read_text("utf-8") if _note().exists() else ""


def require_the_sites_own() -> None:
    if connection.vendor == "sqlite" and (elsewhere := moved_to()):
        raise Failed(
            f"this site runs on {elsewhere}, but DATABASE_URL is not set here. Set it. "
            f"To work on {source()} instead, delete {_note()}."
        )


def _note() -> Path:
    return Path(settings.DATA_DIR, "moved-to-postgresql.txt")
