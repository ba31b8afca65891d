"""Each folder here holds what one release stored, and the figures that it gave. Never make one again."""

import json
import lzma
import os
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path
from zipfile import ZipFile

import pytest

from accounts.models import User
from characters import sheets
from characters.review import approval
from exchange.backup.manifest import MANIFEST, member
from exchange.backup.restore import NOT_CARRIED
from exchange.character_files.importer import bring_alone
from rules.engine.packs.check import further_pack
from rules.games import games
from rules.install import install
from tests.releases import figures
from tests.support.postgresql import new_database
from tests.system.installation.visiting import ROOT, bare_environment

HERE = Path(__file__).parent
# Django's own lists of models and permissions, which grow with each app.
REGISTRIES = {"django_migrations", "django_content_type", "auth_permission", "sqlite_sequence"}
# The kept sites have none. An upgrade makes it a message.
NOTE_TO_A_PLAYER = """
    INSERT INTO characters_note (id, audience, text, version, created, character_id, reader_id)
    SELECT 'hers', 'player', 'Beware', 1, '2026-03-14 12:00:00', id, owner_id FROM characters_character
    WHERE owner_id IS NOT NULL LIMIT 1 RETURNING character_id, reader_id
"""


def each(pattern, on_postgresql=lambda path: True):
    cases = [
        pytest.param(path, id=str(path.relative_to(HERE)), marks=[pytest.mark.postgresql] * on_postgresql(path))
        for path in sorted(HERE.glob(pattern))
    ]
    return pytest.mark.parametrize("stored", cases)


def has_no_backup(stored):
    """A release's backup holds the same rows as its database, and takes them through PostgreSQL's migrations too."""
    return not stored.with_name("site.backup").exists()


def release_of(stored):
    return HERE / stored.relative_to(HERE).parts[0]


def recorded(stored):
    return json.loads((release_of(stored) / "figures.json").read_text())


def as_far_as(then, now):
    """Today's figures without the fields that have been added since."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {key: as_far_as(then[key], now[key]) for key in then.keys() & now.keys()}
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return list(map(as_far_as, then, now))
    return now


def assert_kept(then, now):
    assert as_far_as(then, now) == then


class Site:
    def __init__(self, folder, database_url=""):
        self.env = bare_environment(
            POINTWRIGHT_DATA=str(folder), DATABASE_URL=database_url, DJANGO_SETTINGS_MODULE="builder.settings"
        )

    def run(self, module, *words):
        command = [sys.executable, "-m", module, *words]
        done = subprocess.run(command, cwd=ROOT, env=self.env, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def assert_as_recorded(self, stored):
        then = recorded(stored)["site"]
        assert_kept(then, json.loads(self.run("tests.releases.figures")))
        assert f"reconciles: {len(then['characters'])} checked." in self.run("builder", "manage", "reconcile")


@pytest.fixture
def empty_site(tmp_path):
    """On the kind of database that the tests are using."""
    if not os.environ.get("DATABASE_URL"):
        yield Site(tmp_path / "empty")
        return
    with new_database("template0") as url:
        yield Site(tmp_path / "empty", url)


def unpacked(stored, folder):
    (folder / "pointwright.sqlite3").write_bytes(lzma.decompress(stored.read_bytes()))
    return folder / "pointwright.sqlite3"


def columns_of(path):
    with closing(sqlite3.connect(path)) as database:
        tables = {name for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
        return {
            table: ", ".join(f'"{column[1]}"' for column in database.execute(f"PRAGMA table_info({table})"))
            for table in tables - REGISTRIES - NOT_CARRIED
        }


def rows_of(path, columns):
    with closing(sqlite3.connect(path)) as database:
        return {table: set(database.execute(f"SELECT {names} FROM {table}")) for table, names in columns.items()}


def rows_in_backup(path):
    def plain(cell):
        # Each database spells a JSON column its own way.
        with suppress(TypeError, ValueError):
            return json.dumps(json.loads(cell), sort_keys=True)
        return cell

    with ZipFile(path) as backup:
        tables = json.loads(backup.read(MANIFEST))["tables"]
        return {
            name: [
                dict(zip(tables[name]["columns"], map(plain, json.loads(line)), strict=True))
                for line in backup.read(member(name)).splitlines()
            ]
            for name in tables.keys() - REGISTRIES
        }


def in_order(rows, like):
    """By the columns that `like` has, which an upgrade may have added to."""
    return {name: sorted(repr([row[key] for key in old[0]]) for row in rows[name]) for name, old in like.items() if old}


@pytest.mark.long
@each("*/site.db.xz", on_postgresql=has_no_backup)
def test_a_database_is_upgraded_with_every_row_figure_and_page_kept(stored, tmp_path, empty_site):
    path, site = unpacked(stored, tmp_path), Site(tmp_path)
    columns = columns_of(path)
    before = rows_of(path, columns)
    with closing(sqlite3.connect(path)) as database, database:
        [(character, player)] = database.execute(NOTE_TO_A_PLAYER).fetchall()
    site.run("builder", "manage", "migrate")
    assert rows_of(path, columns) == before
    kept = "id, character_id, player_id, text, created, from_gms, in_pack, plain"
    moved = rows_of(path, {"characters_message": kept})
    assert moved["characters_message"] == {("hers", character, player, "Beware", "2026-03-14 12:00:00", 1, 1, 1)}
    if empty_site.env["DATABASE_URL"]:
        site.run("builder", "backup", tmp_path / "moving")
        empty_site.run("builder", "restore", tmp_path / "moving")
        site = empty_site
    site.assert_as_recorded(stored)


@pytest.mark.long
@each("*/site.backup")
def test_a_backup_is_restored_with_every_row_figure_and_page_kept(stored, tmp_path, empty_site):
    empty_site.run("builder", "restore", stored)
    empty_site.run("builder", "backup", tmp_path / "again")
    then, now = rows_in_backup(stored), rows_in_backup(tmp_path / "again")
    assert in_order(now, then) == in_order(then, then)
    empty_site.assert_as_recorded(stored)


@each("*/characters/*.json")
def test_a_character_file_checks_and_imports_as_it_did(stored, user, monkeypatch):
    then, release = recorded(stored)["files"][stored.name], release_of(stored)
    monkeypatch.setenv("POINTWRIGHT_DATA", str(release))
    assert_kept(then, figures.of_file(stored))

    for folder in release.glob("packs/*"):
        install(further_pack(folder))
    character = bring_alone(user, stored.read_bytes())
    approval.submit(character, user, character.version, "")
    character.refresh_from_db()
    assert character.approved
    del then["problems"]  # Approval settles the warnings about prices.
    assert_kept(then, figures.of_sheet(sheets.sheet_in_force(character)))


@each("*/packs/*")
def test_a_pack_installs_with_all_that_it_had(stored, db):
    install(further_pack(stored))
    assert_kept(recorded(stored)["packs"][stored.name], figures.of_pack(games()[stored.name]))


@each("*/site.db.xz")
def test_nobody_can_sign_in_to_a_kept_site(stored, tmp_path):
    path = unpacked(stored, tmp_path)
    users = rows_of(path, {"accounts_user": "password"})["accounts_user"]
    for backup in release_of(stored).glob("site.backup"):
        users |= {(row["password"],) for row in rows_in_backup(backup)["accounts_user"]}
    assert users
    assert not any(User(password=password).has_usable_password() for (password,) in users)
    assert b"pbkdf2_" not in path.read_bytes()
