import pytest

from campaigns import services
from campaigns.house_rules import proposals
from rules.pinning import pinned
from tests.campaigns.pages import confirm, rules_fields, url
from web.refusals import Stale


def save(client, campaign, changes, seen=1, note=""):
    return client.post(url("change_rules", campaign), rules_fields(changes) | {"seen": seen, "note": note})


def proposed(campaign):
    return proposals.current(campaign).settings


def in_force(campaign):
    campaign.refresh_from_db()
    return pinned(campaign.rules_id).setting_values


def test_a_change_once_confirmed_adds_a_version_and_leaves_the_old_one(client_of, campaign, gm):
    answer = save(client_of(gm), campaign, {"setting-stat-points": 80}, note="A heroic season")
    assert (answer.url, in_force(campaign)["stat-points"]) == (f"/campaigns/{campaign.id}/settings/preview/", 60)
    confirm(campaign)
    first, second = campaign.versions.order_by("number")
    assert pinned(first.rules_id).setting_values["stat-points"] == 60
    assert in_force(campaign)["stat-points"] == 80
    assert (second.number, second.by, second.note) == (2, gm, "A heroic season")


def test_a_version_cannot_be_edited(campaign):
    with pytest.raises(TypeError):
        campaign.current_version().save()


def test_a_double_click_is_one_edit(client_of, campaign, gm):
    assert [save(client_of(gm), campaign, {"setting-die": 6}).status_code for _ in range(2)] == [302, 302]
    assert proposals.current(campaign).version == 2


def test_an_untouched_form_leaves_nothing_to_confirm(client_of, campaign, gm):
    assert save(client_of(gm), campaign, {}).url == url("settings", campaign)


def test_the_second_gm_is_told_and_keeps_what_they_typed(client_of, campaign, gm, co_gm):
    save(client_of(gm), campaign, {"setting-stat-points": 80})
    page = save(client_of(co_gm), campaign, {"setting-stat-points": 93}, note="My note")
    assert page.status_code == 409
    assert all(text in page.text for text in ['value="93"', "My note", "60 → 80", 'name="seen" value="2"'])
    assert proposed(campaign)["stat-points"] == 80
    save(client_of(co_gm), campaign, {"setting-stat-points": 93}, seen=2)
    assert proposed(campaign)["stat-points"] == 93


def test_a_wrong_value_does_not_hide_that_the_form_is_stale(client_of, campaign, gm, co_gm):
    save(client_of(gm), campaign, {"setting-stat-points": 80})
    page = save(client_of(co_gm), campaign, {"setting-die": "many"})
    assert (page.status_code, page.context["rules_seen"]) == (422, 1)


def test_of_two_gms_saving_at_once_one_is_stale(at_once, campaign, gm, co_gm):
    results = at_once(
        lambda: proposals.save(campaign, gm, 1, settings={"die": 6}),
        lambda: proposals.save(campaign, co_gm, 1, settings={"die": 8}),
    )
    assert sum(isinstance(result, Stale) for result in results) == 1
    assert proposals.current(campaign).version == 2


def test_house_rules_survive_a_change_of_settings(client_of, campaign, gm):
    house_rules = {"traits": {"lie": {"cost": "hard"}}}
    services.change_rules(campaign, gm, 1, [], {}, house_rules)
    save(client_of(gm), campaign, {"setting-die": 6}, seen=2)
    confirm(campaign)
    assert (campaign.current_version().number, campaign.current_version().house_rules) == (3, house_rules)


def test_a_player_reads_the_rules_and_gets_no_form(client_of, campaign, gm, player):
    save(client_of(gm), campaign, {"setting-max-handicaps": ""})
    confirm(campaign)
    page = client_of(player).get(url("settings", campaign)).text
    assert ">No limit</td>" in page
    assert url("change_rules", campaign) not in page
