"""Notifications by mail. A thread sends them, so that a slow or broken mail server holds nobody up."""

import logging
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from django.conf import settings
from django.core.mail import EmailMessage, get_connection
from django.db import transaction
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from accounts.addresses import site_address
from accounts.models import Notification, User

logger = logging.getLogger(__name__)
sender = ThreadPoolExecutor(max_workers=1, thread_name_prefix="mail")


def send_after_commit(notifications: Sequence[Notification]) -> None:
    if not settings.EMAIL_HOST or not notifications:
        return
    willing = User.objects.filter(id__in={each.user_id for each in notifications}, wants_mail=True, is_active=True)
    addresses, site = dict(willing.exclude(email="").values_list("id", "email")), site_address()
    if letters := [_letter(each, addresses[each.user_id], site) for each in notifications if each.user_id in addresses]:
        transaction.on_commit(lambda: sender.submit(_send, letters), robust=True)


def _letter(notification: Notification, address: str, site: str) -> EmailMessage:
    # A line break would start a new header, and a mail program would decode what follows "=?".
    line = " ".join("".join(c if c.isprintable() else " " for c in notification.text).split())
    subject = settings.ACCOUNT_EMAIL_SUBJECT_PREFIX + Truncator(line.replace("=?", "= ?")).chars(120)
    footer = _("To stop these mails, go to %(url)s") % {"url": f"{site}/account/"}
    body = f"{line}\n\n{site}{notification.url}\n\n-- \n{footer}\n"
    return EmailMessage(subject, body, to=[address], headers={"Auto-Submitted": "auto-generated"})


def _send(letters: Sequence[EmailMessage]) -> None:
    try:
        with get_connection() as connection:
            for letter in letters:
                try:
                    connection.send_messages([letter])
                except (OSError, ValueError) as error:
                    logger.error("A notification could not be mailed: %s", error)
    except Exception:
        # Nobody waits for this thread, so nobody else would report it.
        logger.exception("Notifications could not be mailed.")
