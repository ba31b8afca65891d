import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from builder.commands.serve import migrated
from exchange.backup.upgrading import keep_a_copy

pytestmark = pytest.mark.skipif(connection.vendor != "sqlite", reason="Only a SQLite database is copied.")


@pytest.fixture
def folder(joan):
    folder = Path(connection.settings_dict["NAME"]).parent / "before-upgrade"
    yield folder
    shutil.rmtree(folder, ignore_errors=True)


@pytest.fixture
def pending(joan):
    call_command("migrate", "sessions", "zero", verbosity=0)
    yield
    call_command("migrate", verbosity=0)


def test_the_database_is_copied_as_it_was_and_only_when_there_is_something_to_migrate(folder, pending, capsys):
    with migrated():
        (copy,) = folder.iterdir()
    assert str(copy) in capsys.readouterr().out
    with closing(sqlite3.connect(copy)) as old:
        assert old.execute("SELECT name FROM characters_character").fetchall() == [("Joan",)]
        assert not old.execute("SELECT 1 FROM django_migrations WHERE app = 'sessions'").fetchall()
    assert keep_a_copy() is None


def test_three_copies_are_kept_and_starting_again_and_again_adds_none(folder, pending):
    folder.mkdir()
    older = [folder / f"pointwright-000{number}.sqlite3" for number in (1, 2, 3)]
    for age, path in enumerate(older):
        path.touch()
        os.utime(path, (age, age))
    (newest,) = {keep_a_copy() for _ in range(3)}
    assert set(folder.iterdir()) == {*older[1:], newest}


def test_nothing_is_migrated_if_no_copy_can_be_kept(folder, pending):
    folder.touch()
    with pytest.raises(CommandError, match="no copy of it could be kept"), migrated():
        pass
    folder.unlink()
    assert ("sessions", "0001_initial") not in MigrationRecorder(connection).applied_migrations()
