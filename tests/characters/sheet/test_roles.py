import pytest

from campaigns.models import Membership
from characters.cast import retirement
from characters.models import Character
from characters.sheet import sharing
from tests.characters.sheet.making import url

ROLES = ("owner", "fellow", "gm", "other_gm", "visitor")
FIELDS = {"name": "New", "seen": 1, "sharing": "private", "line": "biology", "campaign": "alone", "history": "kept"}


@pytest.mark.parametrize(
    ("page", "statuses"),
    [
        ("character", [200, 200, 200, 404, 302]),
        ("portrait", [200, 200, 200, 404, 404]),
        ("profile", [200, 403, 403, 404, 302]),
        ("ledger", [200, 403, 200, 404, 302]),
        ("sharing", [200, 403, 200, 404, 302]),
        ("copy", [200, 403, 200, 404, 302]),
        ("shared", [200] * 5),
        ("shared_portrait", [200] * 5),
    ],
)
def test_who_may_open_each_page(table, joan, client_of, page, statuses):
    assert [client_of(getattr(table, role)).get(url(page, joan)).status_code for role in ROLES] == statuses


@pytest.mark.parametrize("page", ["character", "portrait", "profile", "ledger", "sharing", "copy"])
@pytest.mark.parametrize("archived", [True, False])
def test_a_private_or_archived_character_does_not_exist_for_a_fellow_player(table, joan, client_of, page, archived):
    retirement.archive(joan, table.owner) if archived else sharing.share(joan, "private")
    assert client_of(table.fellow).get(url(page, joan)).status_code == 404


@pytest.mark.parametrize("role", ROLES)
@pytest.mark.parametrize(
    ("action", "allowed"),
    [
        *((action, {"owner"}) for action in ("profile", "share", "open_link", "share_secret")),
        *((action, {"owner", "gm"}) for action in ("revoke_link", "copy", "retire", "archive", "restore")),
    ],
)
def test_who_may_make_each_change(table, joan, client_of, action, allowed, role):
    if action == "open_link":
        sharing.revoke_link(joan)
    if action == "restore":
        retirement.retire(joan, table.owner)
    before = list(Character.objects.values())
    response = client_of(getattr(table, role)).post(url(action, joan), FIELDS)
    assert (list(Character.objects.values()) != before) == (role in allowed)
    if role in allowed or role == "visitor":
        assert response.url.startswith("/characters/" if role in allowed else "/accounts/login/")
    else:
        assert response.status_code == (404 if role == "other_gm" else 403)


@pytest.mark.parametrize(
    "action", ["share", "open_link", "revoke_link", "share_secret", "retire", "archive", "restore"]
)
def test_following_a_link_changes_nothing(joan, owner, action):
    assert owner.get(url(action, joan)).status_code == 405


@pytest.mark.parametrize("action", ["profile", "share", "open_link", "share_secret"])
def test_a_gm_stands_in_for_a_missing_owner(table, joan, client_of, action):
    Character.objects.update(owner=None)
    assert client_of(table.gm).post(url(action, joan), FIELDS).url.startswith("/characters/")


def test_an_owner_with_no_membership_can_still_hide_and_copy_the_character(table, joan, owner):
    Membership.objects.filter(user=table.owner).delete()
    assert [owner.post(url(action, joan), FIELDS).status_code for action in ("share", "copy")] == [302, 302]
    assert owner.post(url("copy", joan), FIELDS | {"campaign": table.campaign.id}).status_code == 422
