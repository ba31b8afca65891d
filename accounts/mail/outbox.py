"""Sends the mail that waits in the database, from the background process of any number of servers."""

import logging
import time
from contextlib import suppress
from datetime import datetime, timedelta
from email.utils import format_datetime, parseaddr
from smtplib import SMTPDataError, SMTPRecipientsRefused

from django.conf import settings
from django.core.mail import EmailMessage, get_connection
from django.core.mail.backends.base import BaseEmailBackend
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from accounts import password_resets
from accounts.models import Mail, ResetRequest

logger = logging.getLogger(__name__)

BATCH, STEP_SECONDS = 50, 5
# Longer than one mail can take: the four replies that it needs each have EMAIL_TIMEOUT.
LEASE = timedelta(seconds=60)
LONGEST_PAUSE_SECONDS = 5 * 60
LATE = timedelta(minutes=5)


def step(now: datetime) -> bool:
    """Sends over one connection until something fails, and says whether more may be due."""
    if not settings.EMAIL_HOST:
        return False
    answered = password_resets.answer_requests()
    due = Mail.objects.filter(due__lte=now, expires__gt=now)
    if not (batch := list(due.order_by("due", "id")[:BATCH])):
        return answered
    connection = get_connection()
    try:
        connection.open()
    except (OSError, ValueError) as error:
        logger.error("The mail server cannot be used, so mail waits: %s", error)
        _put_off(due, min(mail.tries for mail in batch), error)
        return False
    else:
        deadline = time.monotonic() + STEP_SECONDS
        for mail in batch:
            if not _send(mail, connection) or time.monotonic() > deadline:
                break
        return True
    finally:
        with suppress(OSError):
            connection.close()


def _send(mail: Mail, connection: BaseEmailBackend) -> bool:
    """Whether the connection is fit for another."""
    row = Mail.objects.filter(id=mail.id)
    if not row.filter(due=mail.due).update(due=timezone.now() + LEASE):
        return True  # Another server has it, or it has been withdrawn.
    try:
        connection.send_messages([_message(mail)])
    except (OSError, ValueError) as error:
        logger.error("A mail could not be sent: %s", error)
        if _is_final(error):
            # Only a notification is worth another try by hand. The others hold a link that opens an account.
            body = mail.body if mail.kind == Mail.Kind.NOTIFICATION else ""
            row.update(due=None, body=body, tries=F("tries") + 1, fault=_words_of(error))
        else:
            _put_off(row, mail.tries, error)
        return False
    row.delete()
    return True


def _message(mail: Mail) -> EmailMessage:
    # The same at each try, so that a mail program can drop one that arrives twice.
    domain = parseaddr(settings.DEFAULT_FROM_EMAIL)[1].rpartition("@")[2].encode("idna").decode()
    headers = {"Message-ID": f"<{mail.created:%Y%m%d%H%M%S%f}.{mail.id}@{domain}>"}
    headers |= {"Date": format_datetime(mail.created), "Auto-Submitted": "auto-generated"}
    return EmailMessage(mail.subject, mail.body, to=[mail.address], headers=headers)


def _is_final(error: Exception) -> bool:
    """Whether it is this mail or its address that will never be taken. A refused sender is the site's own trouble."""
    if isinstance(error, SMTPRecipientsRefused):
        return all(code >= 500 for code, _reply in error.recipients.values())
    return error.smtp_code >= 500 if isinstance(error, SMTPDataError) else not isinstance(error, OSError)


def _put_off(mails: QuerySet[Mail], tries: int, error: Exception) -> None:
    pause = timedelta(seconds=min(2**tries, LONGEST_PAUSE_SECONDS))
    mails.update(due=timezone.now() + pause, tries=F("tries") + 1, fault=_words_of(error))


def _words_of(error: Exception) -> str:
    if isinstance(error, SMTPRecipientsRefused):
        words = " ".join(f"{code} {reply.decode(errors='replace')}" for code, reply in error.recipients.values())
    else:
        words = str(error) or type(error).__name__
    return words.replace("\0", "")[:300]


def stuck() -> QuerySet[Mail]:
    """What has failed, or has not even been tried, as when no background process runs."""
    now = timezone.now()
    return Mail.objects.filter(Q(tries__gt=0) | Q(created__lt=now - LATE), expires__gt=now)


def try_again() -> int:
    # A mail that is due within a lease may be on its way at this moment.
    now = timezone.now()
    return stuck().exclude(body="").exclude(due__range=(now, now + LEASE)).update(due=now)


def prune(now: datetime) -> None:
    if dropped := Mail.objects.filter(expires__lte=now).delete()[0]:
        logger.warning("%d mails could not be sent in time, and were dropped.", dropped)
    ResetRequest.objects.filter(created__lte=now - password_resets.BY_MAIL).delete()
