"""People travel as names. Each gets a stand-in, an account that nobody can open, until a claim says who they are."""

import hashlib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

from django.contrib.auth.hashers import make_password
from django.db import IntegrityError, transaction

from accounts.models import User
from campaigns.models import NAME_LIMIT
from characters.models import Character, Note
from characters.services.casting import tidy
from play.checkout.models import BankEntry
from play.downtime.models import Journal
from play.goods.models import Trade

# What is a person's own, and not their character's: the table, its column for the person, and for the character.
PERSONAL: tuple[tuple[Any, str, str], ...] = (
    (Note, "reader", "character"),
    (Journal, "player", "character"),
    (Trade, "proposer_owner", "proposer"),
)


def _username(campaign_id: str, name: str) -> str:
    # Nobody can sign up with a colon in their name.
    return "stand-in:" + hashlib.sha256(f"{campaign_id}/{name}".encode()).hexdigest()[:32]


def names_of(campaign_id: str, users: Sequence[User], players: Iterable[str]) -> list[str]:
    """A name apiece that nobody else has, not even one of the `players` who have no account."""
    stand_ins = {user.pk for user in users if user.username == _username(campaign_id, user.display_name)}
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


def stand_ins_for(campaign_id: str, names: Iterable[str]) -> list[User]:
    closed = {"is_active": False, "wants_mail": False, "password": make_password(None)}
    return User.objects.bulk_create(
        User(username=_username(campaign_id, name), display_name=name, **closed) for name in names
    )


def hand_back(character: Character, user: User, written_for: str, **signal: Any) -> None:
    """Whoever claims an imported character gets what was its player's own."""
    username = _username(character.campaign_id, written_for)
    # A character written since the import may be for someone else of the same name.
    if not (stand_in := User.objects.filter(username=username, date_joined__gte=character.created).first()):
        return
    BankEntry.objects.filter(campaign=character.campaign_id, user=stand_in).update(user=user)
    for table, person, about in PERSONAL:
        for id in table.objects.filter(**{person: stand_in, about: character}).values_list("pk", flat=True):
            # A journal that they have written here since stays, and the GMs can still read the older one.
            with suppress(IntegrityError), transaction.atomic():
                table.objects.filter(pk=id).update(**{person: user})
