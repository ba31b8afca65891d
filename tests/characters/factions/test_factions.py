import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns import members
from characters.conversation import services as conversation
from characters.create import services
from characters.factions import services as factions
from characters.models import Faction
from characters.notes import services as notes
from characters.sheet import sharing
from tests.characters.factions.sending import post, reads, told
from tests.characters.sheet.making import url, words
from tests.support.factories import CampaignFactory
from tests.support.table import fresh


def test_a_secret_faction_is_listed_for_gms_and_its_members_players_alone(table, cabal, client_of):
    def knowing():
        pages = {r: client_of(getattr(table, r)).get(url("factions", table.campaign)) for r in roles}
        return {role for role, page in pages.items() if "Obsidian" in page.text or cabal.id in page.text}

    roles = ("gm", "owner", "fellow", "staff")
    assert knowing() == {"gm", "owner"}
    post(client_of(table.gm), "change_faction", cabal, seen=1, name=cabal.name, secret="False")
    assert knowing() == set(roles)


def test_a_public_faction_neither_names_nor_counts_a_private_member(table, joan, client_of):
    guild, fellow = factions.create(table.campaign, "Guild", secret=False), client_of(table.fellow)
    factions.enrol(guild, [joan.id])
    notes.write_for_faction(guild, table.gm, "The password is swordfish")
    assert "Joan" not in fellow.get(url("faction", guild)).text
    assert "0 members" in words(fellow.get(url("factions", table.campaign)))
    sharing.share(joan, "summary")
    page = fellow.get(url("faction", guild)).text
    assert "Joan" in page
    assert "swordfish" not in page


def test_a_character_shared_with_a_faction_is_known_only_inside_it(table, joan, cabal, client_of):
    fellow, guild = client_of(table.fellow), factions.create(table.campaign, "Guild", secret=False)
    factions.enrol(guild, [joan.id])
    post(client_of(table.owner), "share", joan, sharing="sheet", circle=cabal.id)
    assert reads(fellow, joan) == {404}
    assert "Joan" not in fellow.get(url("campaign", table.campaign)).text + fellow.get(url("faction", guild)).text
    assert "0 members" in words(fellow.get(url("factions", table.campaign)))
    recruit = table.draft(name="Recruit", owner=table.fellow)
    factions.enrol(cabal, [recruit.id])
    assert reads(fellow, joan) == {200}
    assert "Joan" in fellow.get(url("campaign", table.campaign)).text
    factions.expel(cabal, recruit.id)
    assert reads(fellow, joan) == {404}


@pytest.mark.parametrize("name", ["faction_members", "remove_faction"])
def test_losing_that_faction_makes_it_private_not_open_to_all(table, joan, cabal, client_of, name):
    sharing.share(joan, "sheet", cabal.id)
    post(client_of(table.gm), name, cabal, expel=joan.id)
    assert (fresh(joan).sharing, fresh(joan).circle) == ("private", None)
    assert post(client_of(table.owner), "share", joan, sharing="sheet", circle=cabal.id).status_code == 409
    assert fresh(joan).sharing == "private"


def test_a_form_that_offered_no_faction_does_not_widen_the_sharing(table, joan, cabal, client_of):
    sharing.share(joan, "sheet", cabal.id)
    post(client_of(table.owner), "share", joan, sharing="summary")
    assert fresh(joan).circle == cabal


def test_a_player_who_has_left_learns_no_more_of_a_faction(table, joan, cabal, client_of):
    sharing.share(joan, "sheet", cabal.id)
    members.leave(table.campaign, table.owner)
    before, owner = told(table.owner), client_of(table.owner)
    notes.write_for_faction(cabal, table.gm, "swordfish")
    seen = owner.get(url("notes", joan)).text + owner.get(url("sharing", joan)).text
    assert "swordfish" not in seen
    assert "Obsidian" not in seen
    assert told(table.owner) == before


def test_an_old_or_garbled_form_cannot_reveal_a_faction(table, cabal, client_of):
    gm = client_of(table.gm)
    assert post(gm, "change_faction", cabal, seen=1, name="Cabal").status_code == 422
    factions.change(cabal, 1, "Inner Ring", secret=True)
    stale = post(gm, "change_faction", cabal, seen=1, name="Old Friends", secret="False")
    assert stale.status_code == 409
    assert "Inner Ring" in stale.text
    assert "Old Friends" in stale.text
    assert Faction.objects.get().secret


def test_bad_names_and_strangers_are_refused(table, cabal, client_of):
    gm, stranger = client_of(table.gm), services.create(CampaignFactory(), None, "Stranger")
    for name in ("", "obsidian cabal", "a\0b", "x" * 201):
        assert post(gm, "factions", table.campaign, name=name, secret="True").status_code == 422
    for id in (stranger.id, "a\0b"):
        assert post(gm, "faction_members", cabal, character=id).status_code == 422
    assert Faction.objects.get().members.count() == 1


def test_the_pages_take_no_more_queries_for_more_members_and_notes(table, joan, cabal, client_of):
    def queries():
        with CaptureQueriesContext(connection) as made:
            for name, thing in (("factions", table.campaign), ("desk", table.campaign), ("faction", cabal)):
                gm.get(url(name, thing))
            gm.get(url("notes", joan))
        return len(made)

    gm = client_of(table.gm)
    queries()
    few = queries()
    for number in range(3):
        factions.enrol(cabal, [table.draft(name=f"Recruit {number}").id])
        factions.enrol(factions.create(table.campaign, f"Cell {number}", secret=True), [joan.id])
        notes.write_for_faction(cabal, table.gm, "Soon")
        conversation.send(joan, table.gm, "Soon", table.owner.pk)
    assert queries() == few
