"""Confirms that an account's email address is its owner's.

A link works only for someone who is signed in to the account. Otherwise whoever holds a mistyped address could confirm
it, and then reset the password.
"""

from datetime import timedelta

from django.conf import settings
from django.core.signing import BadSignature, TimestampSigner
from django.db import transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.mail.queue import mail_to
from accounts.models import EmailState, Mail, User
from accounts.throttles import MINUTES, Limit
from web.addresses import whole_address

LASTS = timedelta(days=3)
# For one account, and for one address, which a family may share.
MAILS = Limit("confirmations", 10, 60 * MINUTES)


def is_wanted(user: User) -> bool:
    return bool(settings.EMAIL_HOST and user.email and not user.email_confirmed)


@transaction.atomic
def set_address(user: User, address: str) -> bool:
    """Whether a link is on its way to it. What was waiting for the old address is not sent."""
    user.email = address
    user.email_state = EmailState.WAITING if settings.EMAIL_HOST and address else EmailState.UNCHECKED
    User.objects.filter(pk=user.pk).update(email=user.email, email_state=user.email_state)
    user.mails.all().delete()
    return send_link(user)


@transaction.atomic
def send_link(user: User) -> bool:
    if not (is_wanted(user) and MAILS.take(user.pk) and MAILS.take(user.email.lower())):
        return False
    link = whole_address(reverse("confirm_email", args=[_signer(user).sign("e")]))
    body = _(
        'This address was given for the Pointwright account "%(username)s". To confirm it, open this link within '
        "three days, and sign in if you are asked to:\n\n%(url)s\n\n"
        "If the account is not yours, ignore this message.\n"
    ) % {"username": user.username, "url": link}
    user.mails.filter(kind=Mail.Kind.CONFIRMATION).delete()
    mail_to(user, Mail.Kind.CONFIRMATION, _("Confirm your email address"), body, timezone.now() + LASTS).save()
    return True


def confirm(user: User, token: str) -> bool:
    try:
        _signer(user).unsign(token, max_age=LASTS)
    except BadSignature:
        return False
    return bool(User.objects.filter(pk=user.pk, email=user.email).update(email_state=EmailState.CONFIRMED))


def _signer(user: User) -> TimestampSigner:
    return TimestampSigner(salt=f"confirm {user.pk} {user.email}", sep=".")
