import re
from unittest.mock import patch

import pytest

from campaigns import services
from campaigns.house_rules import change_log, proposals
from tests.campaigns.pages import url
from tests.support.factories import MembershipFactory

CULT = {"name": "Zanzibar Rite", "kind": "skill", "cost": "hard", "hidden": True, "excludes": "lie"}


def change(campaign, house_rules, modules=(), settings=None, note=""):
    seen = campaign.current_version().number
    services.change_rules(campaign, campaign.gm, seen, modules, settings or {}, house_rules, note)


def logged(page):
    return [(each.number, [line.text for line in each.lines]) for each in page.context["log"]]


def test_a_player_reads_each_version_in_words(client_of, campaign, player):
    traits = {"lie": {"cost": "hard", "name": "Fib"}, "dodge": {"banned": True}, "disguise": {"needs": "lie"}}
    change(campaign, {"traits": traits}, note="A harder season")
    cannon = {"name": "Cannon", "kind": "skill", "cost": 4}
    change(campaign, {"traits": traits, "entries": [cannon]}, ["prerequisites"], {"stat-points": 80})
    page = client_of(player).get(url("settings", campaign))
    third, second, first = logged(page)
    assert third == (3, ["Prerequisites: off → on", "STAT points: 60 → 80", "Cannon: added (Skill, 4 points)"])
    house = {"Fib: renamed from Lie", "Fib: repriced, Easy → Hard", "Dodge: banned", "Disguise: now needs Fib"}
    assert (set(second[1]), first) == (house, (1, []))
    assert {line.text for topic in page.context["house_rules"] for line in topic.lines} == {*house, third[1][2]}
    assert "A harder season" in page.text


@pytest.mark.parametrize("role", ["player", "staff"])
@pytest.mark.parametrize(
    "house_rules",
    [{"entries": [CULT]}, *({"traits": {id: {"hidden": True}}} for id in ("disguise", "healthy", "dodge"))],
)
def test_a_hidden_entry_leaves_no_trace_on_the_rules_tab(client_of, campaign, gm, house_rules, role):
    web = client_of(MembershipFactory(campaign=campaign, role=role).user)

    def read():
        return re.sub(r"\w{64}", "", web.get(url("settings", campaign)).text)

    before = read()
    change(campaign, house_rules, note="The cult arrives")
    assert read() == before
    proposals.save(campaign, gm, 2, settings={"die": 6}, note="Soon")
    assert read() == before
    change(campaign, house_rules, settings={"die": 8})
    assert logged(web.get(url("settings", campaign))) == [(2, ["Sides on the die: 10 → 8"]), (1, [])]


def test_a_gm_reads_the_hidden_changes_too(client_of, campaign, gm):
    change(campaign, {"entries": [CULT]})
    lines = ["Zanzibar Rite: added (Skill, Hard)", "Zanzibar Rite: hidden", "Zanzibar Rite: now excludes Lie"]
    assert logged(client_of(gm).get(url("settings", campaign))) == [(None, lines), (1, [])]


def test_the_preview_tells_a_gm_of_hidden_changes_and_of_those_beside_a_module(client_of, campaign, gm):
    house_rules = {"entries": [CULT], "traits": {"lie": {"cost": "hard"}}}
    proposals.save(campaign, gm, 1, modules=["sanity"], house_rules=house_rules)
    page = client_of(gm).get(f"/campaigns/{campaign.id}/settings/preview/").text
    assert all(text in page for text in ("Zanzibar Rite: hidden", "Lie: repriced, Easy → Hard"))


def test_an_entry_that_is_hidden_later_leaves_the_log(client_of, campaign, player):
    change(campaign, {"entries": [CULT | {"hidden": False}]})
    change(campaign, {"entries": [CULT]})
    assert "Zanzibar" not in client_of(player).get(url("settings", campaign)).text


def test_the_log_is_read_again_without_the_rules_of_past_versions(client_of, campaign, player):
    for name in ("Fib", "Whopper"):
        change(campaign, {"traits": {"lie": {"name": name}}})
    web = client_of(player)
    first = logged(web.get(url("settings", campaign)))
    with patch.object(change_log, "pinned", wraps=change_log.pinned) as pinned:
        assert logged(web.get(url("settings", campaign))) == first
    assert first[0] == (3, ["Whopper: renamed from Fib"])
    pinned.assert_not_called()
