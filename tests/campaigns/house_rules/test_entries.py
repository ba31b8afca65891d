"""House rules made in forms, from the GM's page to the patch that a character file carries."""

import json

import pytest
from django.urls import reverse

from campaigns import services
from campaigns.house_rules import proposals
from campaigns.models import Proposal
from rules.engine import evaluate, load_pack, load_rules, read_character
from tests.campaigns.pages import confirm, entry_url, new_entry_url, pending, send, url
from tests.rules.builders import pick
from tests.support.factories import CampaignFactory, MembershipFactory
from tests.support.sizes import long
from tests.support.table import Table


@pytest.fixture
def web(client_of, gm):
    return client_of(gm)


def patch(campaign):
    return proposals.current(campaign).house_rules


def sheet_of(campaign, *picks):
    """A character file that carries the proposal."""
    file = {"format": 1, "ruleset": campaign.game, "name": "Ann", "house_rules": patch(campaign), "picks": picks}
    character = read_character(json.dumps(file).encode())
    return evaluate(load_rules(character.ruleset, house_rules=character.house_rules), character)


def cost(sheet, trait):
    return next(line.cost for line in sheet.lines if line.entry.id == trait)


def test_the_forms_write_the_patch_that_files_carry_and_change_nothing_yet(web, campaign):
    before = campaign.rules_id
    send(web, entry_url(campaign, "lie"), cost="hard")
    send(web, entry_url(campaign, "truth-sense"), banned=True)
    assert patch(campaign) == {"traits": {"lie": {"cost": "hard"}, "truth-sense": {"banned": True}}}
    assert pending(web, campaign) == ["Lie: repriced, Easy → Hard", "Truth Sense: banned"]
    campaign.refresh_from_db()
    assert (campaign.rules_id, campaign.versions.count()) == (before, 1)
    sheet = sheet_of(campaign, pick("lie", 3))
    assert cost(sheet, "lie") == 2 + 4 + 6
    confirm(campaign)
    assert sheet.rules.hash == campaign.rules_id
    assert pending(web, campaign) == []


@pytest.mark.parametrize("game", [long("rtlb"), "glowing-portal"])
def test_an_untouched_form_changes_no_entry(db, client_of, game):
    campaign = CampaignFactory(game=game)
    web = client_of(campaign.gm)
    for entry in {(e.kind, e.cost, bool(e.rules)): e for e in load_rules(game).on_offer}.values():
        assert send(web, entry_url(campaign, entry.id)).status_code == 302, entry.id
    assert not Proposal.objects.exists()


def test_an_entry_is_renamed_found_by_its_old_name_and_put_back(web, campaign):
    send(web, entry_url(campaign, "lie"), name="<b>Blarney", cost="-flat", price=0)
    assert pending(web, campaign) == ["<b>Blarney: renamed from Lie", "<b>Blarney: repriced, Easy → Free"]
    page = web.get(url("entries", campaign), {"q": "lie"}).text
    assert (entry_url(campaign, "lie") in page, "<b>Blarney" in page) == (True, False)
    web.post(entry_url(campaign, "lie") + "restore/", {"seen": 2})
    assert patch(campaign) == {}


def test_requirements_are_added_and_removed(web, campaign):
    page = entry_url(campaign, "lie")
    send(web, page, **{"other-0": "iq", "level-0": 3, "how-1": "at_most", "other-1": "disguise"})
    send(web, page, **{"how-0": "excludes", "other-0": "truth-sense"})
    written = {"needs": [{"trait": "iq", "level": 3}], "at_most": ["disguise"], "excludes": ["truth-sense"]}
    assert patch(campaign) == {"traits": {"lie": written}}
    assert not sheet_of(campaign, pick("lie"), pick("disguise"), pick("iq", 2)).legal
    assert sheet_of(campaign, pick("lie"), pick("disguise"), pick("iq", 3)).legal
    send(web, page, kept=["capped by Disguise"])
    assert pending(web, campaign) == ["Lie: now capped by Disguise"]


def test_a_requirement_of_the_book_can_be_lifted(web, campaign):
    assert not sheet_of(campaign, pick("impersonate", 1, "The Queen")).legal
    send(web, entry_url(campaign, "impersonate"), kept=[])
    assert pending(web, campaign) == ["Impersonate: no longer capped by Disguise"]
    assert sheet_of(campaign, pick("impersonate", 1, "The Queen")).legal
    send(web, entry_url(campaign, "impersonate"), kept=["disguise"])
    assert patch(campaign) == {}


def test_an_exclusion_is_lifted_from_either_end_and_that_too_can_be_removed(web, campaign):
    one = next(entry for entry in load_rules("rtlb").game.entries if entry.excludes)
    send(web, entry_url(campaign, one.excludes[0]), kept=[])
    assert one.excludes[0] not in proposals.rules_of(proposals.current(campaign)).entries[one.id].excludes
    web.post(url("drop_change", campaign), {"seen": 2, "change": f"entry:{one.id}"})
    assert patch(campaign) == {}


