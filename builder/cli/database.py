"""Opening the site's database for a command."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import django
from django.apps import AppConfig
from django.core.management import CommandError, call_command
from django.db import DatabaseError, OperationalError, connection
from django.db.models.signals import pre_migrate

from builder.server.outages import cause_of
from exchange.backup.before_upgrade import keep_a_copy
from exchange.backup.manifest import Failed
from exchange.backup.tables import create_if_new
from exchange.backup.which_database import note_source, require_the_sites_own
from rules.engine import Unreadable

MIGRATION_LOCK = 0x706F696E74


def set_up_django() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "builder.settings")
    django.setup()


@contextmanager
def open_to_write() -> Iterator[None]:
    """Sets Django up and migrates. A fault of the database ends the command with one line."""
    set_up_django()
    try:
        with migrated():
            yield
    except (DatabaseError, CommandError) as error:
        raise Unreadable(f"Cannot write to the database: {cause_of(error)}") from error


@contextmanager
def migrated(to_serve: bool = False) -> Iterator[None]:
    """A server settles which database is the site's. Any other command must be on that one."""
    with connected():
        if to_serve:
            note_source()
        else:
            with _as_command_error():
                require_the_sites_own()
        lock_schema()
        create_if_new()
        with copy_before_migrating():
            call_command("migrate", interactive=False, verbosity=0)
        yield


@contextmanager
def copy_before_migrating() -> Iterator[None]:
    def copy_first(sender: AppConfig, plan: list[Any], **kwargs: Any) -> None:
        # The signal comes once for each app.
        if plan and sender.label == "exchange":
            with _as_command_error():
                if copy := keep_a_copy():
                    print(f"Upgrading the database. A copy of it as it was is in {copy}", flush=True)

    pre_migrate.connect(copy_first)
    try:
        yield
    finally:
        pre_migrate.disconnect(copy_first)


@contextmanager
def _as_command_error() -> Iterator[None]:
    try:
        yield
    except Failed as error:
        raise CommandError(error) from error


def lock_schema() -> None:
    """Machines that change the schema together do so one by one. The lock goes with the connection."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])


@contextmanager
def connected() -> Iterator[None]:
    try:
        _reach()
        yield
    finally:
        connection.close()
        if close_pool := getattr(connection, "close_pool", None):
            close_pool()


def _reach() -> None:
    """The pool logs every try, and then says only that it waited. One try without it gives the reason."""
    pool_log = logging.getLogger("psycopg.pool")
    pool_log.disabled = True
    with suppress(OperationalError):
        connection.ensure_connection()
    if connection.connection is None:
        with connection.wrap_database_errors:
            connection.Database.connect(**connection.get_connection_params()).close()  # type: ignore[attr-defined]
    pool_log.disabled = False
