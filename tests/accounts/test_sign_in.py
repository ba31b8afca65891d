import pytest
from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.contrib.sessions.models import Session
from django.utils import timezone

from builder import settings as production
from tests.support.factories import PASSWORD, UserFactory


@pytest.fixture(autouse=True)
def zolc(db):
    return UserFactory(username="Żółć")


def sign_in(client, login="Żółć", password=PASSWORD, **extra):
    return client.post("/accounts/login/", {"login": login, "password": password}, **extra)


def test_the_case_of_a_username_does_not_matter(client):
    assert sign_in(client, login="ŻÓŁĆ").url == "/"


def test_a_wrong_password_and_an_unknown_name_get_the_same_answer(client):
    assert "do not match" in sign_in(client, password="wrong").text
    assert "do not match" in sign_in(client, login="nobody").text


def test_guessing_stops_a_browser_for_one_account_under_every_host_name_and_spares_the_neighbours(client, user):
    client.get("/accounts/login/")
    for port in range(10):
        sign_in(client, password="wrong", HTTP_HOST=f"localhost:{8000 + port}")
    assert "Too many wrong passwords" in sign_in(client).text
    assert sign_in(client, login=user.username).url == "/"


def test_a_closed_account_cannot_sign_in(client, zolc):
    zolc.is_active = False
    zolc.save()
    assert "This account is deactivated" in sign_in(client, follow=True).text


def test_signing_out_takes_a_post(client):
    sign_in(client)
    client.get("/accounts/logout/")
    assert client.get("/account/").status_code == 200
    client.post("/accounts/logout/")
    assert client.get("/account/").url == "/accounts/login/?next=/account/"


def test_a_password_stored_by_the_first_release_works_and_is_stored_anew(client, zolc, settings):
    settings.PASSWORD_HASHERS = production.PASSWORD_HASHERS
    zolc.password = PBKDF2PasswordHasher().encode(PASSWORD, "somesaltsomesaltsomesalt", iterations=1000)
    zolc.save()
    assert sign_in(client).url == "/"
    zolc.refresh_from_db()
    assert zolc.password.startswith("argon2$argon2id$v=19$m=19456,t=2,p=1$")
    assert client.get("/account/").status_code == 200


@pytest.mark.parametrize("key", ["a-key-that-nobody-has", r'"holds-a-\000-nul"'])
def test_an_unknown_session_key_is_dropped(db, client, key):
    response = client.get("/account/", headers={"Cookie": f"sessionid={key}"})
    assert (response.status_code, response.cookies["sessionid"].value) == (302, "")


def test_an_expired_session_signs_nobody_in(client_of, user):
    client = client_of(user)
    assert client.get("/account/").status_code == 200
    Session.objects.update(expire_date=timezone.now())
    assert client.get("/account/").status_code == 302