def test_a_new_skill_is_priced_and_rated_and_keeps_its_id_when_renamed(web, campaign):
    send(web, new_entry_url(campaign, "skill"), name="Cannon", cost="easy", rating="dex", subject="Ship")
    send(web, entry_url(campaign, "cannon"), name="Gunnery", category="Martial")
    sheet = sheet_of(campaign, pick("dex", 2), pick("cannon", 3, "Ironside"))
    line = next(line for line in sheet.lines if line.entry.id == "cannon")
    assert (line.label, line.cost, line.ratings[0].value) == ("Gunnery: Ironside", 1 + 2 + 3, 2 + 3)
    assert pending(web, campaign) == ["Gunnery: added (Skill, Easy)"]


@pytest.mark.parametrize("name", ["Luckiness", "運", "Level", "7th Sense", "Max", "Setting", "True"])
def test_a_new_stat_brings_nine_points_for_each_pool_and_can_rate_a_skill(web, campaign, name):
    send(web, new_entry_url(campaign, "stat"), name=name, points=True)
    stat = patch(campaign)["entries"][0]["id"]
    send(web, new_entry_url(campaign, "skill"), name="Fluke", cost="easy", rating=stat)
    sheet = sheet_of(campaign, *(pick(id, 2) for id in ("str", "dex", "iq", "will", stat)), pick("fluke"))
    assert sheet.left == {"stat": 60 + 9 - 5 * 9, "ability": 70 + 9 - 1}
    assert next(line for line in sheet.lines if line.entry.id == "fluke").ratings[0].value == 3


def test_a_stats_points_follow_its_name_and_go_with_it(web, campaign):
    send(web, new_entry_url(campaign, "stat"), name="Grace", points=True, from_nothing=True)
    confirm(campaign)
    send(web, entry_url(campaign, "grace"), name="Poise")
    assert pending(web, campaign) == ["Poise: renamed from Grace"]
    assert (cost(sheet_of(campaign), "grace"), len(patch(campaign)["incomes"])) == (0, 2)
    assert "hidden" not in web.get(entry_url(campaign, "grace")).context["form"].fields
    web.post(entry_url(campaign, "grace") + "restore/", {"seen": proposals.current(campaign).version})
    assert patch(campaign) == {}


def test_an_entry_that_another_needs_is_not_removed(web, campaign):
    send(web, new_entry_url(campaign, "skill"), name="Cannon", cost="easy")
    send(web, entry_url(campaign, "lie"), **{"other-0": "cannon"})
    page = web.post(entry_url(campaign, "cannon") + "restore/", {"seen": 3})
    assert page.status_code == 422
    assert "Cannon cannot be removed while the rules of Lie refer to it." in page.text


def test_glowing_portal_takes_house_rules_too(db, client_of):
    campaign = CampaignFactory(game="glowing-portal")
    web = client_of(campaign.gm)
    send(web, new_entry_url(campaign, "attribute"), name="Fortune", cost="expensive")
    send(web, new_entry_url(campaign, "advantage"), name="Airship", cost="-flat", price=25)
    send(web, new_entry_url(campaign, "skill"), name="Rigging", cost="cheap", rating="fortune")
    send(web, entry_url(campaign, "will"), cost="cheap")
    sheet = sheet_of(campaign, pick("fortune", 3), pick("airship"), pick("rigging", 4), pick("will", 3))
    assert [cost(sheet, id) for id in ("fortune", "airship", "rigging", "will")] == [3 * 15, 25, 4 * 2, 3 * 5]


@pytest.mark.parametrize(
    ("typed", "field"),
    [
        ({"name": " "}, "name"),
        ({"name": "a\0b"}, "name"),
        ({"name": "DODGE"}, "name"),
        ({"cost": "-flat"}, "price"),
        ({"cost": "-flat", "price": -1}, "price"),
        ({"cost": "hard", "price": 4}, "price"),
        ({"cost": "cheap"}, "cost"),
        ({"other-0": "lie"}, "other-0"),
        ({"level-0": 2}, "other-0"),
        ({"other-0": "dodge", "level-0": 7}, "other-0"),
        ({"other-0": "dodge", "how-1": "excludes", "other-1": "dodge"}, "other-1"),
    ],
)
def test_a_mistake_is_marked_where_it_was_typed(web, campaign, typed, field):
    page = send(web, entry_url(campaign, "lie"), **typed)
    assert (page.status_code, list(page.context["form"].errors), patch(campaign)) == (422, [field], {})


def test_a_requirement_may_not_give_a_hidden_entry_away(web, campaign):
    send(web, new_entry_url(campaign, "skill"), name="Cannon", cost="easy", hidden=True)
    assert "would reveal it" in send(web, entry_url(campaign, "lie"), **{"other-0": "cannon"}).text


