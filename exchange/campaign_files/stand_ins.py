"""Stand-ins: accounts that nobody can sign in to, which hold an imported player's records until they join."""

import hashlib
from collections.abc import Iterable, Sequence

from django.contrib.auth.hashers import make_password
from django.db.models import QuerySet

from accounts.models import STAND_IN, User
from campaigns.models import NAME_LIMIT
from characters.cast.assignment import tidy


def username_of(campaign_id: str, name: str) -> str:
    return STAND_IN + hashlib.sha256(f"{campaign_id}/{name}".encode()).hexdigest()[:32]


def stand_in_named(campaign_id: str, name: str) -> User | None:
    return User.objects.filter(username=username_of(campaign_id, name)).first()


def left_by(campaign_id: str) -> QuerySet[User]:
    """All those that came with the campaign, which need not exist any longer."""
    everyone = User.objects.filter(username__startswith=STAND_IN).values_list("pk", "username", "display_name")
    return User.objects.filter(pk__in=[pk for pk, login, name in everyone if login == username_of(campaign_id, name)])


def names_of(campaign_id: str, users: Sequence[User], players: Iterable[str]) -> list[str]:
    """A name apiece that nobody else has, not even one of the `players` who have no account."""
    stand_ins = {user.pk for user in users if user.username == username_of(campaign_id, user.display_name)}
    taken = {name.casefold() for name in (*players, *(str(user) for user in users if user.pk in stand_ins))}
    names = []
    for user in users:
        name = plain = tidy(str(user)).lstrip("@ ") or "?"
        number = 1
        while user.pk not in stand_ins and name.casefold() in taken:
            number += 1
            name = f"{plain[: NAME_LIMIT - 10]} ({number})"
        taken.add(name.casefold())
        names.append(name)
    return names


def stand_in_for(campaign_id: str, name: str) -> User:
    """Not yet saved."""
    closed = {"is_active": False, "wants_mail": False, "password": make_password(None)}
    return User(username=username_of(campaign_id, name), display_name=name, **closed)
