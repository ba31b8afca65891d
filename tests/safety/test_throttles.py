"""Each rate limit in docs/operating.md, just inside and outside. The clock stands still unless a test moves it."""

import time

import pytest
from django.test import Client, RequestFactory
from django.utils.crypto import get_random_string

from accounts import passwords
from accounts.models import Tally
from accounts.throttles import network_of
from accounts.urls import SIGN_UPS
from campaigns import invitations
from campaigns.views import join
from characters.sheet import sharing
from printing.views import responses
from tests.accounts.mail.delivery import deliver
from tests.support.factories import PASSWORD

pytestmark = pytest.mark.django_db
HALL, ELSEWHERE = "192.0.2.1", "198.51.100.7"


@pytest.fixture(autouse=True)
def wait(monkeypatch):
    now = [float(int(time.time()))]
    monkeypatch.setattr(time, "time", lambda: now[0])
    return lambda seconds: now.insert(0, now[0] + seconds)


def visitor(address=HALL, **headers):
    client = Client(REMOTE_ADDR=address, **headers)
    client.cookies["csrftoken"] = get_random_string(32)  # Opening a form gives it one.
    return client


def request_from(address=HALL):
    request = RequestFactory().post("/", REMOTE_ADDR=address)
    request.user = type("Visitor", (), {"is_authenticated": False})
    return request


def already(times, limit, network=HALL):
    """As if that many had come from there, without the time that their pages take."""
    limit.take(network)
    Tally.objects.filter(key__startswith=f"{limit.name}:").update(count=times)


def sign_in(user, password=PASSWORD, address=HALL):
    return visitor(address).post("/accounts/login/", {"login": user.username, "password": password})


def sign_up(name, address=HALL):
    return visitor(address).post("/accounts/signup/", {"username": name, "password1": PASSWORD}).status_code


@pytest.mark.long
def test_one_address_makes_600_accounts_in_ten_minutes(wait):
    already(599, SIGN_UPS)
    assert [sign_up("ada"), sign_up("bo"), sign_up("cy", ELSEWHERE)] == [302, 429, 302]
    wait(599)
    assert sign_up("bo") == 429
    wait(1)
    assert sign_up("bo") == 302


@pytest.mark.long
def test_one_address_signs_in_1000_times_in_five_minutes(user, wait):
    already(999, passwords.SIGN_INS)
    assert [sign_in(user, address=each).status_code for each in (HALL, HALL, ELSEWHERE)] == [302, 429, 302]
    wait(300)
    assert sign_in(user).status_code == 302


@pytest.mark.long
def test_one_address_gives_600_wrong_passwords_in_five_minutes(user, wait):
    already(599, passwords.WRONG)
    wait(1)
    assert sign_in(user).status_code == 302
    assert "do not match" in sign_in(user, "wrong").text
    assert "Too many wrong passwords" in sign_in(user).text
    assert sign_in(user, address=ELSEWHERE).status_code == 302
    wait(300)
    assert sign_in(user).status_code == 302


def test_one_name_takes_30_wrong_passwords_from_an_address_and_100_in_an_hour(user, wait):
    for quarter, tries in enumerate((30, 30, 30, 10)):
        assert all("do not match" in sign_in(user, "wrong").text for _ in range(tries))
        wait(899)
        assert "Too many wrong passwords" in sign_in(user).text
        assert (sign_in(user, address=ELSEWHERE).status_code == 302) == (quarter < 3)
        wait(1)
    assert sign_in(user).status_code == 302


def test_one_email_address_gets_three_reset_mails_in_ten_minutes(user, settings, wait):
    settings.EMAIL_HOST, user.email, user.email_state = "localhost", "ada@example.org", "confirmed"
    user.save()

    def ask():
        return visitor().post("/accounts/password/reset/", {"email": user.email}).status_code

    assert ([ask() for _ in range(4)], len(deliver())) == ([302, 302, 302, 429], 3)
    wait(600)
    assert ask() == 302


@pytest.mark.parametrize("wrong", ["/join/wrong/", "/claim/wrong/"])
def test_one_address_tries_300_wrong_links_in_ten_minutes(table, wait, wrong):
    right = invitations.invite(table.campaign, table.gm).get_absolute_url()
    for _ in range(299):
        join.count_wrong_link(request_from())
    hall = visitor()
    assert [hall.get(each).status_code for each in (right, wrong, wrong, right)] == [200, 404, 429, 429]
    assert visitor(ELSEWHERE).get(right).status_code == 200
    wait(599)
    assert hall.get(right).status_code == 429
    wait(1)
    assert hall.get(right).status_code == 200


def test_a_trickle_of_wrong_links_never_adds_up(wait, monkeypatch):
    monkeypatch.setattr(join, "WRONG_LINKS", 3)
    hall = visitor()
    for _ in range(6):
        assert hall.get("/join/wrong/").status_code == 404
        wait(400)


def test_visitors_at_one_address_print_600_times_in_ten_minutes(table, wait):
    sharing.open_link(joan := table.draft())
    hall, path = visitor(), f"/s/{joan.link_token}/sheet.pdf?layout=badge"
    assert all(responses.may_print(request_from()) for _ in range(599))
    assert hall.get(path).status_code == 200
    refusal = hall.get(path)
    assert (refusal.status_code, refusal["Retry-After"]) == (429, "600")
    wait(600)
    assert hall.get(path).status_code == 200


def test_the_counts_are_in_the_database_and_nowhere_else(monkeypatch, user):
    monkeypatch.setattr(join, "WRONG_LINKS", 1)
    hall = visitor()
    for _ in range(30):
        sign_in(user, "wrong")
    assert [hall.get("/join/wrong/").status_code for _ in range(2)] + [sign_in(user).status_code] == [404, 429, 422]
    Tally.objects.all().delete()
    assert [hall.get("/join/wrong/").status_code, sign_in(user).status_code] == [404, 302]


@pytest.mark.parametrize(
    ("proxies", "first", "second", "same"),
    [
        (0, HALL, ELSEWHERE, True),  # With no proxy, anyone could have written the header.
        (1, HALL, ELSEWHERE, False),
        (1, f"10.0.0.1, {HALL}", f"10.0.0.2, {HALL}", True),  # What the client itself claimed counts for nothing.
        (1, f"{HALL}:4001", f"{HALL}:4002", True),
        (2, f"{HALL}, 10.0.0.1", f"{ELSEWHERE}, 10.0.0.1", False),
        (2, HALL, ELSEWHERE, True),  # Past only one of the two.
        (1, "2001:db8::1", "2001:db8::2", True),
        (1, "2001:db8::1", "2001:db8:0:1::1", False),
    ],
)
def test_whose_address_counts_behind_proxies(settings, monkeypatch, proxies, first, second, same):
    settings.ALLAUTH_TRUSTED_PROXY_COUNT = proxies
    monkeypatch.setattr(join, "WRONG_LINKS", 1)
    clients = [visitor("127.0.0.1", HTTP_X_FORWARDED_FOR=each) for each in (first, second)]
    assert [client.get("/join/wrong/").status_code for client in clients] == [404, 429 if same else 404]
    already(599, SIGN_UPS, network_of(clients[0].get("/").wsgi_request))
    assert [client.post("/accounts/signup/").status_code for client in clients] == [422, 429 if same else 422]
