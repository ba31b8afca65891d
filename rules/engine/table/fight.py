"""What a character fights with: the weapons and armour carried, each weapon with its damage and its ratings."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.engine.character.belongings import Listed
from rules.engine.character.ratings import Figure
from rules.engine.character.wording import number_text
from rules.engine.errors import unknown
from rules.engine.fields import slug
from rules.engine.play_schemas import PLAY_FOLDER, Play
from rules.engine.play_schemas.printing import Attack, Fight
from rules.engine.ruleset.gear import Gear, Item, facts_line
from rules.engine.sheet.public import PublicSheet
from rules.engine.sheet.sheet import Sheet
from rules.engine.table.cheat_sheet import chart_in_words
from rules.engine.table.tables_in_use import Tabletop
from rules.engine.table.weapon_damage import fixed_amount


class Arm(NamedTuple):
    """A weapon, a blow or a piece of armour."""

    name: str
    ratings: list[tuple[str, str]]  # Each number, with what it comes from. An untrained one has no name.
    effect: str  # Its damage, or what it stops.
    note: str
    secret: bool = False


def arms_of(top: Tabletop, fight: Fight, sheet: Sheet | PublicSheet) -> list[Arm]:
    """The weapons carried, the attacks that need none, and then the armour."""
    weapons, armour = list[Arm](), list[Arm]()
    second_rows = top.play.money.starting.also if top.play.money else {}
    for held in sheet.inventory.items if sheet.inventory else ():
        if not (item := held.in_catalogue(top.gear)):
            continue
        if _is_among(item, fight.armour, top.gear):
            armour.append(Arm(held.label, [], _reworded(held, item) or _numbers(item), item.summary, held.secret))
        elif attack := next((each for each in fight.weapons if _is_among(item, each.gear, top.gear)), None):
            arm = _weapon(top, fight, sheet, attack, item)._replace(name=held.label, secret=held.secret)
            weapons.append(arm._replace(effect=own, note="") if (own := _reworded(held, item)) else arm)
            if second := top.gear.items.get(second_rows.get(item.id, "")):
                weapons.append(_weapon(top, fight, sheet, attack, second)._replace(secret=held.secret))
    return [*weapons, *_unarmed(top, fight, sheet), *armour]


def _unarmed(top: Tabletop, fight: Fight, sheet: Sheet | PublicSheet) -> Iterator[Arm]:
    for attack in fight.unarmed:
        if attack.name:
            yield Arm(attack.name, _ratings(sheet, attack), "", attack.note)
        items = (top.gear.items[id] for id in attack.gear if id in top.gear.items)
        yield from (_weapon(top, fight, sheet, attack, item) for item in items)


def _is_among(item: Item, ids: tuple[str, ...], gear: Gear) -> bool:
    return item.id in ids or any(group.name == item.group and group.id in ids for group in gear.groups)


def _reworded(held: Listed, item: Item) -> str:
    """Its own note, if that gives one of the catalogue's figures differently."""
    note = held.note.replace(facts_line(item.numbers.items()), "")
    figures = tuple(f"{name}:" for name in item.numbers)
    return " ".join(line for line in note.splitlines() if line.startswith(figures))


def _numbers(item: Item) -> str:
    return facts_line(item.numbers.items())


def _weapon(top: Tabletop, fight: Fight, sheet: Sheet | PublicSheet, attack: Attack, item: Item) -> Arm:
    name, note = item.name, attack.note or item.summary
    other = top.gear.items.get(fight.instead.get(item.id, ""))
    if other and other.module in sheet.rules.modules:
        item, note = other, f"{other.name}: {other.summary}"
    return Arm(name, _ratings(sheet, attack), _damage(top, sheet, item), note)


def _damage(top: Tabletop, sheet: Sheet | PublicSheet, item: Item) -> str:
    if item.chart:
        return f"d{len(next(iter(item.chart.values())))}: {chart_in_words(item)}"
    weapons = next((each for each in top.tables.weapons if _is_among(item, each.groups, top.gear)), None)
    if not weapons:
        return ""

    def said(head: str, name: str) -> str:
        amount = fixed_amount(top, sheet.shown, str(item.numbers[head]))
        return f"{name}: {item.numbers[head] if amount is None else amount}"

    usual = " · ".join(said(head, head) for head in weapons.shows if head in item.numbers)
    others = (said(head, name) for head, name in weapons.alternatives.items() if head in item.numbers)
    return " or ".join(filter(None, (usual, *others))) or _numbers(item)


def _ratings(sheet: Sheet | PublicSheet, attack: Attack) -> list[tuple[str, str]]:
    found = [(figure.text, name) for roll in attack.rolls for name, figure in _rolled(sheet, roll)]
    if not found and attack.untrained:
        return [(number_text(sheet.shown.scope.run(attack.untrained)), "")]
    return found


def _rolled(sheet: Sheet | PublicSheet, roll: str) -> list[tuple[str, Figure]]:
    """A value of the sheet, or else each line of an entry, best first. `entry/name` is one of the entry's values."""
    if roll in sheet.values:
        return [(sheet.values[roll].name, sheet.values[roll])]
    id, _, which = roll.partition("/")
    found = []
    for line in (line for line in sheet.lines if line.entry.id == id):
        own = zip(line.entry.values, line.values, strict=True)
        figures = [figure for value, (_, figure) in own if slug(value.name) == which] if which else line.ratings
        if figures:
            found.append((line.label, max(figures, key=lambda figure: figure.value)))
    return sorted(found, key=lambda each: -each[1].value)


def check_fight(play: Play, gear: Gear, names: frozenset[tuple[str, str]], home: str) -> None:
    if not (fight := play.printing and play.printing.fight):
        return
    attacks = (*fight.weapons, *fight.unarmed)
    values, entries = ({id for sort, id in names if sort == wanted} for wanted in ("value", "entry"))
    things = (*(id for each in attacks for id in each.gear), *fight.armour, *fight.instead, *fight.instead.values())
    for what, used, known in (
        ("item or group of gear", things, {*gear.items, *(group.id for group in gear.groups)}),
        ("value", fight.values, values),
        ("entry", [id for each in fight.abilities for id in (*each.entries, *each.without)], entries),
        ("entry or value", [roll.partition("/")[0] for each in attacks for roll in each.rolls], values | entries),
    ):
        for id in used:
            if id not in known:
                raise unknown(what, id, known, f"{home}/{PLAY_FOLDER}/printing.yaml", "fight")
