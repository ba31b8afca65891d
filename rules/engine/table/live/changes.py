"""What each change does to a condition. None can fail, so a record still adds up when an earlier change is undone."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from rules.engine.fields import Count, Id, Model
from rules.engine.play_schemas.live import find
from rules.engine.table.live.condition import Active, Condition, Status

Kind = Literal[
    "mark",  # `amount` on the track `what`, with no armour or dampening.
    "hit",  # `amounts` by track, before armour and dampening.
    "heal",  # `amount` off the track `what`.
    "rest",  # Natural healing: one off the track `what`.
    "convert",
    "tend",  # The conversion, for a character who is kept from bleeding to death.
    "pass",  # The roll that the track `what` calls for.
    "fail",
    "spend",  # `amount` of the counter `what`.
    "regain",
    "wear",  # The armour `what`, or none.
    "renew",  # A new piece of the armour that is worn.
    "take",  # The effect `what`.
    "fade",
    "begin",  # The span `what`.
    "clear",
]


class Change(Model):
    kind: Kind
    what: Annotated[str, Field(max_length=500)] = ""
    amount: Count = 1
    amounts: dict[Id, Count] = Field(default_factory=dict)
    penetration: Count = 0
    bare: bool = False  # The hit misses what is worn.
    absorbed: bool = False  # What the character absorbs of each hit has been taken off already.
    # The character's numbers at the time, so that a later advance does not reopen an old wound.
    numbers: dict[str, int] | None = None


def applied(condition: Condition, change: Change) -> Condition:
    if change.numbers is not None:
        condition = replace(condition, numbers=change.numbers)
    after = _STEPS[change.kind](condition, change)
    rolls = {roll.track.id for roll in after.rolls}
    drained = {each.id for each in after.live.reserves if each.emptied and after.number(each.id)}
    return replace(
        after,
        killed=after.status == Status.DEAD,
        failed=after.failed & rolls,
        survived=min(after.survived, after.open_wounds),
        due=after.due & rolls,
        emptied=after.emptied | {id for id in drained if not after.left(id)},
    )


def _plus(counts: Mapping[str, int], id: str, amount: int) -> dict[str, int]:
    return {**counts, id: counts.get(id, 0) + amount}


def _wounded(condition: Condition, amounts: Mapping[str, int], echo: bool = True) -> Condition:
    taken, tracks = dict(amounts), condition.live.tracks
    for track in tracks:
        if track.echoes and (amount := amounts.get(track.id, 0)):
            if echo:
                taken[track.echoes] = max(taken.get(track.echoes, 0), amount)
            else:
                condition = replace(condition, unechoed=_plus(condition.unechoed, track.id, amount))
    for track in tracks:
        if not (amount := taken.get(track.id, 0)):
            continue
        before = condition.amount(track.id)
        condition = replace(condition, marks=_plus(condition.marks, track.id, amount))
        if (check := track.check) and (passed := (before + amount) // check.every - before // check.every):
            condition = replace(condition, due=condition.due | {track.id})
            if (spill := find(tracks, check.spills or "")) and spill.echoes == track.id:
                # What spilled it is its echo already.
                condition = replace(condition, marks=_plus(condition.marks, spill.id, passed))
            elif spill and not spill.check:
                condition = _wounded(condition, {spill.id: passed})
    return condition


def _hit(condition: Condition, change: Change) -> Condition:
    live, worn, amounts = condition.live, None if change.bare else condition.armour, {}
    for track in live.tracks:
        armour = (worn.dampens.get(track.id, 0) if worn else 0) - (change.penetration if track.pierced else 0)
        amounts[track.id] = max(0, change.amounts.get(track.id, 0) - max(armour, condition.number(track.dampened_by)))
    if worn and worn.softens and (conversion := live.conversion):
        softened = min(amounts[conversion.into], condition.softens)
        amounts[conversion.into] -= softened
        amounts[conversion.source] += softened
        condition = replace(condition, softened=_plus(condition.softened, worn.id, softened))
    if live.absorbs and not change.absorbed:
        left = condition.number(live.absorbs.at)
        for id in live.absorbs.tracks:
            stopped = min(left, amounts[id])
            amounts[id], left = amounts[id] - stopped, left - stopped
    return _wounded(condition, amounts)


def _healed(condition: Condition, track: str, amount: int) -> Condition:
    amount = min(amount, condition.amount(track) - condition.held(track))
    own = min(amount, condition.marks.get(track, 0))
    marks = _plus(condition.marks, track, -own)
    unechoed = {id: min(count, marks.get(id, 0)) for id, count in condition.unechoed.items()}
    condition = replace(condition, marks=marks, unechoed=unechoed)
    for _ in range(amount - own):
        condition = _faded(condition, next(each.effect.id for each in condition.active if each.marks))
    return condition


def _faded(condition: Condition, id: str) -> Condition:
    """The oldest dose with marks loses one. With none left to lose, the oldest ends."""
    active = list(condition.active)
    if doses := [each for each in active if each.effect.id == id]:
        dose = next((each for each in doses if each.marks), doses[0])
        stays = dose.marks > 1 or (dose.marks and dose.effect.lingers)
        at = active.index(dose)
        active[at : at + 1] = [Active(dose.effect, dose.marks - 1)] if stays else []
    return replace(condition, active=tuple(active))


def _rest(condition: Condition, change: Change) -> Condition:
    """It goes with the span that gave it, if that is undone."""
    if not condition.healing:
        return condition
    return replace(_healed(condition, change.what, 1), healing=condition.healing - 1)


def _convert(condition: Condition, change: Change) -> Condition:
    if not (conversion := condition.live.conversion):
        return condition
    bled = condition.bleeding and change.kind != "tend"
    marks = _plus(condition.marks, conversion.into, condition.amount(conversion.source) // conversion.rate)
    marks[conversion.source] = 0
    condition = replace(condition, marks=marks, killed=condition.killed or bled, bled=condition.bled or bled)
    return replace(condition, survived=condition.open_wounds)


def _rolled(condition: Condition, change: Change) -> Condition:
    track = change.what
    if effect := condition.retry(track):
        condition = _faded(condition, effect.id)
    failed = condition.failed | {track} if change.kind == "fail" else condition.failed - {track}
    return replace(condition, due=condition.due - {track}, failed=failed)


def _spent(condition: Condition, id: str, amount: int) -> Condition:
    spent, reserve = _plus(condition.spent, id, amount), find(condition.live.reserves, id)
    if not (reserve and reserve.overfills):
        spent[id] = max(0, spent[id])
    if reserve:
        spent[id] = min(spent[id], condition.number(id))
    return replace(condition, spent=spent)


def _renew(condition: Condition, change: Change) -> Condition:
    return (
        replace(condition, softened={**condition.softened, condition.armour.id: 0}) if condition.armour else condition
    )


def _take(condition: Condition, change: Change) -> Condition:
    if not (effect := find(condition.live.effects, change.what)):
        return condition
    for id, amount in effect.spends.items():
        condition = _spent(condition, id, amount)
    for id, amount in effect.gives.items():
        condition = _spent(condition, id, -amount)
    for id in effect.refills:
        condition = _spent(condition, id, -condition.spent.get(id, 0))
    for id in effect.clears:
        condition = _healed(condition, id, condition.amount(id))
    condition = _wounded(condition, effect.marks, echo=False)
    if not effect.lasts:
        return condition
    drugs, nth = condition.live.drugs, 1 + sum(each.effect.id == effect.id for each in condition.active)
    marks = effect.dose + condition.number(drugs.extra) if drugs and effect.dose and not nth % effect.every else 0
    return replace(condition, active=(*condition.active, Active(effect, marks)))


def _begin(condition: Condition, change: Change) -> Condition:
    live = condition.live
    if not (spans := live.begun_with(change.what)):
        return condition
    begun = {span.id for span in spans}
    refilled = {reserve.id for reserve in live.reserves if reserve.span in begun}
    spent = {id: n for id, n in condition.spent.items() if id not in refilled and id.partition("/")[0] not in begun}
    active = tuple(each for each in condition.active if each.marks or each.effect.until not in begun)
    condition = replace(condition, spent=spent, emptied=condition.emptied - refilled)
    condition = replace(condition, active=() if any(span.sobers for span in spans) else active)
    for span in spans:
        for id, amount in span.mends.items():
            condition = _healed(condition, id, amount)
        condition = _wounded(condition, {track: condition.number(number) for track, number in span.marks.items()})
    if heals := [condition.number(span.heals) for span in spans if span.heals]:
        hurt = sum(condition.amount(track.id) for track in live.tracks if not track.stubborn)
        condition = replace(condition, healing=min(hurt, sum(heals)))
    return condition


_STEPS: dict[Kind, Callable[[Condition, Change], Condition]] = {
    "mark": lambda condition, change: _wounded(condition, {change.what: change.amount}),
    "hit": _hit,
    "heal": lambda condition, change: _healed(condition, change.what, change.amount),
    "rest": _rest,
    "convert": _convert,
    "tend": _convert,
    "pass": _rolled,
    "fail": _rolled,
    "spend": lambda condition, change: _spent(condition, change.what, change.amount),
    "regain": lambda condition, change: _spent(condition, change.what, -change.amount),
    "wear": lambda condition, change: replace(condition, armour=find(condition.live.armour, change.what)),
    "renew": _renew,
    "take": _take,
    "fade": lambda condition, change: _faded(condition, change.what),
    "begin": _begin,
    "clear": lambda condition, change: Condition(condition.live, condition.numbers, armour=condition.armour),
}
