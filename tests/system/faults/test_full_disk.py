"""The system itself refuses to let real processes write, at a limit on the size of their files."""

import json
import sqlite3
from contextlib import closing

import pytest

from tests.printing.reading import text
from tests.rules.builders import JOAN, file
from tests.system.faults.imports import form_of
from tests.system.faults.sites import python
from tests.system.faults.streams import streams_to

pytestmark = pytest.mark.long


def dump(site):
    with closing(sqlite3.connect(site.folder / "site" / "pointwright.sqlite3")) as database:
        return list(database.iterdump())


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def complaint(done):
    assert (done.returncode, done.stderr.count("\n")) == (2, 1), done.stderr
    return done.stderr


def test_a_server_with_no_room_says_so_can_be_read_and_goes_on_once_there_is_room(sqlite_site):
    site, streams = sqlite_site, streams_to(sqlite_site)

    def imports():
        for path, fields in site.imports:
            upload = {"file": fields["file"].encode("latin-1")} if "file" in fields else {}
            yield site.page("gm", path, form_of(fields | upload))

    site.start()
    before = dump(site)
    site.fill_disk()
    for answer in (*imports(), *(stream.send(1) for stream in streams), site.order_print()):
        assert answer.status == 503 and "Your change was not saved." in answer.text
        assert "messages=" not in answer.cookies.replace('messages=""', "")
    assert site.page("gm", f"/campaigns/{site.campaign}/data/whole/").status == 503
    assert site.page("gm", f"/characters/{site.joan}/").status == 200
    assert site.page("gm", f"/characters/{site.joan}/sheet.pdf").status == 503  # Each print's code is recorded.
    assert dump(site) == before

    site.fill_disk(False)
    for stream in streams:
        stream.check()
    assert [answer.status for answer in imports()] == [302] * len(site.imports)
    assert "Joan" in text(site.pdf_of(site.order_print().location))
    assert site.reconciles()


def test_a_backup_or_a_restore_with_no_room_leaves_the_last_backup_and_the_site(sqlite_site, tmp_path):
    site, backup = sqlite_site, tmp_path / "backups" / "site.backup"
    backup.parent.mkdir()
    assert site.command("backup", backup).returncode == 0
    site.query("UPDATE characters_character SET biography = 'Written since'")
    kept, before, size = files_in(backup.parent), dump(site), backup.stat().st_size
    for room in (0, size - 1000):
        assert "the disk may be full" in complaint(site.command("backup", backup, room=room))
        assert files_in(backup.parent) == kept
    line = complaint(site.command("restore", "--force", backup, room=size))
    assert line.endswith("(the disk may be full). Nothing was changed.\n")
    assert dump(site) == before
    assert "the disk may be full" in complaint(site.command("manage", "clearsessions", "--skip-checks", room=0))


def test_a_print_with_no_room_leaves_the_last_pdf(tmp_path):
    (tmp_path / "joan.json").write_text(json.dumps(file(*JOAN, name="Joan")))
    (tmp_path / "joan.pdf").write_text("Last week's")
    kept = files_in(tmp_path)
    for name in ("joan.pdf", "new.pdf"):
        done = python("-m", "builder", "print", tmp_path / "joan.json", "-o", tmp_path / name, room=1000)
        assert f"{name}: cannot be written" in complaint(done)
        assert files_in(tmp_path) == kept


@pytest.mark.parametrize("words", [("catalogue", "rtlb"), ("odds", "rtlb", "3", "7")])
def test_a_command_with_no_room_for_its_output_says_so(tmp_path, words):
    with (tmp_path / "out").open("w") as out:
        assert "the disk may be full" in complaint(python("-m", "builder", *words, room=0, stdout=out))
