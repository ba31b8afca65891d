"""Printed claim codes, and what ends them."""

from datetime import date

import pytest

from campaigns import members
from campaigns.views import join
from characters.cast import assignment, claim_links, loans
from characters.cast.player_names import same_person
from characters.create import npcs
from characters.sheet import alternate_identities, sharing
from exchange.account_data.deletion import delete_account
from tests.characters.roster.pages import at, words
from tests.characters.sheet.linked import MODULES, morgana
from tests.support.factories import MembershipFactory
from tests.support.table import Table, fresh


@pytest.fixture
def code(written):
    assignment.open_claim(written, printed=True)
    return claim_links.in_groups(written.short_claim_token)


def opens(client, *tokens):
    return [client.get(f"/claim/{token}/", follow=True).status_code == 200 for token in tokens]


def test_a_code_is_found_however_it_is_typed_or_copied(written, code, client):
    one, two, three = code.split("-")
    copies = [code.lower(), one + two + three, f" {one} {two}\n{three}\r\n", f"{one}\u2013{two}\u200b-\n{three}."]
    long = f"{written.claim_token[:9]}\u200b\n{written.claim_token[9:]}"
    for typed in (*copies, long, f"https://games.example/claim/{code}/"):
        assert "Zanzibar" in client.get("/claim/", {"code": typed}, follow=True).text
    assert all(opens(client, code.lower(), f"{one} {two}%0A{three}", written.claim_token))


@pytest.mark.parametrize("typed", ["ABCD-EFGH-JKMN", "-", "\0", "/", "é" * 600])
def test_a_wrong_code_is_asked_for_again(code, client, typed):
    page = client.get("/claim/", {"code": typed})
    assert (page.status_code, "That code does not work" in page.text) == (404, True)


def test_a_code_claims_the_character_once(table, written, code, client_of, client):
    client_of(table.fellow).post(f"/claim/{code.lower()}/")
    assert (fresh(written).owner, opens(client, code)) == (table.fellow, [False])


def test_every_way_of_trying_a_code_is_throttled(code, client, monkeypatch, settings):
    monkeypatch.setattr(join, "WRONG_LINKS", 3)
    settings.INVITED_ONLY = True
    client.get("/claim/", {"code": "wrong"})
    client.get("/claim/wr ong/")
    client.get("/accounts/signup/", {"next": "/claim/wrong/"})
    assert client.get("/claim/", {"code": code}).status_code == 429
    assert "password1" not in client.get("/accounts/signup/", {"next": f"/claim/{code}/"}).text


def test_a_revoked_code_does_not_come_back_with_a_new_link(written, code, client):
    assignment.revoke_claim(written)
    assignment.open_claim(written)
    assert opens(client, code) == [False]


@pytest.mark.parametrize(("name", "kept"), [("Sam Okafore", True), ("Kim Okafor", False)])
def test_a_corrected_spelling_keeps_the_links_and_a_new_player_ends_them(table, written, code, client_of, name, kept):
    sharing.open_link(written)
    row, visitor = {f"seen-{written.id}": "Sam Okafor", f"player-{written.id}": name}, client_of(None)
    page = client_of(table.gm).post(at(table, "casting/recast/"), row, follow=True)
    assert fresh(written).player == name
    assert opens(visitor, code, written.claim_token) == [kept, kept]
    assert (visitor.get(f"/s/{written.link_token}/").status_code == 200) == kept
    assert ("A corrected name keeps" in words(page)) == kept


@pytest.mark.parametrize(
    "names",
    [
        "Jon Smith|John Smyth",
        "Jhon|John",
        "zoe|Zoë",
        "Mc Donald|McDonald",
        "Sam|Sam Okafor",
        "Katherine|Catherine",
        "Sara|Sarah",
        "Garcai|Garcia",
    ],
)
def test_these_are_one_person(names):
    assert same_person(*names.split("|"))


@pytest.mark.parametrize(
    "names",
    [
        "Dan Smith|Jan Smith",
        "Mark|Mary",
        "Tom|Tim",
        "Player 1|Player 2",
        "Sam|@sam",
        "@sam|Sam",
        "|Sam",
        "Sam|",
        "Dan|Dana",
        "Paula Smith|Paul Smith",
    ],
)
def test_these_are_two(names):
    assert not same_person(*names.split("|"))


ENDINGS = {
    "demoted": lambda table, gm: members.set_role(table.campaign, table.gm, gm, "player"),
    "left": lambda table, gm: members.leave(table.campaign, gm),
    "removed": lambda table, gm: members.remove_member(table.campaign, table.gm, gm),
    "deleted": lambda table, gm: delete_account(gm),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_nothing_that_a_former_gm_saw_or_took_still_opens(table, written, code, client, ending):
    former, npc, mine = (
        MembershipFactory(campaign=table.campaign, role="gm").user,
        npcs.create(table.campaign, "Count"),
        table.draft(),
    )
    loans.lend(npc, former, None, date.min)
    for character in (npc, mine):
        sharing.open_link(character)
    ENDINGS[ending](table, former)
    assert opens(client, code, written.claim_token, fresh(written).claim_token) == [False, False, True]
    assert [client.get(f"/s/{each.link_token}/").status_code for each in (npc, mine)] == [404, 200]
    assert fresh(npc).lent_to is None
    assert table.gm.notifications.filter(text__contains="every claim link and code has been replaced").exists()


def test_a_gm_can_revoke_a_players_links_but_is_never_shown_them(db, client_of):
    table = Table.set(modules=MODULES)
    sharing.open_link(witch := morgana(table))
    alternate_identities.open_link(witch, "count")
    face = witch.faces.get()
    for page, shared in ((f"{witch.get_absolute_url()}sharing/", witch), (face.settings_url, face)):
        assert shared.link_token in client_of(table.owner).get(page).text
        seen = client_of(table.gm).get(page).text
        assert (shared.link_token in seen, f"{page}revoke/" in seen) == (False, True)


def test_a_player_who_leaves_ends_no_code(table, code, client):
    members.leave(table.campaign, table.fellow)
    assert opens(client, code) == [True]
