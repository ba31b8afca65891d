import re

from campaigns import invitations
from campaigns.views import join
from tests.campaigns.pages import roles, url
from tests.support.factories import PASSWORD, CampaignFactory


def test_a_visitor_sees_the_name_and_nothing_of_the_group(client_of, invitation, gm):
    page = client_of(None).get(invitation.get_absolute_url()).text
    assert "The Clockwork Court" in page
    assert "Fridays" not in page
    assert gm.username not in page


def test_a_visitor_signs_up_and_comes_back_to_join(client_of, campaign, invitation):
    client, link = client_of(None), invitation.get_absolute_url()
    assert client.post(link).url == f"/accounts/login/?next={link}"
    sign_up = re.search(r'href="(/accounts/signup/\?next=[^"]+)"', client.get(link).text)[1]
    assert client.post(sign_up, {"username": "paula", "password1": PASSWORD}).url == link
    client.post(link)
    assert campaign.memberships.get(user__username="paula").role == "player"


def test_opening_the_link_does_not_join(client_of, campaign, invitation, user):
    assert "Join campaign" in client_of(user).get(invitation.get_absolute_url()).text
    assert user not in roles(campaign)


def test_the_gm_of_another_campaign_joins_as_a_player_once(client_of, campaign, gm, invitation):
    other = CampaignFactory().gm
    for _ in range(2):
        assert client_of(other).post(invitation.get_absolute_url()).url == campaign.home_url
    assert roles(campaign) == {gm: "gm", other: "player"}


def test_joining_twice_at_once_makes_one_member(at_once, invitation, user):
    first, second = at_once(*[lambda: invitations.join(invitation, user)] * 2)
    assert first == second == user.memberships.get()


def test_members_who_follow_the_link_keep_their_roles(client_of, campaign, gm, player, invitation):
    for member in (gm, player):
        assert client_of(member).post(invitation.get_absolute_url()).url == campaign.home_url
    assert roles(campaign) == {gm: "gm", player: "player"}


def test_a_revoked_link_says_so_and_names_no_campaign(client_of, campaign, gm, invitation, user):
    client_of(gm).post(url("revoke", campaign), {"invitation": invitation.pk})
    link = invitation.get_absolute_url()
    for page in (client_of(None).get(link), client_of(user).post(link)):
        assert page.status_code == 410
        assert "revoked" in page.text
        assert campaign.name not in page.text
    assert user not in roles(campaign)


def test_a_double_click_makes_one_link(client_of, campaign, gm):
    for _ in range(2):
        client_of(gm).post(url("invite", campaign))
    assert campaign.invitations.count() == 1


def test_players_do_not_see_the_link(client_of, campaign, player, invitation):
    assert invitation.token not in client_of(player).get(url("members", campaign)).text


def test_wrong_links_are_throttled_and_right_ones_are_not_counted(client_of, invitation, monkeypatch):
    monkeypatch.setattr(join, "WRONG_LINKS", 2)
    client = client_of(None)
    assert [client.get(invitation.get_absolute_url()).status_code for _ in range(3)] == [200, 200, 200]
    assert [client.get(f"/join/wrong{n}/").status_code for n in range(3)] == [404, 404, 429]
