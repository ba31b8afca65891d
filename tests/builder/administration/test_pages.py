import re
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from accounts import administration, password_resets, tokens
from accounts.models import STAND_IN, Mail, User
from accounts.notifications import notify
from builder.cli.commands.admin import change
from campaigns import invitations
from exchange.backup import folder
from rules.engine import Unreadable
from tests.support.factories import PASSWORD, UserFactory
from web.refusals import Refused

NEW = "nine tin whistles"
PAGES = ["/site/", "/site/sign-up/", "/site/mail/", "/site/backups/"]


@pytest.fixture
def root(db, settings, tmp_path):
    settings.BACKUP_DIR = tmp_path
    return UserFactory(username="root", display_name="Ada", is_superuser=True)


@pytest.fixture
def desk(root, client_of):
    return client_of(root)


@pytest.fixture
def do(desk):
    def press(button, user, password=PASSWORD, **fields):
        return desk.post(f"/site/accounts/{user.pk}/", {"do": button, "password": password, **fields}, follow=True)

    return press


def link_on(page):
    return re.search(r'value="(http://\S+)"', page.text)[1]


def works(link):
    return "password1" in Client().get(link, follow=True).text


def signs_in(user, password=PASSWORD):
    return Client().post("/accounts/login/", {"login": user.username, "password": password}).get("Location") == "/"


def signs_up(name, coming_from=""):
    Client().post("/accounts/signup/", {"username": name, "password1": PASSWORD, "next": coming_from})
    return User.objects.filter(username=name).exists()


def test_only_an_administrator_opens_the_pages_and_gains_nothing_in_a_campaign(table, root, desk, client_of):
    joan, gm, visitor = table.approved(name="Zanzibar"), client_of(table.gm), client_of(None)
    for path in (*PAGES, f"/site/accounts/{table.owner.pk}/"):
        form = {"do": "link", "password": PASSWORD, "mode": "closed"}
        assert [gm.get(path).status_code, gm.post(path, form).status_code] == [403, 403]
        assert visitor.get(path).url.startswith("/accounts/login/")
        page = desk.get(path)
        assert page.status_code == 200 and "Zanzibar" not in page.text and table.campaign.name not in page.text
    assert [desk.get(each.get_absolute_url()).status_code for each in (joan, table.campaign)] == [404, 404]


def test_accounts_are_found_by_any_name_and_paged_without_stand_ins(desk, do, django_assert_max_num_queries):
    User.objects.bulk_create(User(username=f"guest{number}") for number in range(60))
    UserFactory(username="lucja", display_name="Łucja O’Hara <b>", email="l@hall.example")
    stand_in = UserFactory(username=f"{STAND_IN}x", display_name="Lucja of elsewhere", is_active=False)
    with django_assert_max_num_queries(6):
        assert desk.get("/site/").text.count("/site/accounts/") == 50
    assert desk.get("/site/?page=2").text.count("/site/accounts/") == 12
    for query in ("o'hara LUCJA", "hall.example", "lucja"):
        page = desk.get("/site/", {"q": query}).text
        assert page.count("/site/accounts/") == 1 and "O’Hara &lt;b&gt;" in page
    assert do("reactivate", stand_in).status_code == 404


def test_a_reset_link_needs_the_password_works_once_and_is_shown_to_the_owner(user, do, client_of):
    assert do("link", user, "wrong").status_code == 422 and not user.reset_links.exists()
    link = link_on(do("link", user, op="1"))
    assert "already been made" in do("link", user, op="1").text
    assert "Ada, an administrator of this site, made a link" in user.notifications.get().text
    phone = Client()
    phone.post(phone.get(link).url, {"password1": NEW, "password2": NEW})
    assert signs_in(user, NEW) and not works(link)
    password_resets.prune(timezone.now() + timedelta(days=89))
    assert "the administrator root made a link" in client_of(User.objects.get(pk=user.pk)).get("/account/").text


@pytest.mark.parametrize("ending", ["cancel", "link", "deactivate", "a day", "a new password"])
def test_what_ends_a_reset_link(user, do, ending, monkeypatch, client_of):
    assert works(link := link_on(do("link", user)))
    if ending == "a day":
        monkeypatch.setattr(timezone, "now", lambda then=timezone.now() + timedelta(days=1): then)  # noqa: B008
    elif ending == "a new password":
        fields = {"oldpassword": PASSWORD, "password1": NEW, "password2": NEW}
        client_of(user).post("/accounts/password/change/", fields)
    else:
        do(ending, user)
        do("reactivate", user)
    assert not works(link)


