"""The play tables in words, for the cheat sheet and for the labels of the roller."""

from collections.abc import Iterator, Mapping
from itertools import groupby

from rules.engine.character.wording import number_text
from rules.engine.play_schemas.printing import Table
from rules.engine.play_schemas.tables import Chart, Choice, Option, Weapons
from rules.engine.ruleset.gear import Item
from rules.engine.table.charts import sides_of
from rules.engine.table.tables_in_use import Tabletop


def cheat_sheet_tables(top: Tabletop) -> list[Table]:
    """Empty for a game that has written no cheat sheet."""
    if not (top.play.printing and top.play.printing.cheat_sheet):
        return []
    return [*rule_tables(top), *(_weapons(top, weapons) for weapons in top.weapons)]


def rule_tables(top: Tabletop) -> list[Table]:
    """Those written for the cheat sheet, then the roller's. A written one replaces the roller's of the same title."""
    written = [each for each in top.play.printing.cheat_sheet if top.has(each.module)] if top.play.printing else []
    titles = {table.title for table in written}
    rolled = (*(_choice(top, each) for each in top.choices), *(_chart(top, each) for each in top.charts.values()))
    return [*written, *(table for table in rolled if table.title not in titles)]


def effect(top: Tabletop, option: Option) -> str:
    """An option's numbers, in brief."""
    parts = []
    if option.add.removeprefix("-").isdecimal() and int(option.add):
        parts.append(number_text(int(option.add), signed=True))
    if option.target is not None:
        parts.append(" + ".join([f"target {option.target}", *_names(top, option.plus)]))
    if option.against:
        parts.append(f"target {number_text(option.against, signed=True)}")
    return ", ".join([*parts, *(f"{name} × {number_text(times)}" for name, times in option.times.items())])


def _names(top: Tabletop, ids: tuple[str, ...]) -> list[str]:
    return [top.numbers[id].name.lower() for id in ids]


def _sentences(*parts: str) -> str:
    return " ".join(f"{part[0].upper()}{part[1:]}".removesuffix(".") + "." for part in parts if part)


def _said(says: Mapping[str, str]) -> Iterator[str]:
    for event, text in says.items():
        told = text.replace("{margin}", "the margin").replace("{level}", "your level")
        yield f"{event.replace('-', ' ')}: {told}"


def _explained(top: Tabletop, option: Option) -> str:
    told = _sentences(effect(top, option), option.note, *_said(option.says))
    return told if option.note or option.says else told.removesuffix(".")


def _choice(top: Tabletop, choice: Choice) -> Table:
    rows = tuple((option.name, _explained(top, option)) for option in choice.options)
    lead = "Add to the target" if any(option.target for option in choice.options) else "The target is"
    plus = f"{lead}: {' + '.join(_names(top, choice.plus))}" if choice.plus else ""
    note = _sentences(plus, choice.note, *_said(choice.says))
    return Table(title=choice.name, module=choice.module, rows=rows, note=note)


def _chart(top: Tabletop, chart: Chart) -> Table:
    dice = f"{chart.dice}d{sides_of(top, chart)}" if chart.dice else "Margin"
    rows, low = [], chart.dice + (top.numbers[chart.plus].min if chart.plus else 0)
    most = chart.dice * sides_of(top, chart) if chart.dice and not chart.plus else None
    for band in chart.bands:
        rows.append((band.label or _span(low, most if band.up_to is None else band.up_to), band.name))
        low = (band.up_to or 0) + 1
    head = " + ".join([dice, *_names(top, (chart.plus,) if chart.plus else ())])
    return Table(title=chart.name, module=chart.module, heads=(head, "Result"), rows=tuple(rows), note=chart.note)


def _span(low: int, high: int | None) -> str:
    return f"{low} or more" if high is None else str(low) if low == high else f"{low}–{high}"


def _weapons(top: Tabletop, weapons: Weapons) -> Table:
    items = top.items(weapons)
    heads = [name for name in weapons.shows if any(name in item.numbers for item in items)]
    charted = any(item.chart for item in items)
    rows = []
    for item in items:
        faces, others = [chart_in_words(item)] if charted else [], weapons.alternatives.items()
        ways = [("or instead", {kind: item.numbers[name]}) for name, kind in others if name in item.numbers]
        for label, numbers in ((item.name, item.numbers), *ways):
            rows.append((label, *(str(numbers.get(name, "–")) for name in heads), *faces))
    general = [weapons.note] if weapons.note else [g.summary for g in top.gear.groups if g.id in weapons.groups]
    special = [f"{item.name}: {item.summary}" for item in items if item.id in top.tables.handling or _marked(item)]
    titles = ("", *heads, *(["Roll = result"] if charted else []))
    return Table(title=weapons.name, heads=titles, rows=tuple(rows), note=" ".join((*general, *special)))


def _marked(item: Item) -> bool:
    """Whether its chart has a mark that its summary explains."""
    return any(not face[-1:].isalnum() or not face[:1].isdecimal() for faces in item.chart.values() for face in faces)


def chart_in_words(item: Item) -> str:
    parts = []
    for name, faces in item.chart.items():
        runs = [(face, [roll for roll, _ in run]) for face, run in groupby(enumerate(faces, 1), lambda each: each[1])]
        results = ", ".join(f"{_span(rolls[0], rolls[-1])}={face}" for face, rolls in runs)
        parts.append(results if len(item.chart) == 1 else f"{name}: {results}.")
    return " ".join(parts)
