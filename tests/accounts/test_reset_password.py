from datetime import timedelta

import pytest
from django.core.management import call_command
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts import password_resets, tokens
from accounts.models import Mail, ResetLink, ResetRequest, Tally, User
from accounts.notifications import notify
from tests.accounts.mail.delivery import deliver, link_in
from tests.support.factories import PASSWORD, UserFactory
from web.refusals import Stale

RESET = "/accounts/password/reset/"
NEW = "nine tin whistles"


@pytest.fixture(autouse=True)
def with_mail(db, settings):
    settings.EMAIL_HOST = "mail.example.org"


@pytest.fixture
def newcomer():
    client = Client()
    client.post("/accounts/signup/", {"username": "paula", "password1": PASSWORD, "email": "paula@example.org"})
    return client


@pytest.fixture
def paula(newcomer):
    """Her address is confirmed."""
    assert "address is confirmed" in newcomer.get(link_in(deliver().pop()), follow=True).text
    return newcomer


def signs_in(password, login="paula"):
    return Client().post("/accounts/login/", {"login": login, "password": password}).status_code == 302


def mailed_for(address="paula@example.org"):
    deliver().clear()
    assert Client().post(RESET, {"email": address}).url == RESET + "done/"
    return deliver()


def reset_by(link):
    client = Client()
    assert client.post(client.get(link).url, {"password1": NEW, "password2": NEW}).status_code == 302


def has_lapsed(link):
    return "has been used already" in Client().get(link, follow=True).text


def test_without_mail_the_page_says_whom_to_ask(client, paula, settings):
    settings.EMAIL_HOST = ""
    assert "pointwright manage changepassword" in client.post(RESET, {"email": "paula@example.org"}).text
    assert not ResetRequest.objects.exists()
    UserFactory(username="root", display_name="Ada <Vane>", is_superuser=True)
    page = client.get(RESET).text
    assert "Ada &lt;Vane&gt;" in page and "changepassword" not in page


def test_a_mailed_link_works_once_and_leaves_no_trace(paula):
    [letter] = mailed_for("Paula@Example.org")
    assert not (Mail.objects.exists() or ResetRequest.objects.exists())
    assert link_in(letter)[-20:-1] not in str(list(ResetLink.objects.values()))
    reset_by(link_in(letter))
    assert signs_in(NEW)
    assert not signs_in(PASSWORD)
    assert has_lapsed(link_in(letter))


def test_of_two_who_hold_one_link_only_the_first_sets_the_password(paula):
    first, second = User.objects.get(), User.objects.get()
    password_resets.set_password(first, NEW)
    with pytest.raises(Stale):
        password_resets.set_password(second, "another long password")
    assert signs_in(NEW)


def test_a_mailed_link_lasts_three_days_and_is_then_pruned(paula, monkeypatch):
    link, now = link_in(*mailed_for()), timezone.now()
    for hours, lapsed in ((71, False), (72, True)):
        monkeypatch.setattr(timezone, "now", lambda hours=hours: now + timedelta(hours=hours))
        assert has_lapsed(link) == lapsed
        password_resets.prune(timezone.now())
        assert ResetLink.objects.exists() != lapsed


@pytest.mark.parametrize("way", ["link", "command"])
def test_a_reset_ends_sessions_and_api_tokens_and_lifts_the_lock(paula, way, monkeypatch):
    token, logins = tokens.issue(User.objects.get(), "Bot"), ("paula", "paula@example.org")
    assert not any(signs_in("wrong", login) for login in logins)
    Tally.objects.filter(key__startswith="wrong-").update(count=100)
    assert not any(signs_in(PASSWORD, login) for login in logins)
    if way == "link":
        reset_by(link_in(*mailed_for()))
    else:
        monkeypatch.setattr("getpass.getpass", lambda prompt: NEW)
        call_command("changepassword", "paula")
    assert all(signs_in(NEW, login) for login in logins)
    assert (tokens.bearer_of(token), paula.get("/account/").status_code) == (None, 302)


