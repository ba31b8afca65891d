import lzma
import sqlite3
from contextlib import closing

import pytest

from tests.releases.test_opening import HERE, Site

NOTE = """
    INSERT INTO characters_note (id, audience, text, version, created, character_id, by_id, reader_id)
    SELECT ?, ?, 'Beware', 2, '2026-03-14 12:00:00', id, NULL, IIF(?, owner_id, NULL) FROM characters_character
    WHERE owner_id IS NOT NULL LIMIT 1
"""
MOVED = """
    SELECT message.id, text, message.version, message.created, player_id = owner_id, from_gms, in_pack, held
    FROM characters_message message JOIN characters_character own ON own.id = character_id
"""


@pytest.mark.long
def test_a_released_databases_note_to_one_player_becomes_a_message(tmp_path):
    path = tmp_path / "pointwright.sqlite3"
    path.write_bytes(lzma.decompress((HERE / "0.2.0/site.db.xz").read_bytes()))
    with closing(sqlite3.connect(path)) as database, database:
        database.executemany(NOTE, [("hers", "player", True), ("theirs", "gms", False)])
    Site(tmp_path).run("builder", "manage", "migrate", "characters")
    with closing(sqlite3.connect(path)) as database:
        assert list(database.execute(MOVED)) == [("hers", "Beware", 2, "2026-03-14 12:00:00", 1, 1, 1, 0)]
        assert list(database.execute("SELECT id FROM characters_note")) == [("theirs",)]
