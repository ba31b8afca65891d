"""Looking a result up in a chart, by dice or by a roll's margin."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import NamedTuple

from rules.engine.character.wording import number_text
from rules.engine.play_schemas.tables import Band, Chart
from rules.engine.table.tables_in_use import Tabletop


class Finding(NamedTuple):
    """Something that follows from a roll."""

    title: str
    result: str
    how: str = ""
    id: str = ""  # Of the chart's band.


def asked_by(chart: Chart) -> list[str]:
    return [id for id in (chart.plus, chart.minus, chart.repeats) if id]


def sides_of(top: Tabletop, chart: Chart) -> int:
    return max(1, int(top.scope.run(chart.sides)))


def band_of(chart: Chart, total: int) -> Band:
    total = total % chart.modulo if chart.modulo else total
    return next(band for band in chart.bands if band.up_to is None or total <= band.up_to)


def look_up(
    top: Tabletop, chart: Chart, random: Random, numbers: Mapping[str, int], shift: int = 0, margin: int = 0
) -> Iterator[Finding]:
    """`shift` moves each of this chart's rolls, and not those of a chart that it leads to."""
    for turn in range(1, 1 + (numbers[chart.repeats] if chart.repeats else 1)):
        faces = [random.randint(1, sides_of(top, chart)) for _ in range(chart.dice)]
        how = [f"Rolled {' + '.join(map(str, faces))}" if faces else f"Margin {margin}"]
        total = (sum(faces) if faces else margin) + shift
        if shift:
            how.append(f"modifier {number_text(shift, signed=True)}")
        for id, sign, word in ((chart.plus, 1, "plus"), (chart.minus, -1, "against")):
            if id:
                total += sign * numbers[id]
                how.append(f"{word} {numbers[id]} ({top.numbers[id].name.lower()})")
        band = band_of(chart, total)
        yield Finding(f"{chart.name} {turn}" if chart.repeats else chart.name, band.name, ", ".join(how), band.id)
        if band.then in top.charts:
            for _ in range(band.repeats):
                yield from look_up(top, top.charts[band.then or ""], random, numbers)
        if band.stop:
            return