def test_an_unconfirmed_address_gets_no_link_and_no_notification(newcomer):
    notify([User.objects.get().pk], "Joan was approved.", "/")
    assert [letter.subject for letter in deliver()] == ["[Pointwright] Confirm your email address"]
    assert mailed_for() == []


def test_whoever_holds_a_mistyped_address_cannot_confirm_it(newcomer, client, client_of):
    link = link_in(*deliver())
    assert client.get(link).url.startswith("/accounts/login/")
    stranger = client_of(UserFactory(email="paula@example.org"))
    assert "for another account" in stranger.get(link, follow=True).text
    assert mailed_for() == []


def test_the_owner_confirms_on_another_device_by_signing_in(newcomer, client):
    fields = {"login": "paula", "password": PASSWORD}
    page = client.post(client.get(link_in(*deliver())).url, fields, follow=True).text
    assert "address is confirmed" in page and "Confirm your email address" not in page


def test_a_changed_address_must_be_confirmed_and_the_former_gets_nothing(paula):
    old_reset = link_in(*mailed_for())
    notify([User.objects.get().pk], "Joan was approved.", "/")
    deliver_later = Mail.objects.get()
    for address in ("typo@example.org", "new@example.org"):
        paula.post("/account/", {"email": address, "password": PASSWORD})
        assert [(mail.address, mail.id == deliver_later.id) for mail in Mail.objects.all()] == [(address, False)]
        deliver()
    *_, mistyped, right = map(link_in, deliver())
    assert has_lapsed(old_reset)
    paula.get(mistyped)
    assert mailed_for() == mailed_for("new@example.org") == []
    paula.get(right)
    assert [letter.to for letter in mailed_for("new@example.org")] == [["new@example.org"]]


def test_saving_the_account_keeps_its_address_confirmed(paula):
    paula.post("/account/", {"email": "PAULA@example.org", "display_name": "P"})
    assert len(mailed_for()) == 1


def test_an_address_from_before_confirmation_keeps_its_notifications_and_is_asked_to_confirm(client):
    old = UserFactory(username="paula", email="paula@example.org")
    notify([old.pk], "Joan was approved.", "/")
    assert "Confirm this address" in deliver()[0].body
    assert mailed_for() == []
    page = client.post("/accounts/login/", {"login": "paula", "password": PASSWORD}, follow=True).text
    assert "Confirm your email address" in page
    assert "Send a link to confirm it" in client.get("/account/").text
    client.post("/account/confirm/")
    client.get(link_in(*deliver()))
    assert len(mailed_for()) == 1


def test_confirmations_cannot_flood_an_address(newcomer):
    assert [newcomer.post("/account/confirm/").status_code for _ in range(10)] == [302] * 9 + [429]
    Client().post("/accounts/signup/", {"username": "sam", "password1": PASSWORD, "email": "paula@example.org"})
    assert (User.objects.count(), len(deliver())) == (2, 1)


def test_each_active_account_of_a_family_gets_its_own_link(paula):
    for name, active in (("sam", True), ("gone", False)):
        UserFactory(username=name, email="paula@example.org", email_state="confirmed", is_active=active)
    _hers, his = mailed_for()
    assert '"sam"' in his.body
    reset_by(link_in(his))
    assert signs_in(NEW, "sam") and signs_in(PASSWORD)


def test_asking_does_the_same_work_whether_or_not_the_address_has_an_account(paula, mailoutbox):
    def work_for(address):
        with CaptureQueriesContext(connection) as queries:
            answer = Client().post(RESET, {"email": address})
        return answer.url, [query["sql"][:11] for query in queries], "accounts_user" in str(list(queries))

    assert work_for("paula@example.org") == (unknown := work_for("nobody@example.org"))
    assert not unknown[2] and not mailoutbox
