"""What a weapon does when it lands: its gear's numbers or chart, for this wielder, distance and aim."""

import re
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from math import floor
from random import Random

from rules.engine.character.ratings import Build
from rules.engine.character.wording import number_text
from rules.engine.play_schemas.tables import Option, Weapons
from rules.engine.ruleset.gear import Item
from rules.engine.table.charts import Finding
from rules.engine.table.tables_in_use import Tabletop


def damage(
    top: Tabletop,
    build: Build,
    weapons: Weapons,
    item: Item,
    random: Random,
    numbers: Mapping[str, int],
    options: Sequence[Option] = (),
) -> Iterator[Finding]:
    for name, faces in item.chart.items():
        face = random.randint(1, len(faces))
        title = item.name if len(item.chart) == 1 else f"{item.name}: {name}"
        yield Finding(title, faces[face - 1], f"Rolled {face}. {item.summary}")
    falls, how = top.handling(item).falls, []
    usual, others = list[str](), list[str]()
    for head in (head for head in (*weapons.shows, *weapons.alternatives) if head in item.numbers):
        written, name = str(item.numbers[head]), weapons.alternatives.get(head, head)
        results = others if head in weapons.alternatives else usual
        if (amount := _amount(top, build, written, random)) is None:
            results.append(f"{name}: {written}")
            continue
        steps = [written]
        if falls and (less := falls.less.get(name, 0) * (max(0, numbers[falls.by] - falls.beyond) // falls.each)):
            amount = max(0, amount - less)
            steps.append(f"less {less} for distance")
        for option in (option for option in options if name in option.times):
            amount = floor(amount * option.times[name] + Fraction(1, 2))
            steps.append(f"× {number_text(option.times[name])} ({option.name})")
        results.append(f"{amount} {name}")
        if steps != [str(amount)]:
            how.append(f"{name}: {', '.join(steps)}.")
    if dealt := " or ".join(filter(None, (" · ".join(usual), *others))):
        yield Finding(item.name, dealt, " ".join((*how, item.summary)))
    elif not item.chart:
        yield Finding(item.name, item.summary)


def _amount(top: Tabletop, build: Build, written: str, random: Random) -> int | None:
    """None for words that are neither a sum nor start with a die."""
    if die := re.match(r"1d([1-9]\d{0,2})\b", written):
        return random.randint(1, int(die[1]))
    return fixed_amount(top, build, written)


def fixed_amount(top: Tabletop, build: Build, written: str) -> int | None:
    """What a sum such as "2 + ½ Str" comes to for this wielder. None for other words."""
    formulas = [part if part.isdecimal() else top.tables.reads.get(part) for part in written.split(" + ")]
    return None if None in formulas else int(sum(build.scope.run(text) for text in formulas if text))
