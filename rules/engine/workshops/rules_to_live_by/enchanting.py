"""A magic item's castings, what they cost, and whether its maker can cast them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from rules.engine.character.picks import Pick
from rules.engine.character.ratings import Build
from rules.engine.character.wording import label_of
from rules.engine.play_schemas.money import ItemBonus
from rules.engine.play_schemas.rules_to_live_by.enchanting import Enchanting, Method, Seal
from rules.engine.points.price_terms import tariff_of


class Enchantment(NamedTuple):
    pick: Pick  # What goes in, at the level that the item has it.
    uses: int = 1
    mana: int = 0  # For each casting of a spell; 0 is the least that it can take.


@dataclass(frozen=True)
class MagicItem:
    enchantments: tuple[Enchantment, ...]
    seals: int = 0  # How many of the game's seals, from the first.
    guards: Mapping[str, int] = field(default_factory=dict)


class Casting(NamedTuple):
    label: str
    mana: int
    minutes: int
    points: int = 0
    challenge: tuple[int, int] | None = None  # The maker's rating, and the target.


@dataclass(frozen=True)
class Enchanted:
    castings: tuple[Casting, ...]
    effects: tuple[str, ...]
    lasts: str
    faults: tuple[str, ...]
    bonuses: tuple[ItemBonus, ...]  # Only what never runs out can stand on a sheet.

    @property
    def mana(self) -> int:
        return sum(casting.mana for casting in self.castings)

    @property
    def minutes(self) -> int:
        return sum(casting.minutes for casting in self.castings)

    @property
    def points(self) -> int:
        return sum(casting.points for casting in self.castings)


def reckon(book: Enchanting, build: Build, item: MagicItem, shown: Build | None = None) -> Enchanted:
    """`shown` is the maker with what it carries, which helps a roll and lifts no cap."""
    entries, seals = build.rules.entries, book.seals[: item.seals]
    unlimited = any(seal.unlimited for seal in seals)
    castings, effects, faults, bonuses = list[Casting](), list[str](), list[str](), list[ItemBonus]()
    for each in item.enchantments:
        entry = entries.get(each.pick.trait)
        if not entry or not (method := book.method_for(entry.kind)):
            faults.append(f"{entry.name if entry else each.pick.trait} cannot be put into an item.")
            continue
        each = each._replace(mana=each.mana or _least(book, build, each.pick))
        mana = _mana(build, method, each)
        castings.append(Casting(_effect(build, method, each, False), mana, mana * book.minutes_per_mana))
        effects.append(_effect(build, method, each, unlimited))
        faults += _faults(book, build, method, each)
        if unlimited and method.style == "lends" and not entry.subject:
            bonuses.append(ItemBonus(to=entry.id, add=each.pick.level))
    for guard in book.guards:
        if level := item.guards.get(guard.id, 0):
            castings.append(Casting(f"{guard.name} {level}", level, guard.minutes))
            effects.append(f"{guard.name} {level}")
            faults += _beyond(build, guard.spell, f"{guard.name} {level}", level)
    for seal in seals:
        castings.append(_sealing(shown or build, seal, len(item.enchantments)))
        faults += _beyond(build, seal.spell, seal.name, 1)
    if not item.enchantments:
        faults.append("Choose at least one enchantment.")
    lasts = seals[-1].lasts if seals else book.lasts
    return Enchanted(tuple(castings), tuple(effects), lasts, tuple(faults), tuple(bonuses))


def on_offer(build: Build, method: Method) -> list[tuple[Pick, int]]:
    """What this maker can put in by this method, each with its highest level."""
    rules, skill = build.rules, build.level(method.spell)
    entries = [entry for entry in rules.entries.values() if entry.kind in method.kinds]
    if method.style == "curses":
        open_to_all = [Pick(trait=entry.id) for entry in entries if not (entry.unavailable or entry.hidden)]
        found = [(pick, skill if has_levels(build, pick) else min(skill, 1)) for pick in open_to_all]
    else:
        held = [pick for entry in entries for pick in build.held.get(entry.id, ())]
        found = [(pick, min(skill, build.total(pick))) for pick in held if has_levels(build, pick)]
    return [(pick, highest) for pick, highest in found if highest > 0]


def has_levels(build: Build, pick: Pick) -> bool:
    return tariff_of(build, build.rules.entries[pick.trait], pick).levelled


def _least(book: Enchanting, build: Build, pick: Pick) -> int:
    return int(build.rules.at(book.least_mana.get(pick.trait, "1"), pick.level))


def _mana(build: Build, method: Method, each: Enchantment) -> int:
    tariff = tariff_of(build, build.rules.entries[each.pick.trait], each.pick)
    if method.style == "curses" and not tariff.levelled:
        return int(tariff.flat)
    cost = each.uses * each.mana if method.style == "casts" else each.uses
    return int(build.rules.at(method.mana, each.pick.level, cost))


def _effect(build: Build, method: Method, each: Enchantment, unlimited: bool) -> str:
    label, level = label_of(build.rules, each.pick.but(alias="")), each.pick.level
    if method.style == "curses":
        return f"Curse: {label} {level}" if has_levels(build, each.pick) else f"Curse: {label}"
    what = f"Casts {label} {level} with {each.mana} MANA" if method.style == "casts" else f"{label} +{level}"
    return what if unlimited else f"{what}, {each.uses} {'use' if each.uses == 1 else 'uses'}"


def _sealing(build: Build, seal: Seal, count: int) -> Casting:
    challenge = (int(build.rating(seal.spell)), seal.target + count) if build.level(seal.spell) else None
    return Casting(seal.name, seal.mana * count, seal.minutes, seal.points * count, challenge)


def _beyond(build: Build, spell: str, what: str, level: int) -> Iterator[str]:
    if (held := build.level(spell)) < level:
        name = entry.name if (entry := build.rules.entries.get(spell)) else spell
        yield f"{what} needs {name} at {level}, and the maker {f'has it at {held}' if held else 'lacks it'}."


def _faults(book: Enchanting, build: Build, method: Method, each: Enchantment) -> Iterator[str]:
    pick, entry = each.pick, build.rules.entries[each.pick.trait]
    label, levelled = label_of(build.rules, pick.but(alias="")), has_levels(build, pick)
    yield from _beyond(
        build, method.spell, f"{label} {pick.level}" if levelled else label, pick.level if levelled else 1
    )
    if method.style == "curses":
        if entry.unavailable:
            yield f"{entry.name} is not in this game."
        if entry.subject and not (pick.subject or entry.subject_optional):
            yield f"{entry.name} needs a detail: {entry.subject.lower()}."
        return
    lines = [
        line
        for line in build.held.get(pick.trait, ())
        if (line.subject, line.based_on) == (pick.subject, pick.based_on)
    ]
    if not levelled:
        yield f"{label} has no levels, so it cannot be put into an item."
    elif (held := max(map(build.total, lines), default=0)) < pick.level:
        yield f"{label} {pick.level} is too high for the maker, who {f'has it at {held}' if held else 'lacks it'}."
    if method.style == "casts":
        if each.mana < (least := _least(book, build, pick)):
            yield f"{label} {pick.level} takes at least {least} MANA per casting."
        if (limit := book.most_mana.get(pick.trait)) and each.mana > (most := build.rules.at(limit, pick.level)):
            yield f"{label} {pick.level} takes at most {most} MANA per casting."
