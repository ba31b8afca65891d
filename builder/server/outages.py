"""Recognises a full disk, or a busy or lost database, as an outage and not a bug. It imports no Django or driver."""

import errno
import sqlite3
from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple


class Kind(StrEnum):
    DISK = "disk"  # Full, failing or read-only.
    BUSY = "busy"
    AWAY = "away"  # The only kind after which nobody knows whether a commit went through.


class Outage(NamedTuple):
    kind: Kind
    cause: str  # One line in the system's own words, for the operator.


ERRNOS = {errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.EROFS}
# By the start of the error's name.
SQLITE = {
    Kind.DISK: ("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_READONLY", "SQLITE_CANTOPEN"),
    Kind.BUSY: ("SQLITE_BUSY", "SQLITE_LOCKED"),
}
# By the start of the SQLSTATE.
POSTGRESQL = {
    Kind.DISK: ("53100", "58030", "25006"),
    Kind.BUSY: ("40001", "40P01", "53200", "53300", "55P03", "57014"),
    Kind.AWAY: ("08", "57P"),
}


def outage_behind(error: BaseException | None) -> Outage | None:
    """The first failure counts, as undoing its transaction often fails too, with a less useful message."""
    for each in reversed(list(_chain(error))):
        if kind := _kind_of(each):
            return Outage(kind, _one_line(each))
    return None


def cause_of(error: BaseException) -> str:
    """For the end of a command's one line."""
    outage = outage_behind(error)
    cause = (outage.cause if outage else _one_line(error)).removesuffix(".")
    vague = outage and outage.kind is Kind.DISK and not ("full" in cause or "space" in cause)
    return f"{cause} (the disk may be full)." if vague else f"{cause}."


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    while error is not None:
        yield error
        # Even past `from None`, which is how Django says that a transaction is broken.
        error = error.__cause__ or error.__context__


def _kind_of(error: BaseException) -> Kind | None:
    if isinstance(error, OSError):
        # `tempfile` tries each folder with a write, and reports a full disk as no folder at all.
        return Kind.DISK if error.errno in ERRNOS or "No usable temporary directory" in str(error) else None
    if isinstance(error, sqlite3.Error):
        return _listed(SQLITE, getattr(error, "sqlite_errorname", ""))
    if state := getattr(error, "sqlstate", None):
        return _listed(POSTGRESQL, state)
    # The driver's own complaints, and its pool's, have no SQLSTATE: the server never answered.
    lost = any((each.__module__, each.__name__) == ("psycopg", "OperationalError") for each in type(error).__mro__)
    return Kind.AWAY if lost else None


def _listed(kinds: dict[Kind, tuple[str, ...]], code: str) -> Kind | None:
    return next((kind for kind, codes in kinds.items() if code.startswith(codes)), None)


def _one_line(error: BaseException) -> str:
    return " ".join((error.strerror if isinstance(error, OSError) and error.strerror else str(error)).split())
