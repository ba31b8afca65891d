"""Replaces the site with a backup. Both databases can roll back a change of schema, so it is one transaction."""

from collections.abc import Collection
from pathlib import Path

from django.apps import apps
from django.core.exceptions import ValidationError
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import DatabaseError, connection, transaction
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from exchange.backup import folder, tables
from exchange.backup.create import take
from exchange.backup.manifest import BackupManifest, Failed, member
from exchange.backup.verify import verified

# The tables that have no model: Django's record of migrations, and an earlier release's throttle counts.
NOT_CARRIED = {"django_migrations", "cache"}
# A site that has only been started and looked at has rows in these, and is still empty.
FILLED_BY_STARTING = NOT_CARRIED | {"django_content_type", "auth_permission", "django_session"}
FILLED_BY_STARTING |= {"accounts_site", "accounts_tally", "rules_ruleset", "rules_packedition"}
COPIES_KEPT = 3


class Occupied(Failed):
    """There is a site here, and nobody said to replace it."""


def restore(path: Path, force: bool = False, keep_a_copy: bool = True) -> tuple[BackupManifest, Path | None]:
    """Also gives the backup of the site that was replaced, if one was."""
    with path.open("rb") as file:
        archive, manifest, expected = verified(file)
        copy = _copy() if force and keep_a_copy and _occupied() else None
        # SQLite alters tables only with foreign keys off, which cannot be arranged once a transaction has begun.
        with connection.constraint_checks_disabled(), transaction.atomic():
            if not force and _occupied():
                raise Occupied("there is already a site here. To replace it and all that it holds, add --force.")
            _drop(_present())
            tables.create(expected.values(), manifest.migrations)
            for name, table in expected.items():
                try:
                    with archive.open(member(name)) as lines:
                        tables.fill(table, lines)
                except (DatabaseError, ValidationError, ValueError, TypeError) as error:
                    raise Failed(f"the table {name} could not be written: {error}") from error
            connection.check_constraints()
            _execute(connection.ops.sequence_reset_sql(no_style(), list(expected.values())))
            call_command("migrate", interactive=False, verbosity=0)
            _cancel_links()
            _hold_discord_posts()
            _erase_expired_answers()
    if copy:
        folder.keep_only(COPIES_KEPT, copy, folder.paths(folder.BEFORE_RESTORE))
    return manifest, copy


def _cancel_links() -> None:
    """A link that works once may have been used since the backup."""
    from accounts import administration, password_resets  # Models cannot be imported sooner.

    password_resets.cancel_all()
    administration.cancel_setup_link()


def _hold_discord_posts() -> None:
    from play.announcements.discord.delivery import doubt_queue

    doubt_queue()


def _erase_expired_answers() -> None:
    from play.episodes.sign_ups.attendees import erase_expired

    erase_expired(timezone.now())


def _copy() -> Path:
    try:
        path = folder.place(folder.BEFORE_RESTORE, f"{timezone.localtime():%Y-%m-%d-%H%M%S}")
        take(path)
    except (Failed, DatabaseError, OSError) as error:
        cause = str(error).removesuffix(".")
        raise Failed(f"the site here could not be backed up first: {cause}. To go without, add --no-copy.") from None
    return path


def _occupied() -> bool:
    return any(_has_rows(name) for name in _present() - FILLED_BY_STARTING)


def _present() -> set[str]:
    """The site's tables, a newer release's included. Another program's in the same database are left alone."""
    ours = NOT_CARRIED | {model._meta.db_table for model in apps.get_models(include_auto_created=True)}
    prefixes = tuple(f"{app}_" for app, _ in MigrationRecorder(connection).applied_migrations())
    return {name for name in connection.introspection.table_names() if name in ours or name.startswith(prefixes)}


def _has_rows(name: str) -> bool:
    with connection.cursor() as cursor:
        cursor.execute(f'SELECT 1 FROM "{name}" LIMIT 1')
        return cursor.fetchone() is not None


def _drop(names: Collection[str]) -> None:
    cascade = " CASCADE" if connection.vendor == "postgresql" else ""
    _execute([f'DROP TABLE "{name}"{cascade}' for name in sorted(names)])


def _execute(statements: list[str]) -> None:
    with connection.cursor() as cursor:
        for statement in statements:
            cursor.execute(statement)
