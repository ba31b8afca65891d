"""Validates a new change to the live sheet, and adds up a record of them."""

from collections.abc import Iterable
from dataclasses import replace

from rules.engine.play_schemas.live import Effect, Live, Track, find
from rules.engine.ruleset.rules import Rules
from rules.engine.sheet.sheet import Sheet
from rules.engine.table.live.changes import Change, applied
from rules.engine.table.live.condition import Condition, Status
from rules.engine.table.live.counters import counters
from rules.engine.table.live.ratings import Now

MAX_ACTIVE = 50


class Impossible(Exception):
    """The change cannot be made. The message is for the user."""


def replay(live: Live, sheet: Sheet, changes: Iterable[Change] = ()) -> Condition:
    condition = _measured(Condition(live), sheet)
    numbers = condition.numbers
    for change in changes:
        condition = applied(condition if change.numbers is not None else _measured(condition, sheet), change)
    return _measured(condition, sheet) if condition.active or condition.armour else replace(condition, numbers=numbers)


def meant(condition: Condition, change: Change) -> Change:
    """A mark that is healed while natural healing is on offer is the one chosen, so the offer does not stay open."""
    chosen = change.kind == "heal" and change.amount == 1 and find(condition.healable, change.what)
    return change.but(kind="rest") if chosen else change


def stamped(condition: Condition, change: Change) -> Change:
    """The change as it is to be kept."""
    return change.but(numbers=dict(condition.numbers))


def make(condition: Condition, sheet: Sheet, change: Change) -> Condition:
    if reason := _objection(condition, sheet, change):
        raise Impossible(reason)
    return _measured(applied(condition, change), sheet)


def tracks_under(live: Live, rules: Rules) -> list[Track]:
    return [track for track in live.tracks if not track.module or track.module in rules.modules]


def tracks_shown(condition: Condition, rules: Rules) -> list[Track]:
    """The usual ones, and any other that is marked."""
    usual = [track for track in tracks_under(condition.live, rules) if not track.rare]
    return [track for track in condition.live.tracks if track in usual or condition.amount(track.id)]


def effects_for(condition: Condition, sheet: Sheet) -> list[Effect]:
    """Those whose reserves the character has, and that are not withheld from it."""
    held = {counter.id for counter in counters(condition, sheet)}
    allowed = (each for each in condition.live.effects if not any(map(condition.number, each.unless)))
    return [each for each in allowed if held >= {*each.spends, *each.gives, *each.refills}]


def retries_for(condition: Condition, sheet: Sheet) -> list[Effect]:
    """The ways to try a failed roll again, unless one has been paid for already."""
    if not condition.failed or any(each.effect.retry for each in condition.active):
        return []
    return [each for each in effects_for(condition, sheet) if each.retry]


def _measured(condition: Condition, sheet: Sheet) -> Condition:
    return replace(condition, numbers=Now(condition, sheet).numbers)


def _objection(condition: Condition, sheet: Sheet, change: Change) -> str:
    live, kind, what = condition.live, change.kind, change.what
    if condition.status == Status.DEAD and kind != "clear":
        return "This character is dead. If that is a mistake, undo the change that did it."
    if not change.amount:
        return "The amount must be 1 or more."
    match kind:
        case "mark" | "hit" | "heal" | "rest":
            return _about_tracks(condition, sheet, change)
        case "spend" | "regain":
            return _about_counter(condition, sheet, change)
        case "take":
            return _about_effect(condition, sheet, what)
        case "convert" | "tend" if not condition.convertible:
            return "There is nothing to convert."
        case "pass" | "fail" if all(roll.track.id != what for roll in condition.rolls):
            return "That roll is not needed now."
        case "wear" if what and not find(live.armour, what):
            return "This game has no such armour."
        case "renew" if not condition.armour:
            return "No armour is worn."
        case "fade" if all(each.effect.id != what for each in condition.active):
            return "That has worn off already."
        case "begin" if not find(live.spans, what):
            return "This game has no such period of play."
    return ""


def _about_tracks(condition: Condition, sheet: Sheet, change: Change) -> str:
    tracks = {track.id: track for track in tracks_under(condition.live, sheet.rules)}
    # What is marked can be healed, though its module has since been switched off.
    tracks |= {track.id: track for track in condition.live.tracks if condition.amount(track.id)}
    if any(id not in tracks for id in (change.amounts if change.kind == "hit" else [change.what])):
        return "This game has no such kind of damage."
    if change.kind == "hit":
        return "" if any(change.amounts.values()) else "Enter the damage that the hit does."
    track = tracks[change.what]
    if change.kind == "mark":
        return ""
    if change.kind == "rest" and (track.stubborn or not condition.healing):
        return "No natural healing is left for that."
    if not condition.amount(track.id):
        return f"There is no {track.name} to heal."
    if condition.amount(track.id) == condition.held(track.id):
        source = next(each.name for each in condition.live.tracks if each.echoes == track.id)
        return f"That {track.name} will not heal until the {source} does."
    return ""


def _about_counter(condition: Condition, sheet: Sheet, change: Change) -> str:
    if not (counter := next((each for each in counters(condition, sheet) if each.id == change.what), None)):
        return "This character does not have that to spend."
    if change.kind == "spend" and counter.reserve and condition.number(counter.reserve.kept_by):
        return f"This character never loses {counter.name}."
    if change.kind == "spend":
        return f"{counter.name}: only {counter.left} left." if change.amount > counter.left else ""
    full = counter.left >= counter.size and not (counter.reserve and counter.reserve.overfills)
    return f"{counter.name} is full already." if full else ""


def _about_effect(condition: Condition, sheet: Sheet, id: str) -> str:
    if not (effect := find(effects_for(condition, sheet), id)):
        return "This character cannot do that."
    if not effect.stacks and any(each.effect.id == id for each in condition.active):
        return f"{effect.name} is active already."
    if effect.lasts and len(condition.active) >= MAX_ACTIVE:
        return f"At most {MAX_ACTIVE} effects can be active. Let some wear off first."
    costs = (Change(kind="spend", what=reserve, amount=amount) for reserve, amount in effect.spends.items())
    return next(filter(None, (_about_counter(condition, sheet, cost) for cost in costs)), "")
