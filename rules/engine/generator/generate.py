"""Whole characters from a seed."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle
from random import Random

from rules.engine.character.picks import Event, Pick
from rules.engine.errors import Unreadable, unknown
from rules.engine.generator.choose import SLACK, Shopper
from rules.engine.generator.weights import Taste, concepts_for
from rules.engine.play_schemas.generator import Concept, Generator
from rules.engine.points.ledger import apply, award
from rules.engine.ruleset.rules import Rules
from rules.engine.sheet.propose import propose, starting_draft
from rules.engine.sheet.sheet import Sheet

MAX_XP = 1_000
MAX_TRIES = 20
TRIES_FOR_THRIFT = 3  # After so many, a legal character will do even if it has points that it cannot spend.


class Impossible(Exception):
    """No legal character was found under these rules."""


@dataclass(frozen=True)
class Generated:
    name: str
    concept: Concept
    picks: tuple[Pick, ...]  # At creation.
    history: tuple[Event, ...]
    sheet: Sheet  # With its experience spent.


def generate(
    generator: Generator, rules: Rules, seed: int, count: int = 1, concept: str = "", xp: int = 0
) -> Iterator[Generated]:
    """A larger count gives the same characters first, and `xp` the same ones with more behind them."""
    tastes, names = tastes_for(generator, rules, concept), _names(generator, Random(f"{seed}/names"))
    blank = propose(rules, None, starting_draft(rules))
    for number in range(count):
        random = Random(f"{seed}/{number}")
        # Dealt in rounds, so that even a small mix has some of each.
        deal, place = divmod(number, len(tastes))
        taste = Random(f"{seed}/deal/{deal}").sample(tastes, len(tastes))[place]
        sheet = created = _completed(blank, taste, random)
        history: tuple[Event, ...] = ()
        if xp and rules.game.awards:
            state = apply(rules, created.state, award(rules, created.state, xp))
            sheet = Shopper(propose(rules, state), taste, random, {}).complete()
            history = (Event(award=xp), Event(picks=sheet.step.picks))[: 1 if sheet.step.empty else 2]
        yield Generated(next(names), taste.concept, created.step.picks, history, sheet)


def tastes_for(generator: Generator, rules: Rules, concept: str) -> list[Taste]:
    offered = {each.id: each for each in concepts_for(generator, rules)}
    if concept and concept not in offered:
        if known := next((each for each in generator.concepts if each.id == concept), None):
            raise Unreadable(f"these rules cannot make a {known.name}; they allow {', '.join(offered)}")
        raise unknown("concept", concept, offered)
    if not offered:
        raise Impossible("None of the game's concepts can be made under these rules.")
    return [Taste(generator, rules, each) for each in offered.values() if concept in ("", each.id)]


def _completed(start: Sheet, taste: Taste, random: Random) -> Sheet:
    """The best of a few tries."""

    def shortcomings(sheet: Sheet) -> tuple[int, int]:
        return len(sheet.errors), sum(left for left in sheet.left.values() if left > SLACK)

    best = Shopper(start, taste, random, {}).complete()
    for tries in range(1, MAX_TRIES):
        if not best.errors and (tries >= TRIES_FOR_THRIFT or shortcomings(best) == (0, 0)):
            break
        best = min(best, Shopper(start, taste, random, {}).complete(), key=shortcomings)
    if found := best.errors:
        raise Impossible(f"No legal {taste.concept.name} was found under these rules. {found[0].message}")
    return best


def _names(generator: Generator, random: Random) -> Iterator[str]:
    """No given name comes twice until all are used, and no whole name until every pairing is."""
    given, family = (random.sample(names, len(names)) for names in (generator.given_names, generator.family_names))
    for shift in cycle(range(len(family))):
        yield from (f"{name} {family[(place + shift) % len(family)]}" for place, name in enumerate(given))
