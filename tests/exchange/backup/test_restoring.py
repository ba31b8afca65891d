import json
import os
import random
import subprocess
import sys
from io import BytesIO, StringIO

import pytest
from django.core.management import call_command
from django.db import OperationalError

from accounts.models import User
from builder.cli import main
from characters.models import Character
from exchange.backup import folder, tables
from exchange.backup.manifest import MANIFEST, Failed, member
from exchange.backup.verify import verified
from exchange.character_files.exporter import export
from play.episodes.models import Episode
from tests.characters.sheet.making import give_portrait
from tests.exchange.backup.sites import everything, rewrite, rows_in, schema
from tests.support.factories import UserFactory

pytestmark = pytest.mark.postgresql
ON_SQLITE = """
import json, sys
from builder.cli import main
assert main(["restore", "there.backup"]) == 0 and main(["backup", "back.backup"]) == 0
from characters.models import Character
from exchange.character_files.exporter import export
print(json.dumps({each.id: export(each) for each in Character.objects.all()}))
"""


def exports():
    return json.loads(json.dumps({each.id: export(each) for each in Character.objects.all()}))


@pytest.mark.django_db(transaction=True)
@pytest.mark.long
def test_the_demo_goes_to_a_new_sqlite_site_and_back_with_every_row_and_export_equal(tmp_path):
    """With DATABASE_URL set, that is from PostgreSQL to SQLite and from SQLite to PostgreSQL."""
    call_command("migrate", verbosity=0)  # Writes Django's permissions, as every real site has them.
    call_command("demo", stdout=StringIO())
    give_portrait(Character.objects.first())
    old = Episode.objects.first()
    attendee = old.attendees.create(character=old.campaign.characters.first())
    health = old.questions.create(number=1, text="Health", sensitive=True)
    rows, files = everything(), exports()
    # All but this one: it is past its date, though the worker has not erased it.
    attendee.answers.create(question=health, text="Asthma", sensitive=True)
    assert len(files) > 3
    assert main(["backup", str(tmp_path / "there.backup")]) == 0

    site = {"DJANGO_SETTINGS_MODULE": "builder.settings", "POINTWRIGHT_DATA": "site", "DATABASE_URL": ""}
    command = [sys.executable, "-c", ON_SQLITE]
    there = subprocess.run(command, cwd=tmp_path, env=os.environ | site, capture_output=True, text=True, check=False)
    assert there.returncode == 0, there.stderr
    assert json.loads(there.stdout.splitlines()[-1]) == files

    UserFactory(username="latecomer")
    assert main(["restore", "--force", str(tmp_path / "back.backup")]) == 0
    assert everything() == rows
    (replaced,) = folder.kept()
    assert "latecomer" in [row["username"] for row in rows_in(replaced.path, "accounts_user")]
    assert exports() == files
    assert UserFactory().pk > max(row["id"] for row in rows["accounts.User"])


def test_a_restored_site_has_the_tables_that_the_migrations_make(backup, schema_as_migrated):
    """A new site's are made in the same way."""
    assert main(["restore", "--force", "--no-copy", str(backup)]) == 0
    assert schema() == schema_as_migrated


def refusal(backup, capsys, *options):
    UserFactory(username="latecomer")
    before = everything()
    status = main(["restore", *options, str(backup)])
    assert everything() == before
    (line,) = capsys.readouterr().err.splitlines()
    assert str(backup) in line
    User.objects.get(username="latecomer").delete()
    return status, line


def test_a_site_is_not_replaced_unless_told_to(backup, capsys):
    status, line = refusal(backup, capsys)
    assert (status, "--force" in line) == (1, True)


def test_a_site_is_not_replaced_if_it_cannot_be_backed_up_first(backup, capsys, settings):
    settings.BACKUP_DIR.touch()
    status, line = refusal(backup, capsys, "--force")
    assert (status, "could not be backed up first" in line, "--no-copy" in line) == (2, True, True)


def test_a_damaged_newer_or_missing_file_changes_nothing(backup, capsys):
    whole = backup.read_bytes()

    def edit_manifest(change):
        rewrite(backup, MANIFEST, lambda text: json.dumps(json.loads(text) | change(json.loads(text))))

    harms = [
        ("cut short", lambda: backup.write_bytes(whole[: len(whole) // 2])),
        ("not a Pointwright backup", lambda: backup.write_bytes(b"")),
        ("accounts_user does not match", lambda: rewrite(backup, member("accounts_user"), lambda rows: rows[1:])),
        ("its tables are not", lambda: edit_manifest(lambda old: {"tables": {}})),
        ("newer release", lambda: edit_manifest(lambda old: {"format": 2, "tables": None})),
        ("newer release", lambda: edit_manifest(lambda old: {"migrations": [*old["migrations"], ["rules", "9999"]]})),
        ("No such file", backup.unlink),
    ]
    for cause, harm in harms:
        backup.write_bytes(whole)
        harm()
        status, line = refusal(backup, capsys, "--force")
        assert (status, cause in line) == (2, True), line


def test_a_wrong_byte_anywhere_is_noticed_or_harmless(backup):
    whole = backup.read_bytes()
    sound = verified(BytesIO(whole))[1]
    noticed = 0
    for place in random.Random(1).sample(range(len(whole)), 12):
        try:
            assert verified(BytesIO(whole[:place] + bytes([whole[place] ^ 0xFF]) + whole[place + 1 :]))[1] == sound
        except Failed:
            noticed += 1
    assert noticed


@pytest.mark.long
def test_a_write_that_fails_halfway_leaves_the_site_as_it_was(backup, capsys, monkeypatch):
    fill = tables.fill

    def until_the_ledger(table, lines):
        fill(table, lines)
        if table._meta.db_table == "characters_ledgerstep":
            raise OperationalError("database or disk is full")

    monkeypatch.setattr(tables, "fill", until_the_ledger)
    status, line = refusal(backup, capsys, "--force", "--no-copy")
    assert (status, "disk is full" in line, folder.kept()) == (2, True, [])
