"""Puts mail in the database, in the transaction that causes it. `accounts.mail.outbox` sends it."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta

from django.conf import settings
from django.template.defaultfilters import truncatechars
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import EmailState, Mail, Notification, User
from web.addresses import whole_address, without_sub_path

NOTIFICATIONS_WAIT = timedelta(days=14)
BEFORE_FOOTER = "\n\n-- \n"


def mail_to(user: User, kind: Mail.Kind, subject: str, body: str, expires: datetime) -> Mail:
    """Not yet saved."""
    # A mail program would decode what follows "=?".
    subject = settings.ACCOUNT_EMAIL_SUBJECT_PREFIX + truncatechars(_one_line(subject).replace("=?", "= ?"), 120)
    return Mail(user=user, address=user.email, kind=kind, subject=subject, body=body, expires=expires)


def mail_notifications(notifications: Sequence[Notification], users: Mapping[int, User], letter: str = "") -> None:
    if settings.EMAIL_HOST:
        addressed = ((each, users[each.user_id]) for each in notifications)
        Mail.objects.bulk_create(_as_mail(each, user, letter) for each, user in addressed if takes_notifications(user))


def take_back(url: str) -> set[int]:
    """Deletes the unsent notifications that lead to this address, and gives the ids of their users."""
    # Their own link comes just before the footer. A letter may quote any other.
    mails = Mail.objects.filter(kind=Mail.Kind.NOTIFICATION, body__contains=without_sub_path(url) + BEFORE_FOOTER)
    users = set(mails.values_list("user", flat=True))
    mails.delete()
    return users


def takes_notifications(user: User) -> bool:
    return bool(user.email and user.wants_mail and user.is_active and user.email_state != EmailState.WAITING)


def _as_mail(notification: Notification, user: User, letter: str) -> Mail:
    account = {"url": whole_address(reverse("account"))}
    footer = _("To stop these emails, go to %(url)s") % account
    if not user.email_confirmed:
        footer += "\n" + _("Confirm this address there too, or a forgotten password cannot be reset by email.")
    passages = (_one_line(notification.text), letter, whole_address(notification.get_absolute_url()))
    body = "\n\n".join(filter(None, passages)) + f"{BEFORE_FOOTER}{footer}\n"
    return mail_to(user, Mail.Kind.NOTIFICATION, notification.text, body, timezone.now() + NOTIFICATIONS_WAIT)


def _one_line(text: str) -> str:
    """A line break would start a new header."""
    return " ".join("".join(c if c.isprintable() else " " for c in text).split())
