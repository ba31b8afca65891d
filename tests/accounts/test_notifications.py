import pytest
from django.db import transaction
from django.urls import reverse

from accounts.models import User
from accounts.notifications import clear, notify, notify_each
from tests.accounts.mail.delivery import deliver
from tests.characters.roster.pages import HOSTILE, words
from tests.support.factories import UserFactory


@pytest.fixture
def mailed(settings, user):
    """`mailed(action)` is the mail that has gone out once the action is committed."""
    settings.EMAIL_HOST, settings.SITE_URL = "mail.invalid", "https://games.example"
    user.email = "ada@example.org"
    user.save()

    def run(action):
        action()
        return deliver()

    return run


def tell(user, text="Joan was approved."):
    notify([user.pk], text, "/characters/joan/")


def unread(user):
    return list(user.notifications.filter(read=False).values_list("text", flat=True))


def test_the_header_counts_unread_notifications_at_no_extra_query(user, client_of, django_assert_num_queries):
    for each in (user, user, UserFactory()):
        tell(each)
    client = client_of(user)
    with django_assert_num_queries(2):
        assert '<span class="count">2<' in client.get(reverse("account_change_password")).text


def test_the_page_lists_ones_own_notifications_newest_first_as_text(user, client_of):
    tell(user, "Older")
    tell(user, HOSTILE)
    tell(UserFactory(), "Not yours")
    response = client_of(user).get("/notifications/")
    page = words(response)
    assert page.index(HOSTILE) < page.index("Older")
    assert "Not yours" not in page
    assert "<script>alert" not in response.text


def test_opening_a_notification_marks_that_one_read_and_goes_to_its_page(user, client_of):
    tell(user, "First")
    tell(user, "Second")
    response = client_of(user).post("/notifications/read/", {"open": user.notifications.get(text="First").id})
    assert (response.url, unread(user)) == ("/characters/joan/", ["Second"])


def test_marking_all_read_spares_what_arrived_since_and_other_peoples(user, client_of):
    other = UserFactory()
    tell(other, "Theirs")
    tell(user, "Seen")
    seen = user.notifications.get().id
    tell(user, "Unseen")
    client_of(user).post("/notifications/read/", {"up_to": seen})
    assert (unread(user), unread(other)) == (["Unseen"], ["Theirs"])


def test_nobody_else_can_open_a_notification(user, client, client_of):
    tell(user)
    posted = {"open": user.notifications.get().id}
    assert client_of(UserFactory()).post("/notifications/read/", posted).status_code == 404
    assert client.post("/notifications/read/", posted).url.startswith("/accounts/login/")
    assert client.get("/notifications/").url.startswith("/accounts/login/")
    assert len(unread(user)) == 1


@pytest.mark.parametrize(("id", "status"), [("x", 422), ("\0", 422), ("9" * 30, 404)])
def test_a_garbled_id_is_refused(user, client_of, id, status):
    assert client_of(user).post("/notifications/read/", {"open": id}).status_code == status


def test_a_notification_is_mailed_with_a_whole_link(user, mailed):
    [letter] = mailed(lambda: tell(user))
    assert (letter.to, letter.subject) == (["ada@example.org"], "[Pointwright] Joan was approved.")
    assert "https://games.example/characters/joan/" in letter.body


def test_with_no_address_set_the_link_is_to_the_site_that_the_gm_used(table, user, settings, mailed, client_of):
    settings.SITE_URL = ""
    User.objects.filter(pk=table.owner.pk).update(email="joan@example.org")
    revision = table.submit(table.draft())
    [letter] = mailed(lambda: client_of(table.gm).post(f"{revision.get_absolute_url()}approve/"))
    assert f"http://testserver/characters/{revision.character_id}/" in letter.body


@pytest.mark.parametrize("change", [{"email": ""}, {"wants_mail": False}, {"is_active": False}])
def test_no_mail_goes_to_someone_who_cannot_or_will_not_have_it(user, mailed, change):
    User.objects.filter(pk=user.pk).update(**change)
    assert mailed(lambda: tell(user)) == []
    assert len(unread(user)) == 1


def test_no_mail_goes_out_with_no_mail_server(user, mailed, settings):
    settings.EMAIL_HOST = ""
    assert mailed(lambda: tell(user)) == []


def test_no_mail_tells_of_a_change_that_was_rolled_back(user, mailed):
    def change():
        with transaction.atomic():
            tell(user)
            transaction.set_rollback(True)

    assert mailed(change) == []


def test_a_name_stays_text_in_the_subject(user, mailed):
    [letter] = mailed(lambda: tell(user, "Joan\r\nBcc: eve@example.org\u2028=?utf-8?q?x?="))
    assert letter.message()["Subject"] == "[Pointwright] Joan Bcc: eve@example.org = ?utf-8?q?x?="
    assert letter.recipients() == ["ada@example.org"]


def test_turning_mail_off_stops_what_was_waiting(user, mailed, client_of):
    tell(user)
    assert mailed(lambda: client_of(user).post("/account/", {"email": user.email})) == []


@pytest.mark.parametrize(("host", "wanted"), [("mail.invalid", False), ("", True)])
def test_mail_is_turned_off_on_the_account_page_where_there_is_mail(user, client_of, settings, host, wanted):
    settings.EMAIL_HOST = host
    client_of(user).post("/account/", {"display_name": "Ada", "email": user.email})
    user.refresh_from_db()
    assert (user.display_name, user.wants_mail) == ("Ada", wanted)


def test_a_matter_clears_for_everybody_who_was_told_or_for_those_named(user):
    other = UserFactory()
    notify([user.pk, other.pk], "Joan waits.", "/", matter="review:joan")
    notify_each([(user.pk, "Sign up.", "/"), (other.pk, "Ada waits.", "/", "review:ada")], matter="sign-up:1")
    tell(user, "News.")
    clear(["review:joan", ""])
    clear("review:ada", [user.pk])
    assert (sorted(unread(user)), unread(other)) == (["News.", "Sign up."], ["Ada waits."])
    clear("sign-up:1", [user.pk])
    assert unread(user) == ["News."]
