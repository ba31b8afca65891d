"""Exact chances, and rolls that follow the same rules, for the systems of a pack's `play/dice.yaml`."""

from abc import ABC, abstractmethod
from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import product
from math import comb
from random import Random
from typing import NamedTuple

from rules.engine.errors import unknown
from rules.engine.play_schemas.dice import Band, Contest, Dice, Flings, Total, Way
from rules.engine.ruleset.rules import Rules


class Odds(NamedTuple):
    success: Fraction
    critical: Fraction = Fraction(0)  # The part of success that is the best possible roll.
    botch: Fraction = Fraction(0)  # The part of failure that is the worst.


@dataclass(frozen=True)
class Roll:
    success: bool
    steps: tuple[str, ...]  # What happened, a sentence each.
    faces: tuple[int, ...] = ()  # The roller's dice. A fling is 1 if won and 0 if lost.
    opposing: tuple[int, ...] = ()  # The other side's.
    total: int | None = None  # Flings have no totals.
    against: int | None = None
    critical: bool = False
    botch: bool = False

    @property
    def margin(self) -> int:
        return (self.total or 0) - (self.against or 0)

    @property
    def rank(self) -> tuple[bool, bool, bool, int]:
        return self.success, self.critical, not self.botch, self.margin


class System(ABC):
    def __init__(self, way: Way) -> None:
        self.id, self.name, self.summary = way.id, way.name, way.summary

    @abstractmethod
    def _odds(self, lead: int) -> Odds:
        """Of one try, with a rating that is `lead` above its target."""

    @abstractmethod
    def _roll(self, random: Random, rating: int, target: int) -> Roll: ...

    def odds(self, rating: int, target: int, rerolls: int = 0, botch_stands: bool = False) -> Odds:
        """A failure is tried again while `rerolls` last, and the best try counts."""
        once = self._odds(rating - target)
        again = 1 - once.success - (once.botch if botch_stands else 0)
        tries = sum((again**spent for spent in range(rerolls + 1)), Fraction(0))
        # The best try is a botch only if every try was.
        botch = once.botch if botch_stands else once.botch ** (rerolls + 1)
        return Odds(once.success * tries, once.critical * tries, botch)

    def chance(self, rating: int, target: int, rerolls: int = 0) -> Fraction:
        return self.odds(rating, target, rerolls).success

    def roll(self, random: Random, rating: int, target: int, rerolls: int = 0, botch_stands: bool = False) -> Roll:
        kept = last = self._roll(random, rating, target)
        for _ in range(rerolls):
            if last.success or (last.botch and botch_stands):
                break
            last = self._roll(random, rating, target)
            kept = better(kept, last)
        return kept


def better(first: Roll, second: Roll) -> Roll:
    """The one that a reroll keeps, with the story of both."""
    kept = second if second.rank > first.rank else first
    verdict = "The reroll is better, and counts." if kept is second else "The reroll is no better, and is set aside."
    return replace(kept, steps=(*first.steps, *second.steps, verdict))


