import pytest

from characters.factions import services
from characters.notes import services as notes
from tests.characters.factions.sending import post
from tests.characters.roster.pages import at

NOTE = "Meet at dusk"


@pytest.fixture
def removed(table, cabal, client_of):
    notes.write_for_faction(cabal, table.gm, NOTE)
    services.change(cabal, cabal.version, cabal.name, secret=False)
    for _ in range(2):
        post(client_of(table.gm), "remove_faction", cabal)
    return cabal


def test_only_the_gms_still_find_it_and_its_notes(table, joan, removed, client_of):
    gm, owner = client_of(table.gm), client_of(table.owner)
    assert removed.get_absolute_url() in gm.get(at(table, "factions/")).text
    assert NOTE in gm.get(removed.get_absolute_url()).text
    assert owner.get(removed.get_absolute_url()).status_code == 404
    assert post(owner, "restore_faction", removed).status_code == 404
    seen = owner.get(at(table, "factions/")).text + owner.get(f"{joan.get_absolute_url()}notes/").text
    assert NOTE not in seen and removed.name not in seen


def test_restoring_it_brings_back_its_members_and_their_notes(table, joan, removed, client_of):
    for _ in range(2):
        assert post(client_of(table.gm), "restore_faction", removed).status_code == 302
    assert NOTE in client_of(table.owner).get(f"{joan.get_absolute_url()}notes/").text


def test_its_name_is_free_until_it_is_restored(table, removed, client_of):
    services.create(table.campaign, removed.name, secret=True)
    assert "already a faction called" in post(client_of(table.gm), "restore_faction", removed).text


def test_it_takes_no_member_and_a_note_typed_for_it_is_shown_back(table, joan, removed, client_of):
    gm = client_of(table.gm)
    assert post(gm, "faction_members", removed, character=joan.id).status_code == 409
    page = post(gm, "faction_note", removed, text="Too late")
    assert (page.status_code, "Too late" in page.text, removed.notes.count()) == (409, True, 1)
