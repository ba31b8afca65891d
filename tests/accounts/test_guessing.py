from datetime import timedelta

import pytest
from django.contrib.auth.hashers import MD5PasswordHasher
from django.test import Client
from django.utils import timezone
from django.utils.crypto import get_random_string

from accounts import passwords, throttles
from accounts.models import Tally
from accounts.throttles import Limit
from tests.support.factories import PASSWORD, UserFactory

HALL, FAMILY = "192.0.2.1", "vanes@example.org"


@pytest.fixture
def ada(db):
    return UserFactory(username="ada", email=FAMILY)


def browser(address=HALL):
    client = Client(REMOTE_ADDR=address)
    client.cookies["csrftoken"] = get_random_string(32)  # Opening the form gives it one.
    return client


def outcome(client, password=PASSWORD, login="ada"):
    answer = client.post("/accounts/login/", {"login": login, "password": password})
    if answer.status_code == 302:
        who = answer.wsgi_request.user.username
        client.post("/accounts/logout/")
        return who
    return "locked" if "Too many wrong" in answer.text else "wrong" if "do not match" in answer.text else answer.text


def test_ten_wrong_passwords_stop_the_guesser_but_not_the_owner_on_a_new_phone_beside_him(ada):
    stranger = browser()
    assert [outcome(stranger, "guess") for _ in range(10)] == ["wrong"] * 10
    assert (outcome(stranger), outcome(browser())) == ("locked", "ada")


def test_posing_as_new_browsers_gives_thirty_tries_and_spares_the_owners_own(ada):
    hers, his = browser(), browser()
    assert (outcome(hers), outcome(his, login=UserFactory(username="eve").username)) == ("ada", "eve")
    assert [outcome(browser(), "guess") for _ in range(31)] == ["wrong"] * 30 + ["locked"]
    assert [outcome(each) for each in (his, browser(), hers, browser("192.0.2.2"))] == ["locked"] * 2 + ["ada"] * 2


@pytest.mark.parametrize("name", ["ANYWHERE", "WRONG"])
def test_the_owners_own_browser_outlasts_every_limit_that_strangers_can_use_up(ada, name):
    outcome(hers := browser())
    limit, who = getattr(passwords, name), "ada" if name == "ANYWHERE" else HALL
    limit.take(who)
    Tally.objects.filter(key__startswith=f"{limit.name}:").update(count=limit.most)
    assert (outcome(browser()), outcome(hers)) == ("locked", "ada")
    assert [outcome(hers, "guess") for _ in range(11)] == ["wrong"] * 10 + ["locked"]


def test_a_name_with_no_account_locks_in_the_same_way(db):
    stranger = browser()
    assert [outcome(stranger, login=FAMILY) for _ in range(11)] == ["wrong"] * 10 + ["locked"]
    assert FAMILY not in str(list(Tally.objects.values())) and HALL not in str(list(Tally.objects.values()))


def test_a_strangers_guesses_do_not_stop_the_owner_from_giving_her_password_again(ada, client_of):
    for _ in range(30):
        outcome(browser("127.0.0.1"), "guess")
    assert client_of(ada).post("/account/", {"email": "", "password": PASSWORD}).status_code == 302


def test_guesses_on_a_borrowed_phone_count_together(ada, client_of):
    phone, guess = client_of(ada), {"email": "", "password": "guess", "oldpassword": "guess"}
    pages = ["/account/", "/accounts/delete/", "/accounts/password/change/"] * 4
    assert [phone.post(page, guess).status_code == 429 for page in pages] == [False] * 10 + [True] * 2


@pytest.mark.postgresql
def test_the_password_says_which_of_a_family_signs_in_by_their_address(ada):
    UserFactory(username="bo", email=FAMILY, password="nine tin whistles")
    assert outcome(browser(), login=" Vanes@Example.org ") == "ada"
    assert outcome(browser(), "nine tin whistles", FAMILY) == "bo"
    UserFactory(username="cy", email=FAMILY)
    assert "Sign in with a username: ada, cy." in outcome(browser(), login=FAMILY)


def test_a_username_that_looks_like_an_address_still_signs_in(ada):
    UserFactory(username=FAMILY)
    assert outcome(browser(), login=FAMILY) == FAMILY


def test_an_account_that_claims_anothers_address_buys_no_further_guesses(ada):
    UserFactory(username="eve", email=FAMILY, password="a guess at hers")
    eve = browser()
    assert [outcome(eve, "a guess at hers", FAMILY) for _ in range(2)] == ["eve"] * 2
    assert sum(outcome(browser(), "guess", FAMILY) == "wrong" for _ in range(30)) == 28
    assert outcome(eve, PASSWORD, FAMILY) == "wrong"


def test_a_wrong_password_takes_as_many_hashes_however_many_accounts_have_the_address(ada, monkeypatch):
    for _ in range(8):
        UserFactory(email="club@example.org")
    hashed, encode = [], MD5PasswordHasher.encode
    monkeypatch.setattr(MD5PasswordHasher, "encode", lambda *words: hashed.append(1) or encode(*words))
    counts = []
    for address in ("nobody@example.org", FAMILY, "club@example.org"):
        hashed.clear()
        outcome(browser(), "guess", address)
        counts.append(len(hashed))
    assert counts == [6, 6, 6]


def test_tries_made_together_are_each_counted_once(at_once):
    limit = Limit("test", 25, 60)
    taken = at_once(*[lambda: sum(limit.take("hall") for _ in range(10))] * 4)
    assert (sum(taken), Tally.objects.get().count) == (25, 25)


def test_guesses_sent_together_get_no_more_tries(at_once):
    UserFactory(username="ada")
    for _ in range(28):
        passwords.ON_A_NETWORK.take("ada", HALL)
    assert sorted(at_once(*[lambda: outcome(browser(), "guess")] * 4)) == ["locked"] * 2 + ["wrong"] * 2


def test_counts_are_pruned_once_their_time_is_up(db):
    for seconds in (60, 600):
        Limit(f"test-{seconds}", 1, seconds).take("hall")
    throttles.prune(timezone.now() + timedelta(seconds=61))
    assert [tally.key.partition(":")[0] for tally in Tally.objects.all()] == ["test-600"]
