"""What the live sheet shows, ready for its templates."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from characters.models import Character
from play.dice.roller import roll_url, tabletop_of
from play.live.conditions import added_up, last_number, standing
from play.live.models import Mark
from rules.engine import Figure, Line, Sheet
from rules.engine.character.wording import number_text
from rules.engine.play_schemas.live import Effect, Track, find
from rules.engine.table.live.apply import effects_for, retries_for, tracks_shown
from rules.engine.table.live.condition import Condition
from rules.engine.table.live.counters import Counter, counters
from rules.engine.table.live.ratings import Now, with_terms
from rules.engine.table.rollables import condition_terms, rollables

RECENT = 12
STRIDE = 5  # The larger step, for numbers that run into the tens.


class Tally(NamedTuple):
    track: Track
    amount: int
    held: int
    band: str


class Shown(NamedTuple):
    figure: Figure  # As it stands now.
    was: str  # Empty while it is what the sheet says.
    link: str

    @property
    def text(self) -> str:
        return number_text(self.figure.value, self.figure.signed)


class Row(NamedTuple):
    name: str
    summary: str
    numbers: list[Shown]
    line: Line | None = None
    uses: Sequence[Counter] = ()


class InForce(NamedTuple):
    effect: Effect
    doses: int
    marks: int


def board(character: Character, sheet: Sheet, marks: list[Mark], whole_record: bool = False) -> dict[str, Any]:
    condition = added_up(character, sheet, marks)
    live, now, spendable = condition.live, Now(condition, sheet), counters(condition, sheet)
    tracks = tracks_shown(condition, sheet.rules)
    return {
        "condition": condition,
        "live": live,
        "stride": STRIDE,
        "tallies": [Tally(t, condition.amount(t.id), condition.held(t.id), condition.band(t)) for t in tracks],
        "penalty": number_text(condition.penalty),
        "knockout": live.knockout and (condition.felt(live.knockout.tracks), condition.number(live.knockout.at)),
        "death": (condition.felt(live.death.tracks), condition.number(live.death.at)),
        "rolls": [
            (roll, now.value(sheet.values[roll.value]), roll_url(character.id, roll.value, target=roll.target))
            for roll in condition.rolls
            if roll.value in sheet.values
        ],
        "shields": _shields(condition),
        "reserves": [counter for counter in spendable if counter.reserve],
        "retries": retries_for(condition, sheet),
        "effects": effects_for(condition, sheet),
        "in_force": _in_force(condition),
        "sections": _sections(character, sheet, now, spendable),
        "record": marks[::-1] if whole_record else marks[: -RECENT - 1 : -1],
        "older": 0 if whole_record else max(0, len(marks) - RECENT),
        "undoable": {mark.number for mark in standing(marks)},
        "seen": last_number(marks),
    }


def _shields(condition: Condition) -> list[tuple[str, int]]:
    """What comes off each hit, by track."""
    live, worn = condition.live, condition.armour.dampens if condition.armour else {}
    found = [(track.name, max(worn.get(track.id, 0), condition.number(track.dampened_by))) for track in live.tracks]
    if live.absorbs:
        found.append(("/".join(map(condition.track_name, live.absorbs.tracks)), condition.number(live.absorbs.at)))
    return [(name, amount) for name, amount in found if amount]


def _in_force(condition: Condition) -> list[InForce]:
    doses: dict[str, list[int]] = {}
    for effect, marks in condition.active:
        doses.setdefault(effect.id, []).append(marks)
    effects = ((find(condition.live.effects, id), marks) for id, marks in doses.items())
    return [InForce(effect, len(marks), sum(marks)) for effect, marks in effects if effect]


def _sections(
    character: Character, sheet: Sheet, now: Now, spendable: list[Counter]
) -> list[tuple[str, str, list[Row]]]:
    top = tabletop_of(sheet.rules)
    rolled = {each.of: each for each in rollables(sheet, top.tables)} if top else {}

    def link(of: str, on: str = "") -> str:
        return roll_url(character.id, of, on) if of in rolled else ""

    def shown(before: Figure, after: Figure, of: str, on: str = "") -> Shown:
        return Shown(after, before.text if before.value != after.value else "", link(of, on))

    def level(line: Line) -> Shown:
        """A level that is rolled as it stands shows the roll."""
        pick = line.pick.id
        if top and top.tables.levels.get(line.entry.kind) == 1:
            figure, terms = rolled[pick].figure, condition_terms(now, rolled[pick], top.tables)
            after = with_terms(figure, tuple(term for term in terms if term.value))
            return shown(figure, replace(after, name="", terms=after.terms if after != figure else ()), pick)
        return shown(Figure(pick, "", line.level, ()), Figure(pick, "", altered.get(pick, line).level, ()), pick)

    altered = {line.pick.id: line for line in now.sheet.lines}
    own = {id(figure): (line, group) for line in sheet.lines for group, figure in line.values}
    found = []
    for block in sheet.sections:
        rows = []
        for line in block.lines:
            if isinstance(line, Line):
                pick = line.pick.id
                numbers = [shown(r, now.rating(line, r), pick, r.name) for r in line.ratings]
                if line.levelled and not numbers and block.style == "tiles":
                    numbers = [level(line)]
                uses = [counter for counter in spendable if counter.pick == pick]
                rows.append(Row(line.label, line.entry.summary, numbers, altered.get(pick, line), uses))
        for figure in block.figures:
            if id(figure) in own:
                line, group = own[id(figure)]
                number = shown(figure, now.value(figure, group), line.pick.id)
            else:
                number = shown(figure, now.value(figure), figure.id)
            rows.append(Row(figure.name, figure.summary, [number]))
        found.append((block.title, block.style, rows))
    return found
