"""Reads the operator's choices from environment variables, and names the variable when one is wrong."""

import os
import secrets
import tempfile
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

import dj_database_url
from django.core.exceptions import ImproperlyConfigured

# FULL waits for the disk at each commit. With NORMAL, a power cut could take changes that had been acknowledged.
# macOS waits for the disk itself, and not only for the drive's cache, only with `fullfsync`.
SQLITE_PRAGMAS = "PRAGMA fullfsync=ON; PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL"
THREADS = 4


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def words(name: str) -> list[str]:
    return text(name).replace(",", " ").split()


def flag(name: str) -> bool:
    value = text(name, "0").lower()
    if value not in {"1", "true", "yes", "on", "0", "false", "no", "off"}:
        raise ImproperlyConfigured(f"{name} must be 1 or 0, not {value!r}.")
    return value in {"1", "true", "yes", "on"}


def number(name: str, default: int, least: int = 0) -> int:
    value = text(name, str(default))
    if not value.isdecimal() or int(value) < least:
        raise ImproperlyConfigured(f"{name} must be a whole number, {least} or more, not {value!r}.")
    return int(value)


def choice(name: str, *allowed: str) -> str:
    value = text(name, allowed[0]).lower()
    if value not in allowed:
        raise ImproperlyConfigured(f"{name} must be one of {', '.join(allowed)}, not {value!r}.")
    return value


def time_zone(name: str) -> str:
    value = text(name, "UTC")
    try:
        return ZoneInfo(value).key
    except (KeyError, ValueError, OSError):
        raise ImproperlyConfigured(f"{name} must name a time zone, such as Europe/Warsaw, not {value!r}.") from None


def prepared(folder: Path) -> Path:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(f"Cannot make the data folder {folder}: {error.strerror}.") from error
    return folder


def secret_key(folder: Path) -> str:
    if given := text("POINTWRIGHT_SECRET_KEY"):
        return given
    path = folder / "secret-key"
    try:
        if not path.exists():
            _publish(path, secrets.token_urlsafe(50))
        key = path.read_text().strip()
    except OSError as error:
        raise ImproperlyConfigured(f"Cannot keep the secret key in {path}: {error.strerror}.") from error
    if not key:
        raise ImproperlyConfigured(f"{path} is empty. Delete it to have a new key made.")
    return key


def _publish(path: Path, content: str) -> None:
    # A link appears whole or not at all and replaces nothing, so processes that start together agree on one key.
    with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
        draft.write(content)
        draft.flush()
        os.fsync(draft.fileno())
        try:
            os.link(draft.name, path)
        except FileExistsError:
            return


def database(folder: Path) -> dict[str, Any]:
    url = text("DATABASE_URL")
    if not url:
        return {
            "ENGINE": "builder.sqlite",
            "NAME": folder / "pointwright.sqlite3",
            "CONN_MAX_AGE": None,
            "OPTIONS": {"init_command": SQLITE_PRAGMAS, "transaction_mode": "IMMEDIATE", "timeout": 20},
        }
    try:
        if urlsplit(url).scheme not in {"postgres", "postgresql"}:
            raise ValueError
        found = dict(dj_database_url.parse(url, conn_health_checks=True))
    except ValueError:
        # The value stays out of the message because it holds a password.
        raise ImproperlyConfigured("DATABASE_URL must look like postgresql://user:password@host:5432/name.") from None
    given: Any = found.get("OPTIONS", {})
    # The pool doubles its pause between tries until `reconnect_timeout`, so a long one would prolong an outage.
    pool = {"min_size": 1, "max_size": 2 * THREADS, "timeout": 10, "reconnect_timeout": 7}
    return {**found, "OPTIONS": {"connect_timeout": 5, **given, "pool": pool}}
