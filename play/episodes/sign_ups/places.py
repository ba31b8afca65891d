"""An episode's places and its waiting list. A place is for a person, however many characters they bring.

Whoever changes either holds the episode's lock.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime

from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.notifications import notify_each
from campaigns.models import Campaign, Role
from characters.models import Character
from play.episodes.models import Episode, SignUp, SignUpQuerySet

Person = int | str  # An account's id, or the name of a player who has none.


def person_of(character: Character) -> Person:
    return character.owner_id or character.player_name


def played_by(person: Person) -> Q:
    """For rows that have a `character`."""
    if isinstance(person, int):
        return Q(character__owner=person)
    return Q(character__owner=None, character__player_name=person)


@dataclass
class Places:
    cap: int | None
    holders: set[Person] = field(default_factory=set)
    line: dict[Person, int] = field(default_factory=dict)  # Each one's position, from 1, in order.

    @property
    def left(self) -> int | None:
        return None if self.cap is None else max(0, self.cap - len(self.holders))

    @property
    def full(self) -> bool:
        return self.left == 0


def places_at(episodes: Iterable[Episode]) -> dict[str, Places]:
    """By episode, in one query. A character who dies after arriving leaves its player their place."""
    found = {episode.id: Places(episode.cap) for episode in episodes}
    rows = _counted(found).order_by("turn", "id")
    for id, owner, name, turn in rows.values_list("episode", "character__owner", "character__player_name", "turn"):
        places, person = found[id], owner or name
        if turn is None:
            places.holders.add(person)
        else:
            places.line.setdefault(person, len(places.line) + 1)
    return found


def places_of(episode: Episode) -> Places:
    return places_at([episode])[episode.id]


def _counted(episode_ids: Iterable[str]) -> SignUpQuerySet:
    cast = Character.objects.filter(Character.at_the_desk(), campaign__episodes__in=(ids := list(episode_ids)))
    return SignUp.objects.filter(Q(character__in=cast) | Q(arrived_at__isnull=False), episode__in=ids, coming=True)


def turn_for(episode: Episode, person: Person) -> int | None:
    """For someone who signs up now, once the episode is settled. None if they have a place."""
    if episode.cap is None:
        return None
    places = places_of(episode)
    if person in places.holders or not places.full:
        return None
    waiting = episode.sign_ups.waiting().order_by("turn").values_list("turn", flat=True)
    if person in places.line:
        return waiting.filter(played_by(person)).first()
    return (waiting.last() or 0) + 1


def is_paused(campaign: Campaign) -> bool:
    """Whoever was given a place could neither take it up nor give it back."""
    return bool(campaign.archived_at) or "episodes" not in campaign.features


def settle_all(campaign: Campaign, now: datetime) -> None:
    """When a pause ends. The caller holds the campaign's lock."""
    for episode in campaign.episodes.filter(checked_out_at=None).select_for_update(no_key=True).order_by("id"):
        settle(episode, now)


def settle(episode: Episode, now: datetime) -> None:
    """Gives each free place to whoever has waited longest."""
    if not episode.is_ahead(now) or is_paused(episode.campaign):
        return
    if episode.cap is not None and now < episode.starts:
        # Otherwise restoring a character would bring back a place that has gone to someone else.
        cast = episode.campaign.characters.filter(Character.at_the_desk())
        episode.sign_ups.filter(coming=True, arrived_at=None).exclude(character__in=cast).delete()
    if episode.sign_ups.waiting().exists():
        places = places_of(episode)
        # Claiming a character can put someone who has a place on the list too.
        placed = [person for person in places.line if person in places.holders]
        others = [person for person in places.line if person not in places.holders]
        give(episode, placed + others[: places.left])


def give(episode: Episode, people: Iterable[Person]) -> None:
    """Takes them off the waiting list, whatever the cap, and tells them. The GMs are told for one with no account."""
    lucky, campaign = set(people), episode.campaign
    rows = _counted([episode.id]).waiting().order_by("turn", "id")
    ids, names = [], dict[Person, str]()
    for id, owner, player, name in rows.values_list(
        "id", "character__owner", "character__player_name", "character__name"
    ):
        if (person := owner or player) in lucky:
            ids.append(id)
            names.setdefault(person, name)
    if not ids:
        return
    SignUp.objects.filter(id__in=ids).update(turn=None)
    roles = dict(campaign.memberships.values_list("user_id", "role"))
    gms = [id for id, role in roles.items() if role == Role.GM]
    yours = _("You have a place at %(episode)s: %(name)s is off the waiting list. If you cannot come, say so.")
    theirs = _("%(player)s is off the waiting list for %(episode)s, and has no account. Tell them.")
    calendar, news = reverse("episodes:list", args=[campaign.id]), list[tuple[int, str, str]]()
    for person, name in names.items():
        words = {"episode": episode.name, "name": name, "player": person}
        if isinstance(person, str):
            news += [(gm, theirs % words, calendar) for gm in gms]
        elif person in roles:
            news.append((person, yours % words, calendar))
    notify_each(news)
