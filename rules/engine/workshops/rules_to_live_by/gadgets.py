"""A blueprint's numbers, and what building, wear and repair do to a gadget's parts."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rules.engine.character.ratings import Term
from rules.engine.play_schemas.rules_to_live_by.gadgets import Gadgets


class Component(NamedTuple):
    type: str
    quality: int
    lasting: bool = False  # It never wears.


Components = tuple[Component, ...]


@dataclass(frozen=True)
class Blueprint:
    book: Gadgets
    parts: Mapping[str, int]  # By type.
    time_factor: int = 0  # Minutes.
    difficulty: int = 0

    @property
    def count(self) -> int:
        """This is also the target for drawing it up."""
        return sum(self.parts.values())

    @property
    def minutes(self) -> int:
        return self.count * self.book.minutes_per_part + self.time_factor

    @property
    def target(self) -> int:
        """For building it, and for replacing a part."""
        return self.count + self.difficulty

    @property
    def faults(self) -> list[str]:
        least = self.book.least_of_each
        found = [
            f"{part.plural}: every gadget needs at least {least}."
            for part in self.book.parts
            if self.parts.get(part.id, 0) < least
        ]
        return [*found, "The time factor leaves no time for building."] if self.count and self.minutes < 1 else found

    def lacking(self, components: Sequence[Component]) -> dict[str, int]:
        """By type, how many more working parts it needs. A spare stands in for a ruined part."""
        return dict(Counter(self.parts) - Counter(part.type for part in components if part.quality))


class Wear(NamedTuple):
    components: Components
    exploded: bool = False


def rating_terms(
    book: Gadgets,
    rating: int,
    cap: int | None,
    *,
    creating: bool,
    helpers: Sequence[int] = (),
    spent: Mapping[str, int] | None = None,
) -> list[Term]:
    """`helpers` are the collaborators' levels, and `spent` the Sanity by strain."""
    bonuses = [Term("Helpers", sum(helpers))]
    bonuses += [Term(s.name, (spent or {}).get(s.id, 0) // s.spend * s.bonus) for s in book.strains]
    over = 0 if cap is None else max(0, sum(term.value for term in bonuses) - cap)
    added = [Term("Creating", book.creating if creating else 0), *bonuses, Term(f"Bonuses stop at +{cap}", -over)]
    return [Term("Rating", rating), *(term for term in added if term.value)]


def worn(blueprint: Blueprint, components: Components, dice: Sequence[int], spectacular: bool = False) -> Wear:
    """The start of a period, with one die for each part. A broken gadget wears no further."""
    if blueprint.lacking(components):
        return Wear(components)
    after = tuple(_lowered(part, int(die > part.quality)) for part, die in zip(components, dice, strict=True))
    if not spectacular or _ruined(after) == _ruined(components):
        return Wear(after)
    after = tuple(_lowered(part, blueprint.book.spectacular.loss) for part in after)
    return Wear(after, 2 * _ruined(after) > len(after))


def repair_target(book: Gadgets, part: Component) -> int | None:
    """None for a part that is perfect or ruined."""
    return book.repair_target + part.quality if 0 < part.quality < book.best_quality else None


def repaired(components: Components, index: int) -> Components:
    return replaced(components, index, components[index].quality + 1, components[index].lasting)


def replaced(components: Components, index: int, quality: int, lasting: bool = False) -> Components:
    return (*components[:index], Component(components[index].type, quality, lasting), *components[index + 1 :])


def fumbled(components: Components, index: int) -> Components:
    """A replacement that fails costs the old part 1 Quality, and the new one too."""
    return replaced(components, index, max(0, components[index].quality - 1), components[index].lasting)


def salvaged(components: Components, carefully: bool) -> Components:
    return components if carefully else tuple(p._replace(quality=max(0, p.quality - 1)) for p in components)


def _lowered(part: Component, by: int) -> Component:
    return part if part.lasting else part._replace(quality=max(0, part.quality - by))


def _ruined(components: Components) -> int:
    return sum(not part.quality for part in components)
