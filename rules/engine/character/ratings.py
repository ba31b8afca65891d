"""The numbers that follow from a set of picks: levels, ratings and derived values, each with its terms."""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from rules.engine.character.free_levels import FreeLevels, largest_grant, without
from rules.engine.character.line_keys import base_of, folded
from rules.engine.character.picks import Pick, bare_pick
from rules.engine.character.skill_bonuses import Boosts, boosts_from, is_rolled, shares
from rules.engine.character.wording import number_text, spoken
from rules.engine.fields import PLACEHOLDER
from rules.engine.formulas import Name, Number, exact, formula
from rules.engine.ruleset.entries import Basis, Entry
from rules.engine.ruleset.rules import MAX_LEVEL, Rules, Sourced


class Term(NamedTuple):
    label: str
    value: Number

    @property
    def text(self) -> str:
        return number_text(self.value, signed=True)


@dataclass(frozen=True, slots=True)
class Figure:
    """A number and the terms that add up to it."""

    id: str
    name: str
    value: Number
    terms: tuple[Term, ...]
    unit: str = ""
    signed: bool = False
    summary: str = ""

    @property
    def text(self) -> str:
        gap = " " if self.unit[:1].isalpha() else ""
        return f"{number_text(self.value, self.signed)}{gap}{self.unit}"


class Scope:
    """What a formula sees: the build, and the line that it is about, at some level.

    `boosts` are what belongings add to the levels of skills, for a formula that their bonuses reach.
    """

    __slots__ = ("boosts", "build", "level", "pick")

    def __init__(self, build: "Build", pick: Pick | None = None, level: int = 0, boosts: Boosts | None = None) -> None:
        self.build, self.pick, self.level, self.boosts = build, pick, level, boosts

    def run(self, text: str) -> Number:
        if text.isdecimal():
            return int(text)
        number: Number = formula(text).run(self)
        return number

    def fill(self, template: str) -> str:
        return PLACEHOLDER.sub(lambda match: number_text(self._for_fact(match[1]).run(match[1])), template)

    def _for_fact(self, text: str) -> "Scope":
        build = self.build
        if self.pick and build.to_ratings and is_rolled(build.rules, self.pick.trait, text):
            return Scope(build, self.pick, self.level, boosts_from(build.rules, build.to_ratings))
        return self

    def read(self, name: Name) -> Number | str:
        build = self.build
        match name.space:
            case "level":
                return build.level(name.id) + (self.boosts.get(name.id, 0) if self.boosts else 0)
            case "local" if name.id == "level":
                return self.level + (self.boosts.get(self.pick.trait, 0) if self.boosts and self.pick else 0)
            case "setting":
                return build.rules.setting(name.id)
            case "module":
                return int(name.id in build.rules.modules)
            case "value":
                return build.value(name.id).value if name.id in build.rules.values else 0
            case "rating":
                return build.rating(name.id)
            case "bought":
                return build.bought(name.id)
            case "option":
                return build.option(self.pick, name.id)
            case "choice":
                return build.option(build.best(name.id), name.option)
        if not self.pick or name.id == "cost" or not (trait := base_of(build.rules, self.pick)[0]):
            return 0
        line = build.base_line(self.pick)
        if name.id == "base":
            return build.total(line) if line else 0
        return build.rating(trait, line) if trait in build.rules.base_choices.get(self.pick.trait, ()) else 0


def cap_label(cap: int) -> str:
    return f"Bonuses stop at +{cap}"


def rated_on(base: str) -> str:
    """The id by which a carried bonus names every rating that starts from one base."""
    return f"{base}-ratings"


