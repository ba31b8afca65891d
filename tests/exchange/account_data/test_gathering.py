import json
from io import BytesIO
from zipfile import ZipFile

import pytest

from campaigns import members
from characters.notes import services
from exchange.character_files.exporter import export


@pytest.fixture
def download(client_of):
    def get(user):
        with ZipFile(BytesIO(client_of(user).get("/accounts/download/").getvalue())) as archive:
            return {name: json.loads(archive.read(name)) for name in archive.namelist()}

    return get


def test_a_player_gets_their_characters_and_their_words_and_nothing_of_the_gms(table, joan, download):
    services.write_for_gms(joan, table.gm, "She dies in Timbuktu")
    files = download(table.owner)
    assert files[f"characters/joan-{joan.id}.json"] == json.loads(json.dumps(export(joan)))
    assert files["account.json"]["username"] == table.owner.username
    assert [row["text"] for row in files["journals.json"]] == ["I dream of Zanzibar"]
    assert [row["text"] for row in files["messages.json"]] == ["You hear a bell"]
    assert [(row["text"], row["result"]) for row in files["actions.json"]] == [
        ("Sail to Zanzibar", "Lost near Zanzibar")
    ]
    # The GMs' note, their unreleased answer, their unsent debrief and the password's hash.
    for secret in ("Timbuktu", "Wrecked off", "Seen in", table.owner.password):
        assert secret not in json.dumps(files)


@pytest.mark.parametrize("role", ["fellow", "gm"])
def test_nobody_else_gets_them(table, joan, download, role):
    files = download(getattr(table, role))
    assert joan.id not in json.dumps(files)
    assert "Zanzibar" not in json.dumps(files)


def test_someone_who_has_left_keeps_their_journal_and_hears_no_more_results(table, joan, download):
    members.leave(table.campaign, table.owner)
    files = download(table.owner)
    assert "journals.json" in files
    assert "Lost near" not in json.dumps(files)


def test_a_name_cannot_choose_where_its_file_is_unpacked(table, download):
    character = table.draft(name="../../雪")
    assert f"characters/character-{character.id}.json" in download(table.owner)
