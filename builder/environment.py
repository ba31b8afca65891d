"""Reads the operator's choices from environment variables, and names the variable when one is wrong."""

import os
import re
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, urlsplit
from zoneinfo import ZoneInfo

import dj_database_url
from django.core.exceptions import ImproperlyConfigured

# FULL waits for the disk at each commit. With NORMAL, a power cut could take changes that had been acknowledged.
# macOS waits for the disk itself, and not only for the drive's cache, only with `fullfsync`.
# Some builds of SQLite leave erased text in the file unless `secure_delete` is set.
SQLITE_PRAGMAS = "PRAGMA fullfsync=ON; PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA secure_delete=ON"
THREADS = 4
# How `serve` tells where it listens: a variable for its own processes, and a file in the data folder for commands.
LISTENING_VARIABLE, LISTENING_FILE = "PW_LISTENING", "listening"


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def words(name: str) -> list[str]:
    return text(name).replace(",", " ").split()


def flag(name: str, default: bool = False) -> bool:
    value = text(name, str(default)).lower()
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


def url(name: str) -> SplitResult:
    """As a browser would send it: in lower case and ASCII, without its scheme's usual port or a slash at the end."""
    if not (value := text(name)):
        return urlsplit("")
    try:
        parts = urlsplit(value)
        host, port, path = (parts.hostname or "").encode("idna").decode(), parts.port, parts.path.rstrip("/")
    except ValueError:
        fault = "its name or port cannot be read"
    else:
        faults = {
            "it does not start with https:// or http://": parts.scheme not in ("http", "https"),
            "its name or port cannot be read": port == 0 or not re.fullmatch(r"[a-z0-9.-]+|[a-f0-9:.]+", host),
            "it holds a user's name, a ? or a #": "@" in parts.netloc or parts.query or parts.fragment,
            "its path may hold only letters, digits and - _ ~ .": not re.fullmatch(r"(/[\w~-][\w~.-]*)*", path, re.A),
        }
        fault = next((fault for fault, found in faults.items() if found), "")
    if fault:  # The value stays out of the message because it may hold a password.
        raise ImproperlyConfigured(f"{name} must look like https://example.org or https://example.org/larp/: {fault}.")
    host = f"[{host}]" if ":" in host else host
    usual = port in (None, {"http": 80, "https": 443}[parts.scheme])
    return SplitResult(parts.scheme, host if usual else f"{host}:{port}", path, "", "")


def listening(folder: Path) -> tuple[str, int] | None:
    with suppress(OSError, ValueError):
        address, port = (text(LISTENING_VARIABLE) or (folder / LISTENING_FILE).read_text()).split()
        return address, int(port)
    return None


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
