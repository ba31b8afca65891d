import pytest
from django.contrib.auth.models import AnonymousUser

from campaigns import access
from campaigns.models import Campaign, Invitation, Membership, Proposal, Role, RulesVersion
from tests.campaigns.pages import rules_fields, url
from tests.support.factories import CampaignFactory, MembershipFactory

GM_ACTIONS = ["change_rules", "rename", "invite", "revoke", "set_role", "remove"]


def everything():
    return [
        list(model.objects.order_by("pk").values())
        for model in (Campaign, Invitation, Membership, Proposal, RulesVersion)
    ]


@pytest.fixture
def people(gm, co_gm, player):
    return {"gm": gm, "player": player, "other gm": CampaignFactory().gm, "visitor": None}


@pytest.fixture
def fields(campaign, invitation):
    member = MembershipFactory(campaign=campaign)
    rules = rules_fields({"setting-stat-points": 80})
    return rules | {"seen": 1, "name": "New", "member": member.pk, "role": "gm", "invitation": invitation.pk}


@pytest.mark.parametrize("page", ["settings", "members"])
def test_only_members_see_a_campaigns_pages(client_of, campaign, people, page):
    statuses = {who: client_of(user).get(url(page, campaign)).status_code for who, user in people.items()}
    assert statuses == {"gm": 200, "player": 200, "other gm": 404, "visitor": 302}


@pytest.mark.parametrize("action", GM_ACTIONS)
def test_only_its_gms_change_a_campaign(client_of, campaign, people, fields, action):
    before = everything()
    assert client_of(people["player"]).post(url(action, campaign), fields).status_code == 403
    assert client_of(people["other gm"]).post(url(action, campaign), fields).status_code == 404
    assert client_of(None).post(url(action, campaign), fields).url.startswith("/accounts/login/")
    assert everything() == before
    assert client_of(people["gm"]).post(url(action, campaign), fields).url.startswith(f"/campaigns/{campaign.id}/")


def test_only_members_can_leave(client_of, campaign, people):
    assert client_of(people["other gm"]).post(url("leave", campaign)).status_code == 404
    assert client_of(None).post(url("leave", campaign)).url.startswith("/accounts/login/")
    assert client_of(people["player"]).post(url("leave", campaign)).url == "/"
    assert client_of(people["gm"]).post(url("leave", campaign)).url == "/"


@pytest.mark.parametrize("action", [*(each for each in GM_ACTIONS if each != "rename"), "leave"])
def test_following_a_link_changes_nothing(client_of, campaign, gm, action):
    assert client_of(gm).get(url(action, campaign)).status_code == 405


@pytest.mark.parametrize(("action", "status"), [("revoke", 404), ("set_role", 409), ("remove", 409)])
def test_a_gm_cannot_reach_into_another_campaign_from_their_own(client_of, fields, action, status):
    other = CampaignFactory()
    before = everything()
    assert client_of(other.gm).post(url(action, other), fields).status_code == status
    assert everything() == before


@pytest.mark.parametrize("action", ["revoke", "set_role", "remove"])
@pytest.mark.parametrize("value", ["", "nobody", "9" * 30])
def test_a_garbled_form_is_refused(client_of, campaign, gm, action, value):
    response = client_of(gm).post(url(action, campaign), {"member": value, "invitation": value, "role": "gm"})
    assert response.status_code in (404, 409, 422)


def test_a_campaign_and_the_role_in_it_take_one_query(campaign, player, django_assert_num_queries):
    with django_assert_num_queries(1):
        assert access.campaign_for(player, campaign.id).role == Role.PLAYER


def test_outsiders_have_no_role(campaign, gm, user):
    assert [access.role_in(who, campaign) for who in (gm, user, AnonymousUser())] == [Role.GM, None, None]
