"""Notifications for the players of characters. They may be sent by email, so they hold no secret."""

from collections.abc import Callable, Iterable

from django.urls import reverse

from accounts.models import User
from accounts.notifications import notify_each
from characters.models import Character
from play.access import members_of


def tell_players(
    characters: Iterable[Character],
    text: str,
    page: str,
    by: User | None = None,
    *,
    args: Iterable[str] = (),
    fragment: str | None = None,
    matter: Callable[[Character], str] = lambda character: "",
    **words: object,
) -> None:
    """`text` may hold `%(name)s` and any of `words`. `page` names a route that takes a character's id, then `args`.

    The characters are of one campaign. Nobody is told what they did themselves, nor anyone who has left.
    """
    others = [each for each in characters if each.owner_id and not (by and each.owner_id == by.pk)]
    members = members_of(others[0].campaign_id) if others else set()
    notify_each(
        (
            each.owner_id,
            text % {"name": each.name, **words},
            reverse(page, args=[each.id, *args], fragment=fragment),
            matter(each),
        )
        for each in others
        if each.owner_id in members
    )