class Build:
    def __init__(self, rules: Rules, picks: Sequence[Pick], overrides: Mapping[str, int] | None = None) -> None:
        self.rules, self.overrides = rules, overrides or {}
        self.extras: Mapping[str, Term] = {}  # By derived value. Set before any is worked out.
        self.omitted = 0  # In an excerpt, how many more lines the character has.
        # What belongings add to levels, ratings and values. Only `belongings.laden` fills these.
        self.lifts: dict[str, list[Term]] = {}
        self.to_ratings: dict[str, list[Term]] = {}
        self.to_values: dict[str, list[Term]] = {}
        self.held: dict[str, list[Pick]] = {}
        for pick in picks:
            self.held.setdefault(pick.trait, []).append(pick)
        taken = {pick.id for pick in picks}
        for trait in rules.grants:
            if trait not in self.held:
                self.held[trait] = [bare_pick(trait, 0, f"free-{trait}" if trait in taken else trait)]
        self.scope = Scope(self)
        self._levels: dict[str, int] = {}
        self.grants: dict[str, FreeLevels | None] = {}
        self._values: dict[str, Figure] = {}
        self._ratings: dict[str, Number] = {}

    @property
    def laden(self) -> bool:
        return bool(self.lifts or self.to_ratings or self.to_values)

    @property
    def picks(self) -> list[Pick]:
        return [pick for lines in self.held.values() for pick in lines]

    def with_line(self, pick: Pick) -> "Build":
        """With this line put in by id."""
        lines = {line.id: line for line in self.picks}
        return Build(self.rules, list({**lines, pick.id: pick}.values()), self.overrides)

    def best(self, trait: str) -> Pick | None:
        """The highest line of an entry: the one that formulas mean, and that free levels go to."""
        lines = self.held.get(trait)
        return None if not lines else lines[0] if len(lines) == 1 else max(lines, key=lambda pick: pick.level)

    def bought(self, trait: str) -> int:
        best = self.best(trait)
        return best.level if best else 0

    def lacks(self, trait: str) -> bool:
        return bool(self.overrides) and without([trait]).keys() <= self.overrides.keys()

    def free_levels(self, trait: str) -> FreeLevels | None:
        if trait not in self.rules.grants or self.lacks(trait):
            return None
        if trait not in self.grants:
            self.grants[trait] = largest_grant(self.rules, trait, self.scope.run)
        return self.grants[trait]

    def grant(self, trait: str) -> Term | None:
        """The free levels that an entry's best line has room for."""
        if not (free := self.free_levels(trait)):
            return None
        count = free.total(self.bought(trait)) - self.bought(trait)
        return Term(free.name if count == free.levels else f"{free.name}, stopping at {free.top} in all", count)

    def free(self, pick: Pick) -> int:
        if pick.trait not in self.rules.grants or self.best(pick.trait) != pick:
            return 0
        grant = self.grant(pick.trait)
        return int(grant.value) if grant else 0

    def total(self, pick: Pick) -> int:
        if self.lifts and (lift := self.lift(pick)):
            return pick.level + self.free(pick) + int(sum(term.value for term in lift))
        return pick.level + self.free(pick)

    def lift(self, pick: Pick) -> list[Term]:
        """What belongings do to a line's level."""
        terms = self.lifts.get(pick.trait, [])
        level = pick.level + self.free(pick) + sum(term.value for term in terms)
        bounded = max(0, min(level, MAX_LEVEL))
        return [*terms, Term(f"Levels stop at {bounded}", bounded - level)] if terms and bounded != level else terms

    def level(self, trait: str) -> int:
        if trait not in self._levels:
            best = self.best(trait)
            self._levels[trait] = self.total(best) if best else 0
        return self._levels[trait]

    def option(self, pick: Pick | None, id: str) -> int | str:
        if not pick:
            return ""
        if id in pick.options:
            return pick.options[id]
        return next((option.default or "" for option in self.rules.entries[pick.trait].options if option.id == id), "")

    def base_line(self, pick: Pick) -> Pick | None:
        trait, subject = base_of(self.rules, pick)
        if trait not in self.rules.base_choices.get(pick.trait, ()):
            return None
        if not subject or not self.rules.entries[trait].subject:
            return self.best(trait)
        return next((line for line in self.held.get(trait, ()) if folded(line.subject) == folded(subject)), None)

    def value(self, id: str) -> Figure:
        if id not in self._values:
            value = self.rules.values[id]
            terms = self._terms(value.formula, self.scope)
            carried, overridden = self._carried_to(id) if self.laden else (), id in self.overrides
            self._add_bonuses(terms, self.rules.value_bonuses.get(id, ()), value.capped, () if overridden else carried)
            if id in self.extras:
                terms.append(self.extras[id])
            if overridden:
                terms.append(Term("Set by the GM", self.overrides[id] - sum(term.value for term in terms)))
                self._add_bonuses(terms, (), value.capped, carried)
            total = exact(sum(term.value for term in terms))
            self._values[id] = Figure(id, value.name, total, tuple(terms), value.unit, value.signed, value.summary)
        return self._values[id]

    def _carried_to(self, id: str) -> list[Term]:
        """An item that names a value itself counts for that, and not again through a skill."""
        named = self.to_values.get(id, [])
        own = {term.label for term in named}
        return [*named, *self._shares(lambda boosts: self._boosted(id, boosts), skip=own)]

    def _shares(self, number: Callable[[Boosts], Number], skip: Container[str] = ()) -> list[Term]:
        return [Term(*share) for share in shares(self.rules, self.to_ratings, number, skip)]

    def _boosted(self, id: str, boosts: Boosts) -> Number:
        """The part of a derived value that skills make. One with no formula of its own is a count, such as of uses."""
        text = self.rules.values[id].formula
        number = Scope(self, boosts=boosts).run(text)
        for source, bonus in self.rules.value_bonuses.get(id, ()) if not text.isdecimal() else ():
            line = self.best(source) or bare_pick(source, 0, source) if source else None
            scope = Scope(self, line, self.level(source), boosts)
            if bonus.add and (not source or scope.level > 0 or boosts.get(source, 0) > 0) and scope.run(bonus.when):
                number += scope.run(bonus.add)
        return number

    def line_values(self, pick: Pick, level: int, label: str) -> tuple[tuple[str, Figure], ...]:
        """A line's own derived numbers, each with its group."""
        found = []
        for value in self.rules.entries[pick.trait].values:
            carried = self._shares(partial(self._run, value.formula, pick, level))
            terms = (*self._terms(value.formula, Scope(self, pick, level)), *carried)
            total = exact(sum(term.value for term in terms))
            found.append((value.group, Figure(pick.trait, label, total, terms, summary=value.summary)))
        return tuple(found)

    def _run(self, text: str, pick: Pick, level: int, boosts: Boosts) -> Number:
        return Scope(self, pick, level, boosts).run(text)

    def _terms(self, text: str, scope: Scope) -> list[Term]:
        whole = formula(text)
        name = next(iter(whole.names), None)
        if name and text == f"rating.{name.id.replace('-', '_')}":
            # A rating under another name is explained as that rating.
            return next((list(rating.terms) for rating in self._ratings_of(name.id, None)), [])
        found = [(part, sign * scope.run(part)) for sign, part in whole.terms]
        return [Term(spoken(self.rules, part), value) for part, value in found if value]

    def _add_bonuses(
        self, terms: list[Term], bonuses: Iterable[Sourced], capped: bool, carried: Iterable[Term], raised: Number = 0
    ) -> None:
        """`raised` is how much of the cap is used already."""
        settings = []
        for source, bonus in bonuses:
            for line in self.held.get(source, ()) if source else (None,):
                scope = Scope(self, line, self.total(line)) if line else self.scope
                if (line and scope.level <= 0) or not scope.run(bonus.when):
                    continue
                label = bonus.name or (self.rules.entries[source].name if source else "The rules")
                if bonus.set is not None:
                    settings.append(Term(label, scope.run(bonus.set)))
                elif amount := scope.run(bonus.add or "0"):
                    terms.append(Term(label, amount))
                    raised += max(amount, 0)
        for term in carried:
            terms.append(term)
            raised += max(term.value, 0)
        cap = self.rules.game.bonus_cap
        if capped and cap is not None and raised > cap:
            terms.append(Term(cap_label(cap), cap - raised))
        for label, value in settings:
            terms.append(Term(f"{label} makes it {number_text(value)}", value - sum(term.value for term in terms)))

    def ratings(self, entry: Entry, pick: Pick | None, level: int) -> tuple[Figure, ...]:
        """The ratings that a line of this entry has, or would have, at a level that includes free levels."""
        scope = Scope(self, pick, level)
        found = []
        for base in self.rules.bases[entry.id]:
            if base.when != "1" and not scope.run(base.when):
                continue
            start = scope.run(base.formula)
            terms = [Term(base.name, start)] if start or base.formula != "0" else []
            if base.add_level and level:
                terms.append(Term(f"{entry.name} level", level))
            bonuses = self.rules.rating_bonuses.get(entry.id, ())
            if self.to_ratings:
                carried = self._carried(entry.id, base)
                self._add_bonuses(terms, bonuses, True, carried, self.cap_used(base, pick, level, carried))
            elif bonuses:
                self._add_bonuses(terms, bonuses, capped=True, carried=())
            if not level and self.lacks(entry.id):
                terms.append(Term("It has none", -sum(term.value for term in terms)))
            figure = Figure(base.id, base.name, exact(sum(term.value for term in terms)), tuple(terms))
            if base.alone:
                return (figure,)
            found.append(figure)
        return tuple(found)

    def _carried(self, trait: str, base: Basis) -> list[Term]:
        return [*self.to_ratings.get(trait, ()), *self.to_ratings.get(rated_on(base.id), ())]

    def cap_used(self, base: Basis, pick: Pick | None, level: int, carried: Sequence[Term]) -> Number:
        """A rating that starts from another shares its cap, and a level that it adds is one more bonus to that."""
        names = formula(base.formula).names
        under = [name.id for name in names if name.space == "rating"]
        if pick and Name("local", "base_rating") in names:
            under.append(base_of(self.rules, pick)[0])
        firsts = [(trait, bases[0]) for trait in under if (bases := self.rules.bases.get(trait))]
        inherited = sum(max(term.value, 0) for trait, first in firsts for term in self._carried(trait, first))
        cap = self.rules.game.bonus_cap
        if cap is None or not firsts or not (inherited or any(term.value > 0 for term in carried)):
            return 0
        return min(inherited, cap) + (level if base.add_level else 0)

    def _ratings_of(self, trait: str, line: Pick | None) -> tuple[Figure, ...]:
        line = line or self.best(trait)
        return self.ratings(self.rules.entries[trait], line, self.total(line) if line else 0)

    def rating(self, trait: str, line: Pick | None = None) -> Number:
        """The first rating of a line, by default the entry's best, whether or not it has any levels."""
        key = f"{trait}/{line.id}" if line else trait
        if key not in self._ratings:
            self._ratings[key] = next((rating.value for rating in self._ratings_of(trait, line)), 0)
        return self._ratings[key]
