import pytest

from campaigns import members
from characters import sheets
from characters.cast import assignment, newcomers
from characters.models import Character, Face
from characters.review import approval
from characters.sheet import sharing
from tests.characters.roster.pages import HOSTILE, at, words
from tests.support.table import fresh
from web.refusals import Stale


def row(character, wanted, seen=None):
    seen = assignment.billing(character) if seen is None else seen
    return {f"seen-{character.id}": seen, f"player-{character.id}": wanted}


@pytest.fixture
def gm(table, client_of):
    return client_of(table.gm)


@pytest.mark.parametrize(("role", "status"), [("visitor", 302), ("owner", 403), ("fellow", 403), ("other_gm", 404)])
def test_only_a_gm_casts(table, written, client_of, role, status):
    client, form = client_of(getattr(table, role)), {"names": "Ann", "starting": 5, "share": 5, "seen": "0/0"}
    posts = [
        client.post(at(table, f"casting/{to}/"), form | row(written, "Kim")) for to in ("recast", "write", "newcomers")
    ]
    assert {response.status_code for response in (client.get(at(table, "casting/")), *posts)} == {status}
    assert [character.player for character in table.campaign.characters.all()] == ["Sam Okafor"]
    assert newcomers.terms_of(table.campaign).starting == 0


def test_a_pasted_list_starts_its_characters_once_and_lists_their_links(table, gm):
    names = f"Ann | Sam\n\nBo\t@{table.owner.username.upper()}\nCy\n{HOSTILE}|=1+1"
    for _ in range(2):
        page = gm.post(at(table, "casting/write/"), {"names": names, "op": "a"}, follow=True)
    cast = {each.name: each for each in table.campaign.characters.all()}
    assert table.campaign.characters.count() == 4
    assert [assignment.billing(cast[name]) for name in ("Ann", "Bo", "Cy")] == ["Sam", f"@{table.owner.username}", ""]
    assert [bool(cast[name].claim_token) for name in ("Ann", "Bo", "Cy")] == [True, False, False]
    assert f"/claim/{cast['Ann'].claim_token}/" in page.text
    assert "<script>alert" not in page.text
    assert "&#9;&#x27;=1+1&#9;" in page.text


@pytest.mark.parametrize(("bad", "said"), [("| Sam", "Line 2"), ("x" * 201, "Line 2"), ("Bo | @nobody", "@nobody")])
def test_a_bad_line_starts_nobody_and_keeps_the_list(table, gm, bad, said):
    page = gm.post(at(table, "casting/write/"), {"names": f"Annabel\n{bad}"})
    assert (page.status_code, table.campaign.characters.count()) == (422, 0)
    assert said in words(page)
    assert "Annabel" in page.text


def test_recasting_takes_the_character_from_its_player_and_ends_every_link(table, written, gm, client_of):
    mine = table.approved(name="Mine")
    sharing.open_link(mine)
    Face.objects.create(character=mine, part="count", name="Count", link_token="face")
    gm.post(at(table, "casting/recast/"), row(mine, "Kim") | row(written, f"@{table.fellow.username}"))
    assert (fresh(mine).owner, fresh(mine).player, fresh(written).owner) == (None, "Kim", table.fellow)
    assert Face.objects.get().link_token is None
    for address in (mine.get_absolute_url(), f"/s/{mine.link_token}/", f"/claim/{written.claim_token}/"):
        assert client_of(table.owner).get(address).status_code == 404
    with pytest.raises(Stale):
        table.plus(mine, "first-aid")


def test_a_row_that_was_claimed_meanwhile_stops_the_whole_save(table, written, gm):
    other = table.draft(name="Other")
    form = row(written, "Kim") | row(other, "Lee")
    assignment.claim(fresh(written), written.claim_token, table.fellow)
    page = gm.post(at(table, "casting/recast/"), form)
    assert (page.status_code, fresh(written).owner, fresh(other).owner) == (409, table.fellow, table.owner)
    assert f"This character was given to @{table.fellow.username}" in words(page)
    assert all(f'value="{name}"' in page.text for name in ("Kim", "Lee"))


