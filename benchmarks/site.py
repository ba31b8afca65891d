"""A temporary site for benchmarks, whatever site this shell is set up for."""

import os
import secrets
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from urllib.parse import parse_qsl, urlencode, urlsplit

import psycopg
from psycopg import sql


@contextmanager
def throwaway_site() -> Iterator[dict[str, str]]:
    """The whole environment of a migrated, empty site with production settings, for this process or for others.

    It is on a fresh SQLite file, or on a database of its own on the server that DATABASE_URL names.
    """
    environment = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("POINTWRIGHT_", "DJANGO_")) and name != "DATABASE_URL"
    }
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="pointwright-bench-"))
        environment.update(POINTWRIGHT_DATA=folder, DJANGO_SETTINGS_MODULE="builder.settings")
        if url := os.environ.get("DATABASE_URL", "").strip():
            environment["DATABASE_URL"] = stack.enter_context(_temporary_database(url))
        subprocess.run([sys.executable, "-m", "django", "migrate", "--verbosity", "0"], env=environment, check=True)
        yield environment


def enter(environment: dict[str, str]) -> None:
    """Sets Django up on that site in this process. Models can be imported afterwards."""
    import django

    os.environ.clear()
    os.environ.update(environment)
    django.setup()


@contextmanager
def _temporary_database(url: str) -> Iterator[str]:
    name = f"pointwright_bench_{secrets.token_hex(6)}"
    _ask_server(url, "CREATE DATABASE {}", name)
    try:
        yield _naming(url, name)
    finally:
        _ask_server(url, "DROP DATABASE {} WITH (FORCE)", name)


def _ask_server(url: str, statement: str, database: str) -> None:
    try:
        connection = psycopg.connect(_naming(url, "postgres"), autocommit=True, connect_timeout=10)
    except psycopg.OperationalError:
        # Some hosts let a user into their own database alone. Neither statement changes the one that it is sent from.
        connection = psycopg.connect(url, autocommit=True, connect_timeout=10)
    with connection:
        connection.execute(sql.SQL(statement).format(sql.Identifier(database)))


def _naming(url: str, database: str) -> str:
    parts = urlsplit(url)
    # A `dbname` in the query would overrule the path.
    query = urlencode([(name, value) for name, value in parse_qsl(parts.query) if name != "dbname"])
    return f"{parts.scheme}://{parts.netloc}/{database}{'?' * bool(query)}{query}"
