"""Awards to many characters at once, priced before any lock is taken."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from copy import copy

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from characters.ledger import checkpoints, steps
from characters.locks import lock
from characters.models import Character, LedgerStep
from characters.review import notifications
from web.refusals import Refused

# An award is priced the same while these stand still. The ledger only grows, so `position` answers for the checkpoint.
BASIS = ("id", "position", "rules_id", "own_rules_id", "engine", "standing", "archived_at")
MOVED = [field.attname for field in Character._meta.concrete_fields if field.name in checkpoints.FIELDS]


class Awards:
    def __init__(self, by: User) -> None:
        self.by = by
        self._priced: dict[tuple[object, ...], tuple[Character, list[LedgerStep]]] = {}

    def price(self, character: Character, points: int, note: str) -> Character:
        """Ahead of `give`, which is the one to refuse. Gives the character as it would be."""
        with suppress(Refused):
            priced = self._priced[_key(character, points, note)] = self._after(character, points, note)
            return priced[0]
        return character

    def give(self, awards: Sequence[tuple[Character, int, str]]) -> None:
        """To characters that the caller has locked. It prices only those that have changed since `price`."""
        rows, now = [], timezone.now()
        for character, points, note in awards:
            if not (priced := self._priced.pop(_key(character, points, note), None)):
                lock(character)
            after, (step,) = priced or self._after(character, points, note)
            catch_up(character, after)
            step.created = now
            rows.append(step)
        steps.store((character for character, _points, _note in awards), rows)
        notifications.awarded({character: points for character, points, _note in awards}, self.by)

    def _after(self, character: Character, points: int, note: str) -> tuple[Character, list[LedgerStep]]:
        after = copy(character)
        return after, steps.priced_awards(after, self.by, [(points, note)])


def _key(character: Character, points: int, note: str) -> tuple[object, ...]:
    return (points, note, *basis_of(character))


def basis_of(character: Character) -> list[object]:
    return [getattr(character, name) for name in BASIS]


def catch_up(character: Character, after: Character) -> None:
    """With a copy of it whose checkpoint the pricing has moved."""
    vars(character).update({name: getattr(after, name) for name in MOVED})


def to_each(characters: QuerySet[Character], by: User, points: int, note: str) -> Callable[[], list[Character]]:
    """Prices them, and gives the action that awards all or none."""
    awards = Awards(by)
    for character in characters.all():
        awards.price(character, points, note)

    @transaction.atomic
    def give() -> list[Character]:
        # In one order, so that two GMs cannot block each other.
        rows = characters.select_for_update(no_key=True).order_by("id")
        locked = list(rows.only(*BASIS, "campaign", "owner", "name"))
        awards.give([(character, points, note) for character in locked])
        return locked

    return give
