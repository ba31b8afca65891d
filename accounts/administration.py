"""What a site's administrators can do to its accounts. It gives them no access to campaigns."""

from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import F, QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import password_resets
from accounts.ids import random_token
from accounts.models import STAND_IN, SignUp, Site, User
from accounts.notifications import notify
from accounts.tokens import digest_of
from web.refusals import Refused, Stale

SETUP_LINK_LASTS = timedelta(days=7)
# Belonging to this group is what tells the demo's accounts from real ones of the same names.
DEMO_GROUP = "Demo accounts"


def accounts() -> QuerySet[User]:
    """A stand-in is part of an imported campaign, and no account."""
    return User.objects.exclude(username__startswith=STAND_IN)


def administrators() -> QuerySet[User]:
    return User.objects.filter(is_superuser=True, is_active=True).order_by("id")


def sign_up_mode() -> str:
    """POINTWRIGHT_INVITED_ONLY is the operator's, so an administrator can only be stricter."""
    mode = Site.objects.values_list("sign_up", flat=True).first() or SignUp.OPEN
    return SignUp.INVITED if mode == SignUp.OPEN and settings.INVITED_ONLY else mode


def set_sign_up_mode(mode: str) -> None:
    Site.objects.update_or_create(id=1, defaults={"sign_up": mode})


def _lock() -> Site:
    """Changes to who administers the site take turns, so that two cannot each count on the other to stay."""
    return Site.objects.select_for_update().get_or_create(id=1)[0]


@transaction.atomic
def new_setup_link() -> str:
    """The path that makes the first administrator, in place of any earlier one. Empty if the site has one."""
    if administrators().exists():
        return ""
    site, token = _lock(), random_token()
    site.setup_digest, site.setup_expires = digest_of(token), timezone.now() + SETUP_LINK_LASTS
    site.save()
    return reverse("site:setup", args=[token])


def is_setup_link(token: str) -> bool:
    current = Site.objects.filter(setup_digest=digest_of(token), setup_expires__gt=timezone.now())
    return current.exists() and not administrators().exists()


def cancel_setup_link() -> None:
    Site.objects.update(setup_digest="")


@transaction.atomic
def use_setup_link(user: User, token: str) -> None:
    _lock()
    if not is_setup_link(token):
        raise Stale(_("This link has expired or has been used already."))
    appoint(user)


def is_demo(user: User) -> bool:
    """The demo's accounts share a password, which is printed at each start and handed round."""
    return user.groups.filter(name=DEMO_GROUP).exists()


@transaction.atomic
def appoint(user: User, even_demo: bool = False) -> None:
    if is_demo(user) and not even_demo:
        raise Refused(_("A demo account cannot be an administrator, as others may know its password."))
    _lock()
    cancel_setup_link()
    if not User.objects.filter(pk=user.pk, is_active=True).update(is_superuser=True):
        raise Refused(_("This account is deactivated. Reactivate it first."))


@transaction.atomic
def dismiss(user: User) -> None:
    require_another_administrator(user)
    User.objects.filter(pk=user.pk).update(is_superuser=False)
    password_resets.cancel_those_made_by(user)


def require_another_administrator(user: User) -> None:
    """In the transaction that would take this one away."""
    _lock()
    if list(administrators()[:2]) == [user]:
        raise Refused(_("This is the site’s only administrator. Make someone else an administrator first."))


@transaction.atomic
def issue_reset_link(user: User, by: User) -> str:
    if not user.is_active:
        raise Refused(_("This account is deactivated. Reactivate it first."))
    password_resets.cancel(user)
    text = _("%(name)s, an administrator of this site, made a link that sets a new password for your account.")
    notify([user.pk], text % {"name": by}, reverse("account"))
    return password_resets.issue(user, password_resets.BY_HAND, issuer=by.username)


@transaction.atomic
def deactivate(user: User, by: User) -> None:
    """Its characters and memberships stay. No session, token or link comes back with the account."""
    if user == by:
        raise Refused(_("You cannot deactivate your own account."))
    require_another_administrator(user)
    User.objects.filter(pk=user.pk).update(is_active=False, deactivations=F("deactivations") + 1)
    user.tokens.all().delete()
    user.mails.all().delete()
    password_resets.cancel(user)
    password_resets.cancel_those_made_by(user)


def reactivate(user: User) -> None:
    User.objects.filter(pk=user.pk).update(is_active=True)
