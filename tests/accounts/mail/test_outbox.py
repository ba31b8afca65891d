"""Mail that waits in the database, against a server on loopback that misbehaves."""

from datetime import timedelta

import pytest
from django.core.mail.backends import smtp
from django.core.mail.utils import DNS_NAME
from django.utils import timezone

from accounts import password_resets
from accounts.mail import outbox
from accounts.models import Mail, User
from accounts.notifications import notify
from exchange.account_data.deletion import delete_account
from tests.accounts.mail.delivery import deliver
from tests.safety.postbox import Postbox

ADDRESSES = [f"player{number:02}@example.org" for number in range(30)]
LATER = timedelta(minutes=5)


@pytest.fixture
def postbox(db, settings, monkeypatch):
    monkeypatch.setattr(DNS_NAME, "get_fqdn", lambda: "localhost")
    with Postbox() as box:
        settings.EMAIL_BACKEND, settings.EMAIL_USE_TLS = "django.core.mail.backends.smtp.EmailBackend", False
        settings.EMAIL_HOST, settings.EMAIL_PORT = box.server_address
        yield box


def tell(addresses=ADDRESSES):
    users = User.objects.bulk_create(User(username=each, email=each, email_state="confirmed") for each in addresses)
    notify([user.pk for user in users], "Episode 2 is on.", "/")
    return users


def arrived(postbox):
    return sorted(recipient for [recipient], _letter in postbox.letters)


def test_all_30_arrive_once_through_disconnects_and_a_restart(postbox, monkeypatch):
    postbox.letters_a_call = 7
    tell()
    send = smtp.EmailBackend.send_messages

    def killed_at_the_twelfth(self, letters):
        if len(postbox.letters) == 11:
            raise SystemExit
        return send(self, letters)

    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(smtp.EmailBackend, "send_messages", killed_at_the_twelfth)
        deliver()
    assert (len(postbox.letters), Mail.objects.count()) == (11, 19)
    deliver(LATER)
    assert (arrived(postbox), Mail.objects.count()) == (ADDRESSES, 0)


def test_two_servers_send_each_mail_once(postbox, at_once):
    tell()
    assert not [each for each in at_once(deliver, deliver) if isinstance(each, Exception)]
    assert arrived(postbox) == ADDRESSES


def test_a_server_that_is_away_is_tried_less_and_less_often_and_then_gets_everything(postbox):
    postbox.down, pauses = True, []
    tell(ADDRESSES[:2])
    for _ in range(11):
        deliver(LATER)
        [due] = set(Mail.objects.values_list("due", flat=True))
        pauses.append(round((due - timezone.now()).total_seconds()))
    assert pauses[0] <= 1 and pauses == sorted(pauses) and 290 < pauses[-2] <= pauses[-1] + 1 <= 301
    postbox.down = False
    assert outbox.try_again() == 2
    deliver()
    assert arrived(postbox) == ADDRESSES[:2]


def test_a_refused_address_holds_up_no_other_keeps_no_link_and_goes_in_time(postbox):
    postbox.unknown.add(ADDRESSES[0])
    tell(["not\nan address", *ADDRESSES[:3]])
    password_resets.request_by_mail(ADDRESSES[0])
    deliver()
    deliver(LATER)
    assert arrived(postbox) == ADDRESSES[1:3]
    refused = outbox.stuck().filter(address=ADDRESSES[0]).order_by("id")
    assert [(mail.tries, mail.fault, bool(mail.body)) for mail in refused] == [
        (1, "550 No", True),
        (1, "550 No", False),
    ]
    outbox.prune(timezone.now() + timedelta(days=14))
    assert not Mail.objects.exists()


def test_a_deleted_account_takes_its_mail_along(postbox):
    leaving, _staying = tell(ADDRESSES[:2])
    password_resets.request_by_mail(leaving.email)
    delete_account(leaving)
    deliver()
    assert arrived(postbox) == ADDRESSES[1:2]