def test_a_double_click_adds_one_entry(web, campaign):
    fields = {"name": "Cannon", "cost": "easy", "seen": 1, "op": "twice"}
    assert [web.post(new_entry_url(campaign, "skill"), fields).status_code for _ in range(2)] == [302, 302]
    assert len(patch(campaign)["entries"]) == 1


def test_the_second_gm_is_shown_the_first_ones_change_and_keeps_what_they_typed(web, client_of, campaign, co_gm):
    send(web, entry_url(campaign, "lie"), cost="hard")
    page = send(client_of(co_gm), entry_url(campaign, "lie"), name="Fib", seen=1)
    assert page.status_code == 409
    assert all(text in page.text for text in ('value="Fib"', "Easy → Hard", 'name="seen" value="2"'))
    for path in (entry_url(campaign, "lie") + "restore/", url("drop_change", campaign)):
        assert client_of(co_gm).post(path, {"seen": 1, "change": "all"}).status_code == 409
    assert patch(campaign) == {"traits": {"lie": {"cost": "hard"}}}


def test_each_pending_change_is_removed_on_its_own(web, campaign, gm):
    services.change_rules(campaign, gm, 1, [], {}, {"traits": {"lie": {"cost": "hard"}}})
    proposals.save(campaign, gm, 2, modules=["prerequisites"], settings={"die": 6}, house_rules={})
    left = pending(web, campaign)
    assert left == ["Prerequisites: off → on", "Sides on the die: 10 → 6", "Lie: repriced, Hard → Easy"]
    for seen, change in enumerate(["module:prerequisites", "setting:die", "entry:lie"], 3):
        web.post(url("drop_change", campaign), {"seen": seen, "change": change})
        assert pending(web, campaign) == (left := left[1:])
    assert not proposals.pending(proposals.current(campaign))


def test_copied_rules_become_the_other_campaigns_proposal(web, campaign, gm):
    house_rules = {"traits": {"lie": {"banned": True}}}
    services.change_rules(campaign, gm, 1, ["sanity"], {"die": 6}, house_rules)
    other = CampaignFactory(gm=gm)
    for _ in range(2):
        assert web.post(url("copy_rules", campaign), {"target": other.id}).url == url("settings", other)
    assert proposals.rules_of(proposals.current(other)).hash == campaign.rules_id
    assert other.versions.count() == 1


def test_rules_are_not_copied_over_pending_changes_or_to_another_game_or_anothers_campaign(web, campaign, gm):
    busy, played = CampaignFactory(gm=gm), MembershipFactory(user=gm).campaign
    proposals.save(busy, gm, 1, settings={"die": 8})
    targets = [busy, CampaignFactory(gm=gm, game="glowing-portal"), played, CampaignFactory()]
    statuses = [web.post(url("copy_rules", campaign), {"target": target.id}).status_code for target in targets]
    assert statuses == [422, 422, 403, 404]
    assert Proposal.objects.get().settings == {"die": 8}


@pytest.mark.parametrize(
    ("method", "route"),
    [
        *((method, route) for method in ("get", "post") for route in ("entry", "new_entry")),
        ("get", "entries"),
        *(("post", route) for route in ("restore_entry", "drop_change", "copy_rules")),
    ],
)
def test_only_its_gms_reach_a_campaigns_house_rules(client_of, campaign, gm, player, method, route):
    proposals.save(campaign, gm, 1, house_rules={"traits": {"lie": {"banned": True}}})
    path = reverse(f"campaigns:{route}", args=[campaign.id, *["lie"] * (route in ("entry", "restore_entry"))])
    fields = {"seen": 2, "name": "Fib", "cost": "hard", "change": "all", "target": CampaignFactory(gm=gm).id}
    staff, before = MembershipFactory(campaign=campaign, role="staff").user, list(Proposal.objects.values())

    def ask(user):
        return getattr(client_of(user), method)(f"{path}?kind=skill", fields if method == "post" else None)

    assert [ask(user).status_code for user in (player, staff, CampaignFactory().gm)] == [403, 403, 404]
    assert ask(None).url.startswith("/accounts/login/")
    assert list(Proposal.objects.values()) == before
    answer = ask(gm)
    assert answer.status_code == 200 if method == "get" else answer.url.startswith("/campaigns/")


@pytest.mark.parametrize("game", [long("rtlb"), "glowing-portal"])
def test_a_new_entry_of_every_kind_reaches_the_builder(db, client_of, game):
    table = Table.set(game=game, modules=list(load_pack(game).modules))
    web, campaign = client_of(table.gm), table.campaign
    kinds = web.get(url("entries", campaign)).context["kinds"]
    for kind in kinds:
        flat = {} if kind.everyone else {"cost": "-flat", "price": 2}
        assert send(web, new_entry_url(campaign, kind.id), name=f"Own {kind.id}", **flat).status_code == 302
    confirm(campaign)
    page = client_of(table.owner).get(f"/characters/{table.draft().id}/build/", {"q": "Own"}).text
    assert [kind.id for kind in kinds if f'id="e-own-{kind.id}"' not in page] == []
