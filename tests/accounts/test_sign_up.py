import re
from html import unescape

import pytest
from django.db import IntegrityError, connection
from django.test import Client

from accounts.models import User
from tests.support.factories import PASSWORD, UserFactory

pytestmark = pytest.mark.django_db


def sign_up(client, **fields):
    return client.post("/accounts/signup/", {"username": "paula", "password1": PASSWORD, **fields})


def test_a_username_and_a_password_are_enough(client, mailoutbox):
    assert sign_up(client).url == "/"
    assert client.get("/account/").status_code == 200
    assert not mailoutbox


def test_the_name_keeps_its_capitals(client):
    sign_up(client, username="McBride")
    assert str(User.objects.get(username="mcbride")) == "McBride"


def test_a_display_name_and_an_address_are_kept(client):
    sign_up(client, display_name="Людмила Ż.", email="Paula@Example.org")
    assert User.objects.values_list("display_name", "email").get() == ("Людмила Ż.", "paula@example.org")


@pytest.mark.parametrize(("first", "second"), [("paula", "PAULA"), ("Żółć", "żÓŁĆ")])
def test_a_username_is_taken_whatever_its_case(client, first, second):
    UserFactory(username=first)
    assert "That username is taken" in sign_up(client, username=second).text
    with pytest.raises(IntegrityError):
        UserFactory(username=second)


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("username", "two words"),
        ("username", "x" * 151),
        ("username", "İ" * 150),
        ("username", "nul\0"),
        ("password1", "password"),
        ("email", "nowhere"),
        ("email", "x" * 250 + "@example.org"),
    ],
)
def test_a_wrong_value_is_named_and_the_rest_is_kept(client, field, value):
    response = sign_up(client, display_name="Paula Vane", **{field: value})
    assert list(response.context["form"].errors) == [field]
    assert 'value="Paula Vane"' in response.text
    assert not User.objects.exists()


def test_an_invitation_survives_the_detour_through_sign_up(client):
    sign_in_page = client.get("/accounts/login/?next=/join/abc/").text
    link = re.search(r'href="([^"]+)">Create an account', sign_in_page)[1]
    assert 'name="next" value="/join/abc/"' in client.get(unescape(link)).text
    assert 'name="next" value="/join/abc/"' in sign_up(client, password1="short", next="/join/abc/").text
    assert sign_up(client, next="/join/abc/").url == "/join/abc/"


def test_next_never_leads_to_another_site(client):
    assert sign_up(client, next="https://elsewhere.example/").url == "/"


def test_two_simultaneous_sign_ups_make_one_account(at_once):
    answers = at_once(lambda: sign_up(Client()), lambda: sign_up(Client()))
    assert sorted(answer.status_code for answer in answers) == [302, 422]
    assert User.objects.count() == 1


@pytest.mark.long
def test_two_hundred_players_can_sign_up_from_one_address():
    assert {sign_up(Client(), username=f"guest{n}").status_code for n in range(200)} == {302}


@pytest.mark.django_db(transaction=True)
def test_hashing_a_password_keeps_nobody_else_from_writing(client, monkeypatch):
    in_transaction = []
    monkeypatch.setattr(User, "set_password", lambda *args: in_transaction.append(connection.in_atomic_block))
    sign_up(client)
    assert in_transaction == [False]