def test_a_row_left_alone_does_not_undo_a_claim(table, written, gm):
    assignment.claim(fresh(written), written.claim_token, table.fellow)
    assert gm.post(at(table, "casting/recast/"), row(written, "Sam Okafor")).status_code == 302
    assert fresh(written).owner == table.fellow


def test_a_gm_cannot_recast_another_campaigns_character(table, written, client_of):
    elsewhere = table.other_gm.memberships.get().campaign_id
    client_of(table.other_gm).post(f"/campaigns/{elsewhere}/casting/recast/", row(written, "Kim"))
    assert fresh(written).player == "Sam Okafor"


def test_the_casting_page_takes_no_query_for_each_character(table, gm, django_assert_max_num_queries):
    assignment.write(table.campaign, [("Ann", "Sam"), ("Bo", f"@{table.owner.username}")] * 10)
    with django_assert_max_num_queries(10):
        gm.get(at(table, "casting/"))


@pytest.mark.parametrize("removed", [False, True])
@pytest.mark.parametrize("xp", [0, 7])
def test_the_gm_keeps_a_leavers_character_and_the_leaver_a_copy(table, client_of, removed, xp):
    joan = table.approved(xp=xp)
    table.put(joan, {"trait": "dark-secret", "subject": "A past"})
    sharing.open_link(joan)
    if removed:
        members.remove_member(table.campaign, table.gm, table.owner)
    else:
        members.leave(table.campaign, table.owner)
    kept, copy = fresh(joan), Character.objects.get(owner=table.owner)
    assert (kept.owner, kept.player, kept.link_token, kept.claim_token) == (None, str(table.owner), None, None)
    assert (kept.position, kept.checkpoint) == (joan.position, joan.checkpoint)
    assert (copy.campaign.solo, copy.sharing, copy.draft) == (True, "private", joan.draft)
    assert client_of(table.owner).get(joan.get_absolute_url()).status_code == 404
    approval.submit(copy, table.owner, copy.version)
    assert sheets.sheet_in_force(fresh(copy)).left == sheets.draft_sheet(kept).left
    assignment.recast(table.campaign, {joan.id: assignment.Recasting(kept.player, f"@{table.fellow.username}")})
    assert fresh(joan).owner == table.fellow


def test_the_casting_forms_ask_for_a_warning_before_edits_are_left_behind(table, written, gm):
    assert gm.get(at(table, "casting/")).text.count('data-unsaved=""') == 2
    refused = gm.post(at(table, "casting/recast/"), row(written, "@nobody"))
    assert 'casting/recast/" data-unsaved="refused"' in refused.text


@pytest.mark.parametrize("typed", ["Sam", "sam  OKAFOR"])
def test_a_players_own_name_without_the_at_sign_does_not_take_their_character(table, gm, typed):
    table.owner.username, table.owner.display_name = "sam", "Sam Okafor"
    table.owner.save()
    joan = table.draft()
    page = gm.post(at(table, "casting/recast/"), row(joan, typed))
    assert (page.status_code, fresh(joan).owner) == (422, table.owner)
    assert "Did you mean @sam?" in words(page)


def test_the_other_gms_are_told_when_a_member_goes(table):
    table.draft()
    members.remove_member(table.campaign, table.gm, table.fellow)
    members.leave(table.campaign, table.owner)
    told = table.gm.notifications.get()
    assert f"(@{table.owner.username}) is no longer in {table.campaign}. Their character" in told.text
    assert told.url == at(table, "casting/")


@pytest.mark.parametrize("leaves", [False, True])
def test_a_former_players_notifications_still_lead_somewhere(table, client_of, leaves):
    joan, other = table.approved(xp=3), table.approved(name="Other")
    assignment.recast(table.campaign, {joan.id: assignment.Recasting(assignment.billing(joan), "Kim")})
    assert table.owner.notifications.filter(url=other.get_absolute_url()).exists()
    if leaves:
        members.leave(table.campaign, table.owner)
    owner = client_of(table.owner)
    assert {owner.get(each.url).status_code for each in table.owner.notifications.all()} == {200}
