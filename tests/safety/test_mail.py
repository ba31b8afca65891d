"""Mail that really goes out, to a server of the test's own."""

import re
import socket

import pytest
from django.core.mail.utils import DNS_NAME

from accounts.models import Mail, User
from characters.models import Character
from tests.accounts.mail.delivery import deliver
from tests.safety.markers import HOSTILE
from tests.safety.postbox import Postbox
from tests.support.table import fresh


@pytest.fixture
def postbox(settings, monkeypatch):
    monkeypatch.setattr(DNS_NAME, "get_fqdn", lambda: "localhost")  # Or Django asks a name server.
    with Postbox() as box:
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = box.server_address
        settings.EMAIL_HOST_USER, settings.EMAIL_HOST_PASSWORD = "club", "open sesame"
        settings.EMAIL_USE_TLS, settings.EMAIL_TIMEOUT = False, 120
        yield box


@pytest.fixture
def cast(table):
    """Two approved characters, whose players want mail."""
    characters = table.approved(), table.approved(name="Kit", owner=table.fellow)
    for user, name in ((table.owner, "ada"), (table.fellow, "bo")):
        User.objects.filter(id=user.id).update(email=f"{name}@example.org", email_state="confirmed")
    return characters


@pytest.fixture
def award(table, cast, postbox, client_of):
    def give():
        form = {"points": 3, "note": "Episode 1", "character": [each.id for each in cast]}
        answer = client_of(table.gm).post(f"/campaigns/{table.campaign.id}/award/", form)
        deliver()
        assert answer.status_code == 302
        assert [fresh(each).ledger.filter(kind="award").count() for each in cast] == [1, 1]
        assert all(each.owner.notifications.filter(text__contains="3").exists() for each in cast)

    return give


def test_a_notification_arrives_with_its_link_and_a_hostile_name_stays_in_the_subject(cast, postbox, award):
    Character.objects.filter(id=cast[0].id).update(name="Żo\r\nBcc: eve@example.org\r\n\r\n.\r\n" + HOSTILE)
    award()
    letters = {recipient: letter for [recipient], letter in postbox.letters}
    assert sorted(letters) == ["ada@example.org", "bo@example.org"]
    assert postbox.sign_ins == [["club", "open sesame"]]
    letter = letters["ada@example.org"]
    assert "Żo Bcc: eve@example.org . " in letter["Subject"]
    assert (letter["Bcc"], letter["Zq"], letter.get_content_type()) == (None, None, "text/plain")
    assert f"http://testserver/characters/{cast[0].id}/" in letter.get_content()


@pytest.mark.parametrize("refused", ["ada@example.org", "bo@example.org"])
def test_a_refused_address_costs_nobody_else_their_mail(postbox, award, refused):
    postbox.unknown.add(refused)
    award()
    [([recipient], _)] = postbox.letters
    assert recipient != refused


@pytest.mark.parametrize("trouble", ["not listening", "hangs up", "no encryption"])
def test_a_mail_server_that_fails_loses_no_change_and_is_logged(postbox, award, settings, caplog, trouble):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        if trouble == "not listening":
            settings.EMAIL_PORT = deaf.getsockname()[1]
        postbox.down, settings.EMAIL_USE_TLS = trouble == "hangs up", trouble == "no encryption"
        award()
    assert (postbox.letters, postbox.sign_ins) == ([], [])
    assert "mail waits" in caplog.text and Mail.objects.filter(tries__gt=0).count() == 2
    assert "open sesame" not in caplog.text


def test_a_reset_link_arrives_and_works(cast, postbox, client):
    client.post("/accounts/password/reset/", {"email": "ada@example.org"})
    deliver()
    [([recipient], letter)] = postbox.letters
    [link] = re.findall(r"http://testserver(\S+)", letter.get_content())
    assert (recipient, "password1" in client.get(link, follow=True).text) == ("ada@example.org", True)
