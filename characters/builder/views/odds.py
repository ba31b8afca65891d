"""What an entry's next level does to the odds, laid out as bars."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from rules.engine import Sheet
from rules.engine.editing.offers import Offer
from rules.engine.table.odds import System, percent, systems
from rules.games import play_under

# In the units of the chart's viewBox.
WIDTH, FLOOR, TALLEST = 300, 62, 46
MOST_LINES = 3


class Bar(NamedTuple):
    target: int
    middle: int
    was: str
    chance: str
    top: int
    step: int  # Where the present chance ends and the gain begins.

    @property
    def height(self) -> int:
        return FLOOR - self.top

    @property
    def held(self) -> int:
        return FLOOR - self.step


class Chart(NamedTuple):
    label: str
    system: str
    now: int | None  # None for a line that is not held yet.
    then: int | None  # None where the next level adds nothing, or there is none.
    bars: list[Bar]


def charts(sheet: Sheet, made: Sequence[Offer]) -> list[Chart]:
    if not (dice := play_under(sheet.rules).dice) or not dice.charted:
        return []
    labels: dict[tuple[int | None, int | None], str] = {}
    for offer in made:
        line = sheet.line(offer.pick) if offer.pick else None
        now = max((int(rating.value) for rating in line.ratings), default=None) if line else None
        then = max((int(rating.value) for rating in offer.ratings), default=None)
        if now is not None or (then is not None and not labels):
            labels.setdefault((now, None if then == now else then), line.label if line and len(made) > 1 else "")
    return [
        Chart(label, system.name, now, then, _bars(system, dice.charted, now, then))
        for (now, then), label in list(labels.items())[:MOST_LINES]
        for system in systems(dice, sheet.rules)
    ]


def _bars(system: System, targets: Sequence[int], now: int | None, then: int | None) -> list[Bar]:
    bars = []
    for place, target in enumerate(targets):
        was = Fraction(0) if now is None else system.chance(now, target)
        chance = was if then is None else system.chance(then, target)
        middle = WIDTH * (2 * place + 1) // (2 * len(targets))
        top, step = (FLOOR - round(TALLEST * each) for each in (chance, min(was, chance)))
        bars.append(Bar(target, middle, percent(was), percent(chance), top, step))
    return bars
