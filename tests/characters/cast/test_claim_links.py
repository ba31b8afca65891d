import pytest

from campaigns import invitations, members
from campaigns.access import role_in
from campaigns.views import join
from characters.cast import assignment, retirement
from characters.create import services
from characters.models import Audience, Note
from characters.sheet import sharing
from rules.engine import Draft
from tests.characters.roster.pages import at, words
from tests.characters.sheet.making import url
from tests.printing.reading import text
from tests.support.factories import MembershipFactory
from tests.support.table import Table, fresh
from web.refusals import Refused, Stale

ROLES = ["visitor", "owner", "fellow", "gm", "other_gm"]


def link(character):
    return f"/claim/{character.claim_token}/"


@pytest.mark.parametrize("role", ROLES)
def test_whoever_holds_the_link_sees_the_whole_sheet_but_nothing_that_gms_wrote(table, written, client_of, role):
    Note.objects.create(character=written, by=table.gm, audience=Audience.GMS, text="Doomed in act three")
    client = client_of(getattr(table, role))
    page, pdf, portrait = (client.get(link(written) + name) for name in ("", "sheet.pdf", "portrait.jpg"))
    for shown in (words(page), " ".join(text(pdf.content).split())):
        assert all(word in shown for word in ("Zanzibar", "Ruritania", "Sam Okafor"))
        assert "act three" not in shown
    assert portrait["Content-Type"] == "image/jpeg"
    assert all("noindex" in response["X-Robots-Tag"] for response in (page, pdf, portrait))
    assert "no-store" in page["Cache-Control"]


@pytest.mark.parametrize(("role", "becomes"), [("other_gm", "player"), ("fellow", "player"), ("gm", "gm")])
def test_claiming_takes_the_character_joins_the_campaign_and_ends_the_link(table, written, client_of, role, becomes):
    user = getattr(table, role)
    client = client_of(user)
    assert [client.post(link(written), {"op": "a"}).url for _ in range(2)] == [written.get_absolute_url()] * 2
    assert (fresh(written).owner, fresh(written).player_name, role_in(user, table.campaign)) == (user, "", becomes)
    assert {client.get(link(written) + name).status_code for name in ("", "sheet.pdf", "portrait.jpg")} == {404}
    assert client_of(table.owner).post(link(written)).status_code == 404


def test_a_visitor_must_sign_in_to_claim(written, client):
    assert link(written) in client.post(link(written)).url
    assert fresh(written).owner is None


def test_of_two_claims_at_once_one_wins(at_once):
    table = Table.set()
    [joan] = assignment.write(table.campaign, [("Joan", "Sam")])
    users, token = (table.other_gm, Table.set().gm), joan.claim_token
    results = at_once(*(lambda user=user: assignment.claim(fresh(joan), token, user) for user in users))
    assert sorted(isinstance(result, Stale) for result in results) == [False, True]
    assert [user for user in users if role_in(user, table.campaign)] == [fresh(joan).owner]


@pytest.mark.parametrize("role", ROLES)
def test_only_a_gm_revokes_or_makes_a_link(table, written, client_of, role):
    client, here = client_of(getattr(table, role)), written.get_absolute_url()
    client.post(f"{here}claim-link/revoke/")
    assert (client.get(link(written)).status_code == 404) == (role == "gm")
    assignment.revoke_claim(fresh(written))
    client.post(f"{here}claim-link/")
    assert bool(fresh(written).claim_token) == (role == "gm")
    assert fresh(written).claim_token != written.claim_token


def test_no_link_is_made_for_an_npc_or_a_members_character(table):
    for character in (table.draft(), services.create(table.campaign, None, "Bear", Draft(exempt=True))):
        with pytest.raises(Refused):
            assignment.open_claim(character)


def test_an_archived_character_cannot_be_reached_by_its_link(table, written, client):
    retirement.archive(written, table.gm)
    assert client.get(link(written)).status_code == 404


def test_wrong_links_are_throttled(written, client, monkeypatch):
    monkeypatch.setattr(join, "WRONG_LINKS", 2)
    assert [client.get("/claim/wrong/").status_code for _ in range(3)] == [404, 404, 429]
    assert client.get(link(written) + "sheet.pdf").status_code == 429


def test_the_players_name_stands_where_a_members_would(table, written, client_of):
    sharing.share(written, "summary")
    for user in (table.gm, table.fellow):
        for address in (at(table), written.get_absolute_url()):
            page = client_of(user).get(address)
            assert "Sam Okafor" in words(page)
            assert written.claim_token not in page.text


def test_a_gm_submits_and_approves_a_written_character_in_one_step(table, client_of):
    [joan] = assignment.write(table.campaign, [("Joan", "Sam")])
    client_of(table.gm).post(url("submit", joan), {"version": joan.version})
    assert fresh(joan).status == "approved"


def test_a_written_character_must_keep_the_rules(table):
    joan = services.create(table.campaign, None, "Joan", Draft(picks=[{"trait": "str", "level": 20}]))
    with pytest.raises(Refused, match="cannot be submitted"):
        assignment.submit_approved(joan, table.gm, joan.version)


def test_the_gms_tools_hold_the_link_and_staff_are_never_shown_it(table, written, client_of):
    tools, staff = f"{written.get_absolute_url()}gm/", MembershipFactory(campaign=table.campaign, role="staff").user
    assert link(written) in client_of(table.gm).get(tools).text
    for address in (tools, at(table), at(table, "casting/"), at(table, "desk/"), written.get_absolute_url()):
        assert written.claim_token not in client_of(staff).get(address).text


@pytest.mark.parametrize("invited", [False, True])
def test_a_removed_member_cannot_claim_until_invited_back(table, written, client_of, invited):
    if invited:
        invitations.invite(table.campaign, table.gm)
    members.remove_member(table.campaign, table.gm, table.fellow)
    fellow = client_of(table.fellow)
    assert "You were removed" in words(fellow.post(link(written)))
    assert (fresh(written).owner, role_in(table.fellow, table.campaign)) == (None, None)
    invitations.revoke(invitations.invite(table.campaign, table.gm), table.gm)
    invitations.join(invitations.invite(table.campaign, table.gm), table.fellow)
    fellow.post(link(written))
    assert fresh(written).owner == table.fellow


def test_the_gm_is_told_whom_a_claimed_part_was_written_for(table, written):
    assignment.claim(written, written.claim_token, table.fellow)
    assert table.gm.notifications.latest("id").text.endswith("has claimed Joan, written for Sam Okafor.")
