import pytest

from accounts.models import User
from campaigns import invitations
from characters.models import Character
from tests.support.factories import PASSWORD


@pytest.fixture
def signs_up(client_of, settings):
    settings.INVITED_ONLY = True

    def attempt(coming_from):
        client, fields = client_of(None), {"username": "newcomer", "password1": PASSWORD, "next": coming_from}
        closed = "by invitation" in client.get("/accounts/signup/", {"next": coming_from}).text
        client.post("/accounts/signup/", fields)
        assert User.objects.filter(username="newcomer").exists() != closed
        return not closed

    return attempt


@pytest.mark.parametrize("address", ["", "/", "/join/guess/", "/claim/guess/", "/join/\0/", "//[", "/nowhere"])
def test_a_stranger_cannot_sign_up(signs_up, address):
    assert not signs_up(address)


def test_an_invitation_admits_until_it_is_revoked(table, signs_up):
    revoked = invitations.invite(table.campaign, table.gm)
    invitations.revoke(revoked, table.gm)
    assert not signs_up(revoked.get_absolute_url())
    assert signs_up(invitations.invite(table.campaign, table.gm).get_absolute_url())


def test_a_claim_link_admits_while_the_character_has_no_owner(table, signs_up):
    joan = Character.objects.filter(id=table.draft().id)
    joan.update(claim_token="for-joan")
    assert not signs_up("/claim/for-joan/")
    joan.update(owner=None)
    assert signs_up("/claim/for-joan/")
