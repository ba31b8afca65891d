import pytest

from campaigns import services
from campaigns.models import Campaign
from rules.pinning import pinned
from tests.campaigns.pages import roles, rules_fields, url
from tests.support.factories import MembershipFactory
from web.refusals import Refused

NEW = "/campaigns/new/"


def fields(changes=None, **more):
    return rules_fields(changes) | {"name": "Żółć", "game": "rtlb", "op": "first"} | more


def test_a_visitor_is_asked_to_sign_in(client_of):
    assert client_of(None).get(NEW).url == f"/accounts/login/?next={NEW}"
    assert client_of(None).post(NEW, fields()).url == f"/accounts/login/?next={NEW}"


def test_whoever_creates_a_campaign_is_its_gm_and_gets_a_link_to_share(client_of, user):
    client = client_of(user)
    assert client.get(NEW).status_code == 200
    page = client.post(NEW, fields({"setting-stat-points": 75}), follow=True)
    campaign = Campaign.objects.get(name="Żółć")
    assert roles(campaign) == {user: "gm"}
    assert pinned(campaign.rules_id).setting_values["stat-points"] == 75
    assert campaign.invitations.get().token in page.text


def test_a_double_click_makes_one_campaign(client_of, user):
    client = client_of(user)
    assert client.post(NEW, fields()).url == client.post(NEW, fields()).url
    assert Campaign.objects.count() == 1


@pytest.mark.parametrize("fault", [{"name": " "}, {"name": "x" * 201}, {"game": "chess"}, {"rtlb-setting-die": "1"}])
def test_a_wrong_value_loses_nothing_typed(client_of, user, fault):
    page = client_of(user).post(NEW, fields(description="Fridays at the mill.") | fault)
    assert page.status_code == 422
    assert "errorlist" in page.text
    assert "Fridays at the mill." in page.text
    assert not Campaign.objects.exists()


def test_an_unknown_game_or_module_is_refused(user):
    with pytest.raises(Refused, match="chess"):
        services.create(user, "Club", "chess")
    with pytest.raises(Refused, match="castling"):
        services.create(user, "Club", "rtlb", ["castling"])


def test_each_character_built_alone_gets_a_private_campaign_of_its_own(user):
    first, second = (services.solo_campaign(user, "rtlb") for _ in range(2))
    assert first != second and first.solo and first.rules_id == second.rules_id


def test_a_private_campaign_is_unlisted_and_takes_no_invitations(client_of, campaign, gm):
    MembershipFactory(campaign=campaign)
    solo = services.solo_campaign(gm, "rtlb")
    assert [(each, each.role) for each in Campaign.objects.listed_for(gm)] == [(campaign, "gm")]
    assert client_of(gm).post(url("invite", solo)).status_code == 422
    assert client_of(gm).get(url("members", solo)).status_code == 404
