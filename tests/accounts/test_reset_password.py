import re
from smtplib import SMTPException

import pytest
from django.core.mail import EmailMessage
from django.core.management import call_command
from django.test import Client

from tests.factories import PASSWORD

RESET = "/accounts/password/reset/"
NEW = "nine tin whistles"


@pytest.fixture
def paula(db):
    client = Client()
    client.post("/accounts/signup/", {"username": "paula", "password1": PASSWORD, "email": "paula@example.org"})
    return client


@pytest.fixture
def with_mail(settings):
    settings.EMAIL_HOST = "mail.example.org"


def signs_in(password):
    return Client().post("/accounts/login/", {"login": "paula", "password": password}).status_code == 302


def test_without_mail_the_page_points_to_the_operator(client, paula, mailoutbox):
    assert "pointwright manage changepassword" in client.post(RESET, {"email": "paula@example.org"}).text
    assert not mailoutbox


def test_the_operator_can_set_a_password(paula, monkeypatch):
    monkeypatch.setattr("getpass.getpass", lambda prompt: NEW)
    call_command("changepassword", "paula")
    assert signs_in(NEW)


def test_a_mailed_link_works_once(client, paula, with_mail, mailoutbox):
    client.post(RESET, {"email": "paula@example.org"})
    link = re.search(r"http://\S+", mailoutbox[0].body)[0]
    client.post(client.get(link).url, {"password1": NEW, "password2": NEW})
    assert signs_in(NEW)
    assert not signs_in(PASSWORD)
    assert "has been used already" in Client().get(link, follow=True).text


def test_a_former_address_gets_no_link_and_the_same_answer(client, paula, with_mail, mailoutbox):
    paula.post("/account/", {"email": "new@example.org", "password": PASSWORD})
    old, new = (client.post(RESET, {"email": f"{name}@example.org"}) for name in ["paula", "new"])
    assert old.url == new.url
    assert [mail.to for mail in mailoutbox] == [["new@example.org"]]


def test_a_broken_mail_server_is_logged_and_gives_nothing_away(client, paula, with_mail, monkeypatch, caplog):
    def fail(message):
        raise SMTPException("relay denied")

    monkeypatch.setattr(EmailMessage, "send", fail)
    assert client.post(RESET, {"email": "paula@example.org"}).url == RESET + "done/"
    assert "relay denied" in caplog.text
