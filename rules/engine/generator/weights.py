"""A concept under one ruleset: the entries that it would buy, and the weight of each."""

from functools import cached_property

from rules.engine.character.picks import Pick
from rules.engine.character.ratings import Build
from rules.engine.play_schemas.generator import Concept, Generator, Leaning
from rules.engine.points.prices import creation_prices, total
from rules.engine.points.starting_points import starting_points
from rules.engine.ruleset.entries import PROPOSED, Entry
from rules.engine.ruleset.rules import Rules
from rules.engine.sheet.propose import starting_draft


def concepts_for(generator: Generator, rules: Rules) -> list[Concept]:
    offered = open_to_all(rules)
    return [concept for concept in generator.concepts if offered.issuperset(concept.needs)]


def open_to_all(rules: Rules) -> set[str]:
    """The entries on offer that are not hidden, and for which a new character has points."""
    funded = {charge.pool for charge in starting_points(Build(rules, starting_draft(rules).picks))}
    pools = {None, *(pool.id for pool in rules.pools.values() if funded & {pool.id, *pool.draws_on})}
    return {entry.id for entry in rules.on_offer if entry.pool in pools and not entry.hidden}


class Taste:
    def __init__(self, generator: Generator, rules: Rules, concept: Concept, filling: bool = False) -> None:
        self.generator, self.rules, self.concept = generator, rules, concept
        offered = open_to_all(rules)
        shared = [leaning for leaning in generator.everyone if offered.issuperset(leaning.needs)]
        if filling:
            # Of what suits any random character, only the subjects suit one that a player has begun.
            shared = [Leaning(subjects=leaning.subjects) for leaning in shared]
            shared += [leaning for leaning in generator.fill if offered.issuperset(leaning.needs)]
        leanings: list[Leaning] = [*shared, concept]
        # A linked character, a partner or a write-in takes a person to think of it.
        linking = {kind.through for kind in rules.parts.values()}
        entries = [
            entry
            for entry in rules.on_offer
            if not (entry.hidden or entry.mutual or entry.describe or entry.cost == PROPOSED or entry.id in linking)
            and not generator.never.matches(entry)
        ]
        weights = [weight for leaning in leanings for weight in leaning.weights][::-1]
        self.weights = {
            entry.id: next((each.weight for each in weights if each.matches(entry)), generator.weight)
            for entry in entries
        }
        # The concept's own come first, in case the points run out.
        core = {id: levels for leaning in leanings for id, levels in leaning.core.items()}
        self.core = {id: core[id] for id in (*concept.core, *core) if id in self.weights}
        self.subjects = {id: subjects for leaning in leanings for id, subjects in leaning.subjects.items()}
        in_quota = {id for quota in rules.game.quotas for id in rules.select(quota.of)}
        unwelcome = {e.id for e in entries if rules.kinds[e.kind].earns or (not e.pool and e.id in in_quota)}
        self.drawbacks = [entry for entry in entries if entry.id in unwelcome]
        self.wares = [entry for entry in entries if entry.pool and entry.id not in unwelcome]

    def subjects_of(self, entry: Entry) -> tuple[str, ...]:
        return self.subjects.get(entry.id) or entry.examples

    @cached_property
    def cheapest(self) -> dict[str, int]:
        """By pool, the least that buys anything."""
        build, found = Build(self.rules, ()), dict[str, int]()
        for entry in self.wares:
            price = total(creation_prices(build, entry, [Pick(trait=entry.id, id=entry.id)]))
            if entry.pool and price > 0:
                found[entry.pool] = min(price, found.get(entry.pool, price))
        return found

    def fit(self, picks: list[Pick]) -> int:
        """How well it accounts for what a player has chosen."""
        gains = ((pick.trait, pick.level - (self.rules.entries[pick.trait].start or 0)) for pick in picks)
        return sum(self.weights.get(id, 0) * gain for id, gain in gains)