def test_deactivation_ends_sessions_tokens_and_mail_for_good(do, client_of, settings):
    settings.EMAIL_HOST, user = "mail.invalid", UserFactory(email="bo@example.org")
    phone, idle, token = client_of(user), client_of(user), tokens.issue(user, "Bot")
    notify([user.pk], "News", "/")
    do("deactivate", user)
    assert (phone.get("/account/").status_code, signs_in(user), Mail.objects.count()) == (302, False, 0)
    assert "Reactivate it first" in do("link", user).text
    do("reactivate", user)
    assert (idle.get("/account/").status_code, tokens.bearer_of(token), signs_in(user)) == (302, None, True)


def test_the_last_administrator_cannot_be_lost(root, user, desk, do):
    assert "cannot deactivate your own" in do("deactivate", root).text
    assert "only administrator" in do("dismiss", root).text
    assert "only administrator" in desk.post("/accounts/delete/", {"password": PASSWORD}).text
    with pytest.raises(Unreadable, match="only administrator"):
        change("root", remove=True)
    do("appoint", user)
    do("dismiss", root)
    assert (list(administration.administrators()), desk.get("/site/").status_code) == ([user], 403)


def test_two_administrators_cannot_deactivate_each_other_together(at_once):
    ada, bo = UserFactory.create_batch(2, is_superuser=True)
    results = at_once(lambda: administration.deactivate(ada, bo), lambda: administration.deactivate(bo, ada))
    assert sum(isinstance(each, Refused) for each in results) == administration.administrators().count() == 1


def test_the_command_appoints_and_takes_it_back(root):
    bo = UserFactory(username="bo", is_active=False)
    change("bo", remove=False)
    change("root", remove=True)
    assert list(administration.administrators()) == [bo]
    with pytest.raises(Unreadable, match="No account"):
        change("nobody", remove=False)


def test_the_newest_setup_link_admits_and_appoints_one_person(user, client, client_of, settings):
    settings.INVITED_ONLY = True
    earlier, link = administration.new_setup_link(), administration.new_setup_link()
    assert not signs_up("eve", earlier) and client_of(user).post(earlier).status_code == 404
    assert client.post(link).url.startswith("/accounts/login/")
    client.post("/accounts/signup/", {"username": "ada", "password1": PASSWORD, "next": link}, follow=True)
    assert not administration.administrators().exists()
    assert client.post(link).url == "/site/"
    assert [each.username for each in administration.administrators()] == ["ada"]
    assert administration.new_setup_link() == ""
    client.post("/accounts/delete/", {"password": PASSWORD})
    User.objects.update(is_superuser=False)
    assert client_of(user).post(link).status_code == 404


@pytest.mark.parametrize(
    ("mode", "invited_only", "admitted"),
    [
        ("open", False, (True, True)),
        ("invited", False, (False, True)),
        ("closed", False, (False, False)),
        ("open", True, (False, True)),
        ("closed", True, (False, False)),
    ],
)
def test_who_can_sign_up(table, desk, settings, mode, invited_only, admitted):
    settings.INVITED_ONLY = invited_only
    desk.post("/site/sign-up/", {"mode": mode})
    invitation = invitations.invite(table.campaign, table.gm).get_absolute_url()
    assert (signs_up("stranger"), signs_up("guest", invitation)) == admitted


def test_stuck_mail_shows_its_reason_but_not_its_words(desk, settings):
    settings.EMAIL_HOST = "mail.invalid"
    notify([UserFactory(email="bo@example.org").pk], "Zanzibar was approved.", "/")
    assert "No email is waiting" in desk.get("/site/mail/").text
    Mail.objects.update(tries=1, due=None, fault="550 <No>")
    page = desk.get("/site/mail/").text
    assert "bo@example.org" in page and "550 &lt;No&gt;" in page and "Zanzibar" not in page
    assert "Some email has not been sent" in desk.get("/site/").text
    desk.post("/site/mail/")
    assert Mail.objects.get().due


def test_a_backup_is_downloaded_only_with_the_password_and_no_other_file_is(desk, settings):
    (backup := folder.place(folder.NIGHTLY, "2030-01-01")).write_bytes(b"everything")
    (settings.BACKUP_DIR / "secret").write_text("key")
    assert backup.name in desk.get("/site/backups/").text
    for name, password in ((backup.name, "wrong"), ("secret", PASSWORD), (f"../{backup.name}", PASSWORD)):
        assert desk.post("/site/backups/", {"backup": name, "password": password}).status_code == 422
    assert desk.post("/site/backups/", {"backup": backup.name, "password": PASSWORD}).getvalue() == b"everything"
