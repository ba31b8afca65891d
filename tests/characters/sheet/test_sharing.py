import pytest

from characters.cast import retirement
from tests.characters.sheet.making import url, words
from tests.support.table import fresh


def test_a_revoked_link_never_works_again(joan, owner, client):
    portrait = client.get(url("shared_portrait", joan))
    assert portrait["Cache-Control"] == "private, max-age=300"
    cached = {"If-None-Match": portrait["ETag"]}
    assert client.get(url("shared_portrait", joan), headers=cached).status_code == 304
    owner.post(url("revoke_link", joan))
    owner.post(url("open_link", joan))
    assert client.get(url("shared", joan)).status_code == 404
    assert client.get(url("shared_portrait", joan), headers=cached).status_code == 404
    assert url("shared", fresh(joan)) in owner.get(url("sharing", joan)).text


def test_a_late_repeat_does_not_reopen_a_link(joan, owner):
    for action, op in [("open_link", "a"), ("revoke_link", "b"), ("open_link", "a")]:
        owner.post(url(action, joan), {"op": op})
    assert fresh(joan).link_token is None


def test_archiving_closes_the_link(table, joan, client):
    retirement.archive(joan, table.gm)
    assert [client.get(url(name, joan)).status_code for name in ("shared", "shared_portrait")] == [404, 404]


def test_a_line_is_hidden_and_revealed_at_once(joan, owner, client):
    assert "Surgery" in client.get(url("shared", joan)).text
    assert "Surgery Reveal" in words(owner.post(url("share_secret", joan), {"line": "surgery"}, follow=True))
    assert "Surgery" not in client.get(url("shared", joan)).text
    owner.post(url("share_secret", joan), {"reveal": "surgery"})
    assert "Surgery" in client.get(url("shared", joan)).text


def test_a_handicap_that_is_being_bought_off_can_still_be_hidden(table, joan, owner, client):
    for _ in range(2):
        table.minus(joan, "lightweight")
    assert "Lightweight" in client.get(url("shared", joan)).text
    owner.post(url("share_secret", joan), {"line": "lightweight"})
    assert "Lightweight" not in client.get(url("shared", joan)).text


@pytest.mark.parametrize(("action", "status"), [("share", 422), ("share_secret", 409)])
@pytest.mark.parametrize("value", ["", "everyone", "\0"])
def test_a_garbled_form_is_refused(joan, owner, action, status, value):
    assert owner.post(url(action, joan), {"sharing": value, "line": value}).status_code == status
    assert (fresh(joan).sharing, fresh(joan).secrets) == ("sheet", {})
