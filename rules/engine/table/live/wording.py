"""A change in words, for the record."""

from rules.engine.character.wording import number_text
from rules.engine.play_schemas.live import find
from rules.engine.sheet.sheet import Sheet
from rules.engine.table.live.changes import Change
from rules.engine.table.live.condition import Condition, Status
from rules.engine.table.live.counters import counters

STATUS_NEWS = {Status.UP: "awake", Status.OUT: "knocked out", Status.DEAD: "dead"}


def told(before: Condition, after: Condition, sheet: Sheet, change: Change) -> str:
    """What was done, and then what came of it: "Hit for 3 Red: Yellow +2, Red +1, knocked out"."""
    results = [
        f"{track.name} {number_text(difference, signed=True)}"
        for track in before.live.tracks
        if (difference := after.amount(track.id) - before.amount(track.id))
    ]
    was = {counter.id: counter.left for counter in counters(before, sheet)}
    if change.kind not in ("begin", "clear"):
        results += [
            f"{counter.name} {number_text(difference, signed=True)}"
            for counter in counters(after, sheet)
            if (difference := counter.left - was.get(counter.id, counter.left))
        ]
    if change.kind == "hit" and not results:
        results.append("nothing got through")
    if after.status != before.status:
        results.append("bled to death" if after.bled else STATUS_NEWS[after.status])
    return ": ".join(filter(None, (_deed(before, change), ", ".join(results))))


def _deed(condition: Condition, change: Change) -> str:
    live, what = condition.live, change.what
    named = find((*live.spans, *live.effects, *live.armour), what)
    name = named.name if named else ""
    amounts = " and ".join(f"{n} {condition.track_name(id)}" for id, n in change.amounts.items() if n)
    return {
        "hit": f"Hit for {amounts}",
        "rest": "Natural healing",
        "convert": "Converted",
        "tend": "Converted, with the bleeding stopped",
        "pass": f"Made the roll for {condition.track_name(what)}",
        "fail": f"Failed the roll for {condition.track_name(what)}",
        "wear": f"Put on {name}" if name else "Took off armour",
        "renew": "Replaced armour",
        "take": name,
        "fade": f"{name} wears off",
        "begin": name,
        "clear": "Cleared everything",
    }.get(change.kind, "")
