import re

import pytest

from campaigns.services import solo_campaign
from characters import sheets
from characters.builder import drafts
from characters.create import npcs, services
from characters.ledger import steps
from characters.models import Character
from characters.review import approval
from rules.engine import Draft, load_pack
from tests.printing.reading import text
from tests.support.factories import CampaignFactory, MembershipFactory
from tests.support.sizes import long
from tests.support.table import fresh, ticket
from web.refusals import Refused

TEMPLATES = load_pack("rtlb").templates
GM_ONLY = {"gm": 200, "owner": 403, "fellow": 403, "other_gm": 404, "visitor": 302}


@pytest.fixture
def gm(table, client_of):
    return client_of(table.gm)


@pytest.fixture
def rhino(table):
    return npcs.create(table.campaign, "Old Thunder", TEMPLATES["rhinoceros"])


def new(campaign):
    return f"/campaigns/{campaign.id}/npcs/new/"


def hit_points(npc):
    return sheets.draft_sheet(fresh(npc)).values["hit-points"].value


def override(client, npc, value, version=None):
    fields = {"version": version or fresh(npc).version, "value-hit-points": value}
    return client.post(f"/characters/{npc.id}/overrides/", fields)


@pytest.mark.parametrize(("role", "status"), GM_ONLY.items())
def test_only_a_gm_of_the_campaign_makes_an_npc(table, client_of, role, status):
    client = client_of(getattr(table, role))
    assert client.get(new(table.campaign)).status_code == status
    client.post(new(table.campaign), {"template": "bear"})
    assert Character.objects.count() == (role == "gm")


@pytest.mark.parametrize(("role", "status"), GM_ONLY.items())
def test_only_a_gm_changes_or_copies_even_a_shared_npc(table, rhino, client_of, role, status):
    Character.objects.update(sharing="sheet")
    client = client_of(getattr(table, role))
    assert [client.get(f"/characters/{rhino.id}/{page}/").status_code for page in ("overrides", "copy")] == [status] * 2
    override(client, rhino, 40)
    assert hit_points(rhino) == (40 if role == "gm" else 15)


@pytest.mark.parametrize("role", GM_ONLY)
def test_anyone_reads_the_templates_but_only_a_gm_is_offered_a_copy(table, client_of, role):
    client = client_of(getattr(table, role))
    found = client.get("/catalogue/rtlb/ready-made/", {"q": "rhino"}).text
    assert "Rhinoceros" in found and "Wolf" not in found
    page = client.get("/catalogue/rtlb/ready-made/rhinoceros/").text
    assert "Natural Armor" in page
    assert (new(table.campaign) in page) == (role == "gm")
    assert client.get("/catalogue/rtlb/ready-made/yeti/").status_code == 404


@pytest.mark.parametrize("game", ["rtlb", "glowing-portal"])
@pytest.mark.parametrize("stride", [10, long(1)], ids=["a sample", "all"])
def test_every_template_has_a_page_and_becomes_an_npc_with_no_module_on(db, client_of, game, stride):
    campaign = CampaignFactory(game=game)
    gm = client_of(campaign.gm)
    for id, template in list(load_pack(game).templates.items())[::stride]:
        assert ("Our reconstruction" in gm.get(f"/catalogue/{game}/ready-made/{id}/").text) == template.reconstructed
        sheet = gm.post(new(campaign), {"template": id}, follow=True)
        assert sheet.context["character"].name == template.name
        assert gm.get(f"{sheet.request['PATH_INFO']}build/").status_code == 200


def test_a_double_click_makes_one_npc_with_the_creatures_notes(table, gm):
    for _ in range(2):
        gm.post(new(table.campaign), {"template": "swarm-of-rats", "op": "once"})
    npc = Character.objects.get()
    assert (npc.owner, npc.status, npc.sharing) == (None, "npc", "private")
    assert "1 Red Star" in npc.biography


def test_a_blank_npc_needs_a_name_and_a_template_must_exist(table, gm):
    assert "Give the NPC a name" in gm.post(new(table.campaign), {"name": " "}).text
    refused = gm.post(new(table.campaign), {"name": "Grendel", "template": "yeti"})
    assert refused.status_code == 422 and "Grendel" in refused.text
    assert gm.post(new(table.campaign), {"name": "Grendel"}).url.endswith("/build/")
    assert Character.objects.get().npc


def test_an_npc_has_no_cap_budget_or_module_to_obey(table):
    vampire = npcs.create(table.campaign, "The Count", TEMPLATES["vampire"])
    table.plus(vampire, "str")
    sheet = table.plus(vampire, "surgery").sheet
    assert sheet.values["hit-points"].value == 10 + 8
    assert "drain-life" in sheet.build.held
    assert not sheet.problems


