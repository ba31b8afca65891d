import errno
import os
import stat
from concurrent.futures import ThreadPoolExecutor
from unittest import mock

import pytest
from django.db import connection, connections

from builder.cli import main
from builder.cli.database import migrated
from characters.ledger import steps
from exchange.backup import tables, which_database
from exchange.backup.create import take
from exchange.backup.restore import NOT_CARRIED
from tests.exchange.backup.sites import rows_in

pytestmark = pytest.mark.postgresql


def test_every_table_is_carried_in_a_file_that_only_its_owner_reads(joan, tmp_path):
    manifest = take(tmp_path / "site.backup")
    assert set(manifest.tables) == set(connection.introspection.table_names()) - NOT_CARRIED
    assert stat.S_IMODE((tmp_path / "site.backup").stat().st_mode) == 0o600


def test_awards_made_during_a_backup_go_through_and_none_is_half_in_it(joan, tmp_path, monkeypatch):
    gm, lines_of = joan.campaign.memberships.get(role="gm").user, tables.lines_of

    def award():
        steps.award(joan, gm, 1, "Meanwhile")
        connections.close_all()

    def after_an_award(table):
        if table._meta.db_table in ("characters_character", "characters_ledgerstep"):
            with ThreadPoolExecutor(1) as elsewhere:
                elsewhere.submit(award).result()
        return lines_of(table)

    monkeypatch.setattr(tables, "lines_of", after_an_award)
    take(tmp_path / "site.backup")
    assert joan.ledger.count() == 4
    assert len(rows_in(tmp_path / "site.backup", "characters_ledgerstep")) == 2
    assert [row["position"] for row in rows_in(tmp_path / "site.backup", "characters_character")] == [2]


def test_a_full_disk_leaves_the_last_backup_and_nothing_else(backup, monkeypatch, capsys):
    def full(handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = backup.read_bytes()
    monkeypatch.setattr(os, "fsync", full)
    assert main(["backup", str(backup)]) == 2
    assert capsys.readouterr().err == f"Cannot back up to {backup}: No space left on device.\n"
    assert {each: each.read_bytes() for each in backup.parent.iterdir()} == {backup: before}


@pytest.mark.django_db(transaction=True)
def test_a_place_that_cannot_take_a_backup_is_refused(tmp_path, settings, capsys):
    causes = {
        tmp_path: "not a file",
        tmp_path / "missing" / "site.backup": "No such file",
        settings.DATA_DIR / "secret-key": "the site's own files",
    }
    for place, cause in causes.items():
        assert main(["backup", str(place)]) == 2
        assert cause in capsys.readouterr().err


def test_a_backup_names_its_source(joan, tmp_path, capsys):
    assert main(["backup", str(tmp_path / "site.backup")]) == 0
    kind = {"sqlite": "SQLite file", "postgresql": "PostgreSQL database"}[connection.vendor]
    assert f"from the {kind} {connection.settings_dict['NAME']}" in capsys.readouterr().out


@pytest.mark.skipif(connection.vendor != "sqlite", reason="It is the SQLite file that is left behind.")
def test_the_sqlite_file_is_refused_after_a_move_to_postgresql_until_it_is_served_again(joan, tmp_path, capsys):
    given = {"NAME": "larp", "HOST": "db", "PORT": 5432, "PASSWORD": "hunter2"}
    with mock.patch.object(which_database, "connection", vendor="postgresql", settings_dict=given):
        which_database.note_source()
    for command in (["backup", str(tmp_path / "site.backup")], ["token", joan.owner.username]):
        assert main(command) == 2
        assert "runs on the PostgreSQL database larp on db:5432, but DATABASE_URL" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())
    with migrated(to_serve=True):
        assert main(["backup", str(tmp_path / "site.backup")]) == 0
