import os
import sqlite3
from contextlib import closing

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from builder.cli import main
from builder.cli.database import migrated
from exchange.backup.before_upgrade import keep_a_copy
from tests.exchange.backup.sites import rows_in

pytestmark = pytest.mark.postgresql
SUFFIX = ".sqlite3" if connection.vendor == "sqlite" else ".backup"


@pytest.fixture
def folder(joan, settings):
    return settings.DATA_DIR / "before-upgrade"


@pytest.fixture
def pending(joan):
    call_command("migrate", "sessions", "zero", verbosity=0)
    yield
    call_command("migrate", verbosity=0)


def rows(copy, table):
    if connection.vendor != "sqlite":
        return rows_in(copy, table)
    with closing(sqlite3.connect(copy)) as old:
        old.row_factory = sqlite3.Row
        return old.execute(f"SELECT * FROM {table}").fetchall()


def migrate_to_serve():
    with migrated(to_serve=True):
        pass


@pytest.mark.parametrize("migrate", [migrate_to_serve, lambda: main(["manage", "migrate", "--skip-checks"])])
def test_the_database_is_copied_as_it_was_and_only_when_there_is_something_to_migrate(folder, pending, capsys, migrate):
    migrate()
    (copy,) = folder.iterdir()
    assert str(copy) in capsys.readouterr().out
    assert [row["name"] for row in rows(copy, "characters_character")] == ["Joan"]
    with pytest.raises((KeyError, sqlite3.OperationalError), match="django_session"):
        rows(copy, "django_session")
    migrate()
    assert list(folder.iterdir()) == [copy]


def test_three_copies_are_kept_and_starting_again_and_again_adds_none(folder, pending):
    folder.mkdir()
    older = [folder / f"pointwright-000{number}{SUFFIX}" for number in (1, 2, 3)]
    for age, path in enumerate(older):
        path.touch()
        os.utime(path, (age, age))
    (newest,) = {keep_a_copy() for _ in range(2)}
    assert set(folder.iterdir()) == {*older[1:], newest}


def test_nothing_is_migrated_if_no_copy_can_be_kept(folder, pending):
    folder.touch()
    with pytest.raises(CommandError, match="no copy of it could be kept"), migrated():
        pass
    folder.unlink()
    assert ("sessions", "0001_initial") not in MigrationRecorder(connection).applied_migrations()