def test_an_npc_is_never_submitted_or_awarded(table, rhino, gm):
    with pytest.raises(Refused, match="needs no review"):
        approval.submit(rhino, table.gm, rhino.version)
    with pytest.raises(Refused):
        steps.award(rhino, table.gm, 5)
    here = f"/characters/{rhino.id}/build/submit/"
    assert gm.get(here).status_code == 302
    assert gm.post(here, {"version": rhino.version}).status_code == 422


def test_no_page_calls_an_npc_a_draft_or_counts_its_points(rhino, gm):
    here = rhino.get_absolute_url()
    pages = [gm.get(here).text, gm.get(f"{here}build/").text, text(gm.get(f"{here}sheet.pdf").content)]
    for page in pages:
        assert "NPC" in page
        for words in ("not approved", "This is a draft", "Submit…", " short", "of 70 spent", "84 pts", "84 points"):
            assert words not in page.replace("84 points spent", "")


def test_npcs_stand_apart_on_the_roster_and_players_see_only_shared_ones(table, rhino, gm, client_of):
    table.draft()
    roster = gm.get(table.campaign.get_absolute_url()).context
    assert [[row.name for row in roster[key]] for key in ("characters", "npcs")] == [["Joan"], ["Old Thunder"]]
    player = client_of(table.fellow)
    assert "Old Thunder" not in player.get(table.campaign.get_absolute_url()).text
    Character.objects.filter(id=rhino.id).update(sharing="sheet")
    assert "Old Thunder" in player.get(table.campaign.get_absolute_url()).text
    shown = player.get(rhino.get_absolute_url())
    assert shown.context["sheet"].values["hit-points"].value == 15
    assert "not approved" not in shown.text


def test_an_override_is_changed_cleared_and_undone(table, rhino, gm):
    override(gm, rhino, 22)
    table.plus(fresh(rhino), "str")
    assert hit_points(rhino) == 22
    override(gm, rhino, "")
    assert hit_points(rhino) == 8 + 4
    assert drafts.undo(fresh(rhino), ticket(fresh(rhino))).traits is None
    assert hit_points(rhino) == 22


@pytest.mark.parametrize(("typed", "version", "status"), [("lots", 1, 422), ("1000001", 1, 422), ("31", 9, 409)])
def test_a_bad_or_stale_override_changes_nothing_and_is_not_lost(rhino, gm, typed, version, status):
    response = override(gm, rhino, typed, version)
    assert response.status_code == status
    assert f'value="{typed}"' in response.text
    assert hit_points(rhino) == 15


def test_starting_over_leaves_an_npc(rhino):
    drafts.start_over(rhino, ticket(rhino))
    assert fresh(rhino).npc
    assert hit_points(rhino) == 2 + 2


def test_a_copy_of_an_npc_is_an_npc(table, rhino, gm):
    gm.post(f"/characters/{rhino.id}/copy/", {"name": "Calf", "campaign": table.campaign.id})
    calf = Character.objects.get(name="Calf")
    assert (calf.npc, calf.owner, calf.summary, hit_points(calf)) == (True, None, {"npc": True}, 15)


def test_a_gm_cannot_take_an_npc_to_where_they_are_a_player(table, rhino, gm):
    elsewhere = MembershipFactory(user=table.gm).campaign
    alone = solo_campaign(table.gm, "rtlb")
    for place in (elsewhere.id, alone.id, "alone"):
        assert gm.post(f"/characters/{rhino.id}/copy/", {"name": "Mine", "campaign": place}).status_code == 422
    for campaign in (elsewhere, alone):
        assert gm.post(new(campaign), {"template": "dragon"}).status_code == 403
        with pytest.raises(Refused):
            services.copy(rhino, campaign, table.gm, "Mine")
    assert Character.objects.count() == 1


def test_a_player_never_gets_an_exemption_or_an_override(table, client_of):
    for draft in (Draft(exempt=True), Draft(overrides={"hit-points": 99})):
        with pytest.raises(Refused):
            services.create(table.campaign, table.owner, "Joan", draft)
    joan = table.draft()
    assert override(client_of(table.owner), joan, 99).status_code == 403
    with pytest.raises(Refused):
        drafts.override(joan, ticket(joan), {"hit-points": 99})


def test_a_summary_does_not_tell_players_that_it_is_an_npc(table, rhino, client_of):
    """Otherwise any summary with neither a player nor that label would be known for an alternate identity."""
    Character.objects.update(sharing="summary")
    player, here = client_of(table.fellow), rhino.get_absolute_url()
    for page in (player.get(here).text, text(player.get(f"{here}sheet.pdf").content)):
        assert "Old Thunder" in page
        assert not re.search(r"\bNPC\b|not approved", page)


def test_saving_overrides_leaves_an_animal_without_a_language_or_a_throw(rhino, gm):
    override(gm, rhino, 22)
    sheet = sheets.draft_sheet(fresh(rhino))
    assert (sheet.build.level("native-language"), sheet.values["thrown-weapons"].value) == (0, 0)