class ContestSystem(System):
    def __init__(self, way: Contest, sides: int) -> None:
        super().__init__(way)
        self.sides = sides
        self.name = f"{way.name} (d{sides})"

    def _odds(self, lead: int) -> Odds:
        if not lead:
            return Odds(Fraction(1, 2))
        # The side that is behind wins with a die that is at least the gap higher.
        room = max(0, self.sides - abs(lead))
        upset = Fraction(room * (room + 1) // 2, self.sides**2)
        return Odds(1 - upset if lead > 0 else upset)

    def _roll(self, random: Random, rating: int, target: int) -> Roll:
        steps = []
        while True:
            mine, theirs = random.randint(1, self.sides), random.randint(1, self.sides)
            total, against = rating + mine, target + theirs
            steps.append(
                f"Rating {rating} and a roll of {mine} make {total}. "
                f"Target {target} and a roll of {theirs} make {against}."
            )
            if total != against or rating != target:
                break
            steps.append("Neither side started lower, so the tie is rolled again.")
        if total == against:
            steps.append(f"A tie goes to the side that started lower: the {'rating' if rating < target else 'target'}.")
        success = rating < target if total == against else total > against
        return Roll(success, tuple(steps), (mine,), (theirs,), total, against)


class FlingSystem(System):
    def __init__(self, way: Flings) -> None:
        super().__init__(way)
        self.bands = way.bands

    def band(self, lead: int) -> Band:
        return next((band for band in reversed(self.bands) if lead >= band.lead), self.bands[0])

    def _odds(self, lead: int) -> Odds:
        band = self.band(lead)
        return Odds(Fraction(sum(comb(band.of, won) for won in range(band.wins, band.of + 1)), 2**band.of))

    def _roll(self, random: Random, rating: int, target: int) -> Roll:
        band, flings = self.band(rating - target), list[int]()
        while sum(flings) < band.wins <= sum(flings) + band.of - len(flings):
            flings.append(random.randint(0, 1))
        need = f"win {band.wins} of {band.of}" if band.of else "nothing is flung"
        steps = [f"Rating {rating} against target {target} is {band.name}: {need}."]
        steps += [f"Fling {number} is {'won' if won else 'lost'}." for number, won in enumerate(flings, 1)]
        return Roll(sum(flings) >= band.wins, tuple(steps), tuple(flings))


class TotalSystem(System):
    def __init__(self, way: Total) -> None:
        super().__init__(way)
        self.way, self._totals = way, _ordinary_totals(way)

    def _odds(self, lead: int) -> Odds:
        one = Fraction(1, self.way.sides**self.way.dice)
        enough = sum(count for total, count in self._totals.items() if total + lead >= 0)
        return Odds((enough + 1) * one, one, one)

    def _roll(self, random: Random, rating: int, target: int) -> Roll:
        way = self.way
        faces = tuple(random.randint(1, way.sides) for _ in range(way.dice))
        counted = _counted(way, faces)
        total, critical, botch = rating + sum(counted), set(faces) == {way.sides}, set(faces) == {1}
        steps = [f"Rating {rating} and dice of {' + '.join(map(str, counted))} make {total}, against target {target}."]
        if way.steady_die:
            steps.append(f"The {way.steady_die} shows {faces[-1]} and counts as {way.sides}.")
        if critical:
            steps.append(f"Every die shows {way.sides}, which always succeeds.")
        if botch:
            steps.append("Every die shows 1, which always fails. The GM may call it a botch.")
        success = critical or (total >= target and not botch)
        return Roll(success, tuple(steps), faces, (), total, target, critical, botch)


def _counted(way: Total, faces: tuple[int, ...]) -> tuple[int, ...]:
    return (*faces[:-1], way.sides) if way.steady_die else faces


def _ordinary_totals(way: Total) -> Counter[int]:
    """How many throws give each total, without the two that settle a roll outright."""
    faces, totals = range(1, way.sides + 1), Counter([0])
    for die in range(1, way.dice + 1):
        before, totals = totals, Counter()
        for total, face in product(before, faces):
            totals[total + (way.sides if way.steady_die and die == way.dice else face)] += before[total]
    totals.subtract(sum(_counted(way, (face,) * way.dice)) for face in (1, way.sides))
    return totals


def systems(dice: Dice, rules: Rules) -> list[System]:
    """Those that these rules play with, the usual one first."""
    chosen = [way for way in dice.systems if way.module in rules.modules]
    return [bound(way, rules) for way in chosen or dice.systems if chosen or not way.module]


def system_named(dice: Dice, rules: Rules, id: str = "") -> System:
    """Any of the game's, whether or not its module is on; with no id, the usual one."""
    ways = {way.id: way for way in dice.systems}
    if id and id not in ways:
        raise unknown("rolling system", id, ways)
    return bound(ways[id], rules) if id else systems(dice, rules)[0]


def bound(way: Contest | Flings | Total, rules: Rules) -> System:
    if isinstance(way, Contest):
        if way.sides not in rules.settings:
            raise unknown("setting", way.sides, rules.settings, "play/dice.yaml", way.id)
        # With one side, a true tie would be rolled again for ever.
        return ContestSystem(way, max(2, rules.setting(way.sides)))
    return FlingSystem(way) if isinstance(way, Flings) else TotalSystem(way)


def percent(chance: Fraction) -> str:
    """To a tenth, with a half rounded up. Only a certainty reads as 0% or 100%."""
    tenths = int(chance * 1000 + Fraction(1, 2))
    if 0 < chance < 1:
        tenths = max(1, min(999, tenths))
    return f"{tenths // 10}.{tenths % 10}".removesuffix(".0") + "%"
