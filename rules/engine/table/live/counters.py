"""What a character can spend: the game's reserves, and the uses of its abilities."""

from typing import NamedTuple

from rules.engine.character.ratings import Scope
from rules.engine.play_schemas.live import Reserve
from rules.engine.sheet.sheet import Sheet
from rules.engine.table.live.condition import Condition


class Counter(NamedTuple):
    id: str  # A reserve's id, or "span/pick/number" for uses.
    name: str
    size: int
    left: int
    reserve: Reserve | None = None
    pick: str = ""
    per: str = ""  # For uses, such as "Yes/no questions per period".


def counters(condition: Condition, sheet: Sheet) -> list[Counter]:
    """Uses for each target or each body are no one number, and have no counter."""
    found = [
        Counter(reserve.id, reserve.name, condition.number(reserve.id), condition.left(reserve.id), reserve)
        for reserve in condition.live.reserves
        if condition.number(reserve.id) or (reserve.overfills and _has_entry(sheet, reserve.id))
    ]
    spans = {per: span.id for span in condition.live.spans for per in span.uses}
    for line in sheet.lines:
        for number, uses in enumerate(line.entry.uses):
            if uses.per in spans and (size := int(Scope(sheet.shown, line.pick, line.level).run(uses.count))) > 0:
                id = f"{spans[uses.per]}/{line.pick.id}/{number}"
                left = max(0, size - condition.spent.get(id, 0))
                found.append(Counter(id, line.label, size, left, None, line.pick.id, f"{uses.name} per {uses.per}"))
    return found


def _has_entry(sheet: Sheet, id: str) -> bool:
    return id in sheet.rules.entries and not sheet.rules.entries[id].unavailable
