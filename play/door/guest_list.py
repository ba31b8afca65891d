"""Everyone who could come to the door. It reads nothing that staff may not know, whoever asks."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from django.db.models import QuerySet

from characters.models import Character
from characters.roster import summaries
from characters.roster.listing import matching
from play.door import hooks
from play.episodes.attendance import cast_of
from play.episodes.models import Episode
from play.episodes.sign_ups import attendees
from play.episodes.sign_ups.places import Person
from rules.engine.collation import fold


@dataclass
class Guest:
    character: summaries.Listed
    person: Person
    paid: bool
    coming: bool | None = None
    waiting: bool = False
    arrived_at: datetime | None = None
    walked_in: bool = False
    # From `look_closer`.
    approved: bool = True
    sheet: hooks.LastSheet | None = None

    @property
    def id(self) -> str:
        return self.character.id

    @property
    def placed(self) -> bool:
        return bool(self.coming) and not self.waiting


class Counts(NamedTuple):
    """Of people, as places are, whatever number of characters each brings."""

    arrived: int
    expected: int
    waiting: int


def guests_of(episode: Episode, among: QuerySet[Character] | None = None) -> list[Guest]:
    """In order of player, like the printed desk list."""
    cast = cast_of(episode.campaign_id) if among is None else among
    people = {id: owner or name for id, owner, name in cast.values_list("id", "owner", "player_name")}
    paid = {person for (_episode, person), (_id, has) in attendees.by_person(episode.attendees.all()).items() if has}
    listed = (row for row in summaries.named(cast) if row.id in people)
    guests = {row.id: Guest(row, people[row.id], people[row.id] in paid) for row in listed}
    fields = ("character", "coming", "turn", "arrived_at", "walked_in")
    for id, coming, turn, arrived_at, walked_in in episode.sign_ups.values_list(*fields):
        if guest := guests.get(id):
            guest.coming, guest.waiting = coming, coming and turn is not None
            guest.arrived_at, guest.walked_in = arrived_at, walked_in
    return sorted(guests.values(), key=lambda guest: fold(guest.character.player))


def counts_of(guests: Sequence[Guest]) -> Counts:
    arrived = _people(guest for guest in guests if guest.arrived_at)
    expected = arrived | _people(guest for guest in guests if guest.placed)
    return Counts(len(arrived), len(expected), len(_people(guest for guest in guests if guest.waiting) - expected))


def shown(guests: Sequence[Guest], query: str, show: str) -> list[Guest]:
    """A search covers everyone, for a walk-in's sake. A tick moves no row of the whole list from under a thumb."""
    if words := fold(query).split():
        return sorted(matching(guests, query, _names), key=lambda guest: _rank(guest, words))
    if show == "arrived":
        return [guest for guest in guests if guest.arrived_at]
    if show == "missing":
        return [guest for guest in guests if guest.placed and not guest.arrived_at]
    return [guest for guest in guests if guest.coming or guest.arrived_at]


def look_closer(episode: Episode, guests: Collection[Guest]) -> None:
    """Adds what takes each one's sheet to tell, and so is for one page of them."""
    by_id = episode.campaign.characters.select_related("owner").in_bulk([guest.id for guest in guests])
    [sheets] = hooks.last_sheets_sought(list(by_id.values()))
    for guest in guests:
        guest.sheet, guest.approved = sheets.get(guest.id), by_id[guest.id].approved


def _people(guests: Iterable[Guest]) -> set[Person]:
    return {guest.person for guest in guests}


def _names(guest: Guest) -> str:
    return f"{guest.character.player} {guest.character.name}"


def _rank(guest: Guest, words: Sequence[str]) -> tuple[bool, bool]:
    """Names that start with what was typed come first, and among them those who were expected."""
    names = f" {fold(_names(guest))}"
    return not all(f" {word}" in names for word in words), guest.walked_in or not guest.placed
