import pytest
from django.core.exceptions import PermissionDenied

from campaigns import invitations, members
from campaigns.models import Role
from tests.campaigns.pages import roles, url
from tests.support.factories import MembershipFactory
from web.refusals import Refused


def test_a_player_is_made_co_gm_and_a_player_again(client_of, campaign, gm, seat):
    for role in ("gm", "player"):
        client_of(gm).post(url("set_role", campaign), {"member": seat.pk, "role": role})
        assert roles(campaign)[seat.user] == role


def test_a_late_repeat_does_not_restore_a_role(client_of, campaign, gm, seat):
    promotion = {"member": seat.pk, "role": "gm", "op": "first"}
    client_of(gm).post(url("set_role", campaign), promotion)
    members.set_role(campaign, gm, seat.user, Role.PLAYER)
    client_of(gm).post(url("set_role", campaign), promotion)
    assert roles(campaign)[seat.user] == "player"


def test_an_unknown_role_is_refused(client_of, campaign, gm, seat):
    assert client_of(gm).post(url("set_role", campaign), {"member": seat.pk, "role": "king"}).status_code == 422


@pytest.mark.parametrize("action", ["leave", "remove", "set_role"])
def test_the_last_gm_stays(client_of, campaign, gm, player, action):
    fields = {"member": campaign.memberships.get(user=gm).pk, "role": "player"}
    page = client_of(gm).post(url(action, campaign), fields)
    assert page.status_code == 422
    assert "needs a GM" in page.text
    assert roles(campaign)[gm] == "gm"


def test_of_two_gms_leaving_at_once_one_stays(at_once, campaign, gm, co_gm):
    results = at_once(lambda: members.leave(campaign, gm), lambda: members.leave(campaign, co_gm))
    assert sum(isinstance(result, Refused) for result in results) == 1
    assert list(roles(campaign).values()) == ["gm"]


def test_of_two_gms_removing_each_other_at_once_one_stays(at_once, campaign, gm, co_gm):
    results = at_once(
        lambda: members.remove_member(campaign, gm, co_gm), lambda: members.remove_member(campaign, co_gm, gm)
    )
    assert sum(isinstance(result, PermissionDenied) for result in results) == 1
    assert list(roles(campaign).values()) == ["gm"]


def test_a_double_click_on_leave_ends_at_home(client_of, campaign, player):
    assert [client_of(player).post(url("leave", campaign), {"op": "first"}).url for _ in range(2)] == ["/", "/"]
    assert player not in roles(campaign)


def test_namesakes_are_told_apart(client_of, campaign, gm):
    kept, removed = (
        MembershipFactory(campaign=campaign, user__display_name="Sam", user__username=name) for name in ("sam1", "sam2")
    )
    page = client_of(gm).post(url("remove", campaign), {"member": removed.pk}, follow=True).text
    assert "Sam (@sam2) was removed" in page
    assert "@sam1" in page
    assert set(roles(campaign)) == {gm, kept.user}


def test_someone_removed_needs_a_new_link(client_of, campaign, gm, player, user, invitation):
    members.remove_member(campaign, gm, player)
    assert client_of(player).post(invitation.get_absolute_url()).status_code == 410
    invitations.join(invitation, user)
    invitations.revoke(invitation, gm)
    invitations.join(invitations.invite(campaign, gm), player)
    assert set(roles(campaign)) == {gm, user, player}


def test_a_former_gm_cannot_return_through_a_link_for_gms(campaign, gm, co_gm):
    link = invitations.invite(campaign, co_gm, Role.GM)
    members.set_role(campaign, gm, co_gm, Role.PLAYER)
    members.leave(campaign, co_gm)
    with pytest.raises(Refused):
        invitations.join(link, co_gm)


@pytest.mark.parametrize(("host", "warned"), [("127.0.0.1:8000", True), ("localhost", True), ("testserver", False)])
def test_a_gm_is_told_when_the_link_cannot_reach_a_phone(client_of, campaign, gm, invitation, host, warned):
    page = client_of(gm).get(f"/campaigns/{campaign.id}/members/", headers={"Host": host})
    assert (f"http://{host}/join/" in page.text, "works only on this computer" in page.text) == (True, warned)
