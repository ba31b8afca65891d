"""Money, items and lasting effects. Their bonuses change what a sheet shows, and never a price or a requirement."""

from collections.abc import Iterator
from typing import NamedTuple

from pydantic import BaseModel

from rules.engine.cache import cached_per_ruleset
from rules.engine.character.ratings import Build, Term, rated_on
from rules.engine.character.wording import number_text
from rules.engine.formulas import formula
from rules.engine.ruleset.gear import Gear, Item
from rules.engine.ruleset.rules import Rules


class CarriedBonus(BaseModel, frozen=True):
    to: str
    add: int


class Carried(BaseModel, frozen=True):
    """An item or a lasting effect."""

    name: str
    quantity: int = 1
    note: str = ""
    secret: bool = False
    bonuses: tuple[CarriedBonus, ...] = ()
    gear: str = ""  # Its id in the catalogue, if it came from there.


class Belongings(BaseModel, frozen=True):
    money: str = ""
    items: tuple[Carried, ...] = ()
    effects: tuple[Carried, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.money or self.items or self.effects)

    def public(self) -> "Belongings":
        """Without money, notes or anything secret."""
        items, effects = (
            tuple(each.model_copy(update={"note": ""}) for each in things if not each.secret)
            for things in (self.items, self.effects)
        )
        return Belongings(items=items, effects=effects)


NOTHING = Belongings()


class Listed(NamedTuple):
    """One row of a sheet's items or effects."""

    name: str
    quantity: int
    note: str
    secret: bool
    bonuses: tuple[str, ...]  # Such as "Dodge +1".
    gear: str = ""

    @property
    def label(self) -> str:
        return self.name if self.quantity == 1 else f"{self.name} ×{self.quantity:,}"

    def in_catalogue(self, gear: Gear) -> Item | None:
        """It must have come from there, and kept its name: a GM may have renamed it to hide what it is."""
        listed = gear.items.get(self.gear)
        return listed if listed and listed.name.casefold() == self.name.casefold() else None


class Inventory(NamedTuple):
    money: str
    items: list[Listed]
    effects: list[Listed]


def targets(rules: Rules) -> dict[str, str]:
    """The name of everything that a bonus may apply to, by id."""
    return dict(_targets(rules)[0])


@cached_per_ruleset(size=30_000)  # It reads every entry, and the Gear step asks for each item that has a bonus.
def _targets(rules: Rules) -> tuple[dict[str, str], frozenset[str]]:
    """Also the ids of those whose level changes, for want of a rating."""
    entries = [entry for entry in rules.on_offer if not entry.hidden]
    rated = {entry.id for entry in entries if any(not base.alone for base in rules.bases[entry.id])}
    bases = {base.id for id in rated for base in rules.bases[id]}
    common = [entry for entry in entries if rules.kinds[entry.kind].everyone]
    names = {entry.id: entry.name for entry in common}
    names |= {rated_on(entry.id): f"Ratings on {entry.name}" for entry in common if entry.id in bases}
    names |= {entry.id: entry.name for entry in entries if rules.bases[entry.id]}
    lifted = frozenset(id for id in names if id in rules.entries and id not in rated)
    for value in rules.values.values():
        read = formula(value.formula).names
        # One that is a rating under another name follows that rating, and one such as an income is the campaign's.
        alias = any(value.formula == f"rating.{name.id.replace('-', '_')}" for name in read)
        own = value.formula == "0" or any(name.space != "setting" for name in read)
        if own and not alias and value.id not in names:
            section = next(section.title for section in rules.sections if section.values == value.group)
            names[value.id] = f"{value.name} (only under {section})" if value.name in names.values() else value.name
    return names, lifted


def laden(build: Build, belongings: Belongings) -> Build:
    """The build whose numbers a sheet shows. It is never priced or judged."""
    if not (belongings.items or belongings.effects):
        return build
    names, lifted = _targets(build.rules)
    terms: dict[str, list[Term]] = {}
    for name, bonus in _bonuses(belongings):
        if bonus.add and bonus.to in names:
            terms.setdefault(bonus.to, []).append(Term(name, bonus.add))
    if not terms:
        return build
    found = Build(build.rules, build.picks, build.overrides)
    found.extras = build.extras
    for id, added in terms.items():
        is_value = id in build.rules.values and not build.rules.bases.get(id) and id not in lifted
        (found.lifts if id in lifted else found.to_values if is_value else found.to_ratings)[id] = added
    # Free levels are for what a character is, whatever it carries.
    found.grants = {trait: build.free_levels(trait) for trait in build.rules.grants}
    return found


def _bonuses(belongings: Belongings) -> Iterator[tuple[str, CarriedBonus]]:
    """A second copy of an item adds nothing, but a second wound does."""
    for name, bonuses in dict.fromkeys((item.name, item.bonuses) for item in belongings.items):
        yield from ((name, bonus) for bonus in bonuses)
    for effect in belongings.effects:
        yield from ((effect.name, bonus) for bonus in effect.bonuses)


def inventory(rules: Rules, belongings: Belongings) -> Inventory | None:
    """A bonus to something that these rules lack or hide does nothing, and is left out."""
    if not belongings:
        return None
    names = _targets(rules)[0]

    def listed(each: Carried) -> Listed:
        bonuses = (f"{names[b.to]} {number_text(b.add, signed=True)}" for b in each.bonuses if b.add and b.to in names)
        return Listed(each.name, each.quantity, each.note, each.secret, tuple(bonuses), each.gear)

    return Inventory(belongings.money, list(map(listed, belongings.items)), list(map(listed, belongings.effects)))
