"""Checks passwords, with throttles that slow guessing without locking the owner out."""

from django.conf import settings
from django.contrib.auth import hashers
from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.db.models import Case, Q, When
from django.db.models.functions import Lower
from django.http import HttpRequest, HttpResponse
from django.urls import get_script_prefix
from django.utils.crypto import salted_hmac

from accounts.models import EmailState, User
from accounts.throttles import MINUTES, Limit, network_of

# Wrong passwords for one name. A guesser can pose as many browsers, and may have many addresses.
IN_A_BROWSER = Limit("wrong-browser", 10, 5 * MINUTES)
ON_A_NETWORK = Limit("wrong-network", 30, 15 * MINUTES)
ANYWHERE = Limit("wrong-anywhere", 100, 60 * MINUTES)
# What is left, when strangers have used those up, to the browsers in which an account has been signed in to before.
IN_OWN_BROWSERS = Limit("wrong-own", 10, 5 * MINUTES)
# For any name. A whole convention may share one address, so these leave room for 200 players at once.
WRONG = Limit("wrong", 600, 5 * MINUTES)
SIGN_INS = Limit("sign-ins", 1000, 5 * MINUTES)
# By someone who is signed in, which no stranger can use up.
WRONG_WHEN_ASKED_AGAIN = Limit("wrong-again", 10, 5 * MINUTES)

# The most accounts that are tried for one email address, and that one browser remembers.
FAMILY = 6
COOKIE, COOKIE_SECONDS = "known", 365 * 24 * 60 * MINUTES

Count = tuple[Limit, object, str]


class Locked(Exception):
    pass


def accounts_opened(request: HttpRequest, login: str, password: str) -> list[User]:
    """By a username or an email address. There are several only if they share the address and the password."""
    name, network = User.normalize_username(login).lower(), network_of(request)
    named = tried = _named(name)
    browser: Count = (IN_A_BROWSER, name, request.COOKIES.get(settings.CSRF_COOKIE_NAME, ""))
    counts: list[Count] = [browser, (ON_A_NETWORK, name, network), (ANYWHERE, name, ""), (WRONG, network, "")]
    # Counted before the check, or tries sent together would all be checked before the first was counted.
    if not _take(counts, network):
        tried = [user for user in named if _mark(user) in _marks(request)]
        counts = [browser, *((IN_OWN_BROWSERS, user.pk, "") for user in tried)]
        if not (tried and _take(counts, network)):
            raise Locked
    opened = [user for user in tried if user.check_password(password)]
    if not opened:
        # Takes as long however many accounts have the name.
        for _each in range((FAMILY if "@" in name else 1) - len(tried)):
            make_password(password)
        return []
    with transaction.atomic():
        for limit, who, where in counts:
            # A password that opens one of several accounts was still a guess at the others.
            if len(tried) == 1 or limit is WRONG:
                limit.give_back(who, where)
    return [user for user in opened if user.username == name] or [user for user in opened if user.is_active] or opened


def _named(name: str) -> list[User]:
    """Anyone can put any address on a new account, so the confirmed and the older come first."""
    rank = Case(When(username=name, then=0), When(email_state=EmailState.CONFIRMED, then=1), default=2)
    matching = Q(username=name) | Q(address=name) if "@" in name else Q(username=name)
    # Not `iexact`, under which PostgreSQL takes several spellings for one, and each would have its own count.
    return list(User.objects.alias(address=Lower("email")).filter(matching).order_by(rank, "id")[:FAMILY])


def _take(counts: list[Count], network: str) -> bool:
    """All or none."""
    if any(limit.reached(who, where) for limit, who, where in counts):
        return False
    with transaction.atomic():
        SIGN_INS.require(network)
        taken = all(limit.take(who, where) for limit, who, where in counts)
        transaction.set_rollback(not taken)
    return taken


def is_theirs(user: User, password: str) -> bool:
    """For a page that asks someone who is signed in for their password."""
    WRONG_WHEN_ASKED_AGAIN.require(user.pk)
    if right := user.check_password(password):
        WRONG_WHEN_ASKED_AGAIN.give_back(user.pk)
    return right


def lift_locks(user: User) -> None:
    # Not by an address that is only claimed, which may be that of an account under attack.
    for name in (user.username, *([user.email.lower()] if user.email_confirmed else [])):
        for limit in (IN_A_BROWSER, ON_A_NETWORK, ANYWHERE):
            limit.lift(name)
    for limit in (IN_OWN_BROWSERS, WRONG_WHEN_ASKED_AGAIN):
        limit.lift(user.pk)


def remember_browser(request: HttpRequest, response: HttpResponse, user: User) -> None:
    """The cookie opens nothing and names nobody. It outlasts signing out, but not a change of password."""
    marks = list(dict.fromkeys([_mark(user), *_marks(request)]))[:FAMILY]
    response.set_cookie(
        COOKIE,
        ".".join(marks),
        max_age=COOKIE_SECONDS,
        path=get_script_prefix(),
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def _mark(user: User) -> str:
    return salted_hmac("known browser", f"{user.pk} {user.password}", algorithm="sha256").hexdigest()[:32]


def _marks(request: HttpRequest) -> list[str]:
    return [mark for mark in request.COOKIES.get(COOKIE, "").split(".") if mark.isascii() and mark.isalnum()]


class Argon2PasswordHasher(hashers.Argon2PasswordHasher):
    """OWASP's advised costs for Argon2id. Django's default hasher would keep a roomful of players waiting a minute."""

    memory_cost = 19 * 1024  # KiB
    time_cost = 2
    parallelism = 1
