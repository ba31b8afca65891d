"""Links that set a new password: mailed to a confirmed address, or handed over by an administrator."""

from datetime import datetime, timedelta

from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.db.models import Q, QuerySet
from django.db.models.functions import Lower
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.http import int_to_base36
from django.utils.translation import gettext as _

from accounts import passwords
from accounts.ids import random_token
from accounts.mail.queue import mail_to
from accounts.models import EmailState, Mail, ResetLink, ResetRequest, User
from accounts.throttles import MINUTES, Limit
from web.addresses import site_address, whole_address
from web.refusals import Stale

BY_MAIL, BY_HAND = timedelta(days=3), timedelta(days=1)
# How long the account page tells of a link that an administrator issued.
SHOWN = timedelta(days=90)
TO_AN_ADDRESS = Limit("reset-mails", 3, 10 * MINUTES)


def request_by_mail(address: str) -> None:
    """Looks up no account, so that neither the answer nor the time that it takes can tell whether there is one."""
    TO_AN_ADDRESS.require(address := address.lower()[:254])
    ResetRequest.objects.create(address=address, site=site_address())


def answer_requests() -> bool:
    """Whether there were any."""
    requests = ResetRequest.objects.filter(created__gt=timezone.now() - BY_MAIL).order_by("id")[:50]
    for request in requests:
        with transaction.atomic():
            if not ResetRequest.objects.filter(id=request.id).delete()[0]:
                continue  # Another server has answered it.
            owners = User.objects.alias(address=Lower("email")).filter(address=request.address, is_active=True)
            for user in owners.filter(email_state=EmailState.CONFIRMED).select_for_update(no_key=True).order_by("id"):
                _mail_link(user, request.site)
    return bool(requests)


def _mail_link(user: User, site: str) -> None:
    body = _(
        'Someone asked to reset the password of the Pointwright account "%(username)s". '
        "To choose a new one, open this link within three days:\n\n%(url)s\n\n"
        "If it was not you, ignore this message and the password stays as it is.\n"
    ) % {"username": user.username, "url": whole_address(issue(user, BY_MAIL), site)}
    mail_to(user, Mail.Kind.RESET, _("Reset your password"), body, timezone.now() + BY_MAIL).save()


def issue(user: User, lasting: timedelta, issuer: str = "") -> str:
    """The link's path, which cannot be had again."""
    key = random_token()
    ResetLink.objects.create(user=user, digest=_digest(user, key), expires=timezone.now() + lasting, issuer=issuer)
    return reverse("account_reset_password_from_key", kwargs={"uidb36": int_to_base36(user.pk), "key": key})


class Keys:
    """allauth's token generator. It only checks, since `issue` makes the links."""

    def check_token(self, user: User, key: str) -> bool:
        return user.is_active and live(user).filter(digest=_digest(user, key)).exists()


def _digest(user: User, key: str) -> str:
    """A link lapses with the password and the address that it was made for."""
    return salted_hmac("reset link", f"{key} {user.password} {user.email}", algorithm="sha256").hexdigest()


def live(user: User) -> QuerySet[ResetLink]:
    return user.reset_links.filter(expires__gt=timezone.now())


def cancel(user: User) -> None:
    live(user).update(expires=timezone.now())
    user.mails.filter(kind=Mail.Kind.RESET).delete()


def cancel_those_made_by(administrator: User) -> None:
    """Or one who is removed could come back through another's account."""
    now = timezone.now()
    ResetLink.objects.filter(issuer=administrator.username, expires__gt=now).update(expires=now)


def cancel_all() -> None:
    """For a restored site, which cannot know which links have been used or cancelled since its backup."""
    now = timezone.now()
    ResetLink.objects.filter(expires__gt=now).update(expires=now)
    Mail.objects.filter(kind=Mail.Kind.RESET).delete()


def set_password(user: User, password: str) -> None:
    """Of two who send the form of one link together, only the first still finds the old password."""
    hashed = make_password(password)
    with transaction.atomic():
        if not User.objects.filter(pk=user.pk, password=user.password).update(password=hashed):
            raise Stale(_("This link has expired or has been used already."))
        user.password = hashed
        finish(user)


def finish(user: User) -> None:
    """Whoever else had the account loses it, and its owner can sign in at once. Sessions end with the password."""
    cancel(user)
    user.tokens.all().delete()
    passwords.lift_locks(user)


def prune(now: datetime) -> None:
    ResetLink.objects.filter(Q(issuer="") | Q(created__lte=now - SHOWN), expires__lte=now).delete()
