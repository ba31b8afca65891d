"""Who acts when in a fight. A `Round` is all that needs keeping; the order follows from it and the sheets."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from pydantic import Field

from rules.engine.character.wording import number_text
from rules.engine.fields import Label, Model, Whole
from rules.engine.formulas import Number
from rules.engine.play_schemas.encounters import Encounters, Order
from rules.engine.sheet.sheet import Sheet


class Entrant(NamedTuple):
    id: str
    sheet: Sheet
    able: bool = True
    hindrance: int = 0  # What its condition does to its score.

    def value(self, id: str) -> Number:
        return figure.value if (figure := self.sheet.values.get(id)) else 0


class Place(Model):
    """One entrant's part in one round."""

    id: Label
    roll: Whole
    hindrance: Whole = 0  # As it was at the roll, so that a new wound does not shuffle the round.
    acted: Whole = 0  # How many of its actions are past.
    delayed_to: Whole | None = None  # The total at which it takes its next action.
    aside: bool = False


class Round(Model):
    number: Whole = 0  # 0 before the fight begins.
    places: tuple[Place, ...] = ()
    phase: Whole = Field(default=0, ge=0)  # How many of the closing phases are past.
    opening: bool = False
    over: bool = False

    def place(self, id: str) -> Place | None:
        return next((place for place in self.places if place.id == id), None)

    def changed(self, id: str, **fields: object) -> "Round":
        return self.but(places=tuple(place.but(**fields) if place.id == id else place for place in self.places))


@dataclass(frozen=True)
class Turn:
    id: str
    action: int  # From 1.
    total: Number
    rank: tuple[Number, ...]  # Lower goes first, and equals go together.
    why: str
    waiting: bool


def sides_of(order: Order, entrant: Entrant) -> int:
    return max(2, int(entrant.sheet.build.scope.run(order.sides)))


def _placed(order: Order, entrants: Sequence[Entrant], random: Random) -> tuple[Place, ...]:
    return tuple(
        Place(
            id=each.id,
            roll=sum(random.randint(1, sides_of(order, each)) for _ in range(order.dice)),
            hindrance=each.hindrance,
        )
        for each in entrants
    )


def begin(order: Order, number: int, entrants: Sequence[Entrant], random: Random) -> Round:
    return Round(number=number, places=_placed(order, entrants, random))


def opened_by(order: Order, opening: str, callers: Sequence[Entrant], random: Random) -> Round:
    """The first round, which goes to the quickest of those who began the fight. Equals roll until one is ahead."""
    best = max(each.value(opening) for each in callers)
    level = [each for each in callers if each.value(opening) == best]
    while len(level) > 1:
        rolls = [random.randint(1, sides_of(order, each)) for each in level]
        level = [each for each, roll in zip(level, rolls, strict=True) if roll == max(rolls)]
    return Round(number=1, places=_placed(order, level, random), opening=True)


def turns(order: Order, round: Round, entrants: Sequence[Entrant]) -> list[Turn]:
    """Every action of the round, in order."""
    places, found = {place.id: place for place in round.places}, []
    for entrant in entrants:
        if place := places.get(entrant.id):
            found += _turns_of(order, place, entrant)
    return sorted(found, key=lambda turn: turn.rank)


def _turns_of(order: Order, place: Place, entrant: Entrant) -> list[Turn]:
    score, adds = entrant.value(order.score), order.roll == "adds"
    total, sign = score + place.hindrance + place.roll * adds, 1 if order.first == "lowest" else -1
    ties = [entrant.sheet.shown.scope.run(tie.formula) for tie in order.ties]
    name = figure.name if (figure := entrant.sheet.values.get(order.score)) else order.score
    words = [f"{name} {number_text(score)}" + (f" + roll {place.roll}" if adds else "")]
    if place.hindrance:
        words.append(f"wounds {number_text(place.hindrance, signed=True)}")
    words += [f"{tie.name} {number_text(figure)}" for tie, figure in zip(order.ties, ties, strict=True)]
    if not adds:
        ties.append(place.roll)
        words.append(f"die {place.roll}")
    found = []
    for action in range(1, 2 + (0 if place.aside else sum(total >= least for least in order.extra_actions))):
        at = place.delayed_to if place.delayed_to is not None and action == place.acted + 1 else total
        rank = (action, *(sign * each for each in (at, *ties)))
        found.append(Turn(entrant.id, action, at, rank, ", ".join(words), entrant.able and action > place.acted))
    return found


def due(order: Order, round: Round, entrants: Sequence[Entrant]) -> list[Turn]:
    """The actions that are next: several if they happen together, and none once the closing phases have come."""
    waiting = [] if round.phase or round.over else [turn for turn in turns(order, round, entrants) if turn.waiting]
    return [turn for turn in waiting if turn.rank == waiting[0].rank]


def _past(round: Round, over: Sequence[Turn]) -> Round:
    for turn in over:
        if (place := round.place(turn.id)) and turn.action > place.acted:
            round = round.changed(turn.id, acted=turn.action, delayed_to=None)
    return round


def advance(rules: Encounters, round: Round, entrants: Sequence[Entrant], random: Random) -> Round:
    """Past the actions that are due, or the closing phase, and so at last to a new round."""
    order = rules.order
    if now := due(order, round, entrants):
        # Whoever was down when their moment came has lost it, even if they are helped up later.
        round = _past(round, [turn for turn in turns(order, round, entrants) if turn.rank <= now[0].rank])
        if rules.phases or due(order, round, entrants):
            return round
    if round.phase + 1 < len(rules.phases):
        return round.but(phase=round.phase + 1)
    return begin(order, round.number + 1, entrants, random)


def joined(order: Order, round: Round, entrants: Sequence[Entrant], new: Collection[str], random: Random) -> Round:
    """With places for latecomers, who miss whatever moments have gone by."""
    if not round.number or round.opening or round.over:
        return round
    now = due(order, round, [each for each in entrants if each.id not in new])
    places = _placed(order, [each for each in entrants if each.id in new], random)
    round = round.but(places=round.places + places)
    theirs = [turn for turn in turns(order, round, entrants) if turn.id in new]
    return _past(round, [turn for turn in theirs if not now or turn.rank < now[0].rank])
