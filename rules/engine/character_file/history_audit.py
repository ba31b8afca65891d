"""Where a claimed history differs from what a campaign's rules would have given.

It compares what each step does, and trusts none of its labels.
"""

from collections.abc import Iterator

from rules.engine.character.picks import Draft, Part, PartDraft, Pick
from rules.engine.character.problems import Problem
from rules.engine.character.waivers import waiver_name
from rules.engine.character.wording import joined, label_of, number_text
from rules.engine.character_file.history_excerpts import Excerpts
from rules.engine.formulas import Number
from rules.engine.history.creation import CREATIONS, History
from rules.engine.history.draft_merge import draft_of
from rules.engine.history.rework import Rework
from rules.engine.points.ledger import State, Step, apply, award
from rules.engine.ruleset.rules import Rules
from rules.engine.sheet.propose import propose


def findings(history: History, rules: Rules) -> Iterator[tuple[int, list[str]]]:
    """By position, for each step that these rules alone do not explain."""
    state, known, excerpts = State(), True, Excerpts(rules)
    for position, (own, step) in enumerate(history, 1):
        after = apply(own, state, step)
        was_known, known = known, _known(rules, after)
        if was_known and known:
            due, found = (
                _reworked(rules, history[: position - 1], state, after, step)
                if step.partial
                else _due(rules, state, step, excerpts)
            )
            found += _compared(rules, after, apply(rules, state, due), step.kind in (*CREATIONS, "advance", "award"))
            found += () if step.kind in (*CREATIONS, "advance") else _overpaid(rules, after, state)
            found += (text for part in _new_parts(state, after) for text in given_to(rules, part))
        else:
            found = ["It holds entries that this campaign lacks, so its prices cannot be checked."]
        if found:
            yield position, list(dict.fromkeys(found))
        state = after


def _known(rules: Rules, state: State) -> bool:
    parts = all(each.part.kind in rules.parts and _known(rules, each.state) for each in state.parts)
    base = (pick for each in state.parts for pick in each.part.base)
    return parts and {pick.trait for pick in (*state.picks, *base)} <= rules.entries.keys()


def _new_parts(before: State, after: State) -> list[Part]:
    had = {(each.part.id, each.part.kind, repr(each.part.base), repr(each.part.extras)) for each in before.parts}
    return [p for p in (each.part for each in after.parts) if (p.id, p.kind, repr(p.base), repr(p.extras)) not in had]


def given_to(rules: Rules, part: Part) -> Iterator[str]:
    """What a linked character is said to have started with, which nothing pays for."""
    lines = [_line(rules, pick) for pick in part.base]
    lines += [f"{rules.values[id].name} {add:+}" for id, add in part.extras.items() if add and id in rules.values]
    if lines:
        yield f"{part.name or part.id} starts with {joined(lines)}, at no cost."


def _line(rules: Rules, pick: Pick) -> str:
    return f"{label_of(rules, pick) if pick.trait in rules.entries else pick.trait} {pick.level}"


def _due(rules: Rules, state: State, step: Step, excerpts: Excerpts) -> tuple[Step, list[str]]:
    """What these rules would have written. A GM's correction follows from no rule, so nothing is due for it."""
    if step.kind == "award":
        gift = step.charges and all(charge.gift for charge in step.charges)
        return Step(kind="award") if gift or step.awarded <= 0 else award(rules, state, step.awarded), []
    if step.kind not in (*CREATIONS, "advance"):
        return Step(kind="adjust"), []

    def asked(own: Step) -> tuple[Pick, ...]:
        return tuple(pick for pick in own.picks if pick.trait in rules.entries and not pick.locked)

    held = {each.part.id for each in state.parts} if step.kind == "advance" else set()
    parts = tuple(
        PartDraft(**dict(each.part), picks=asked(each.step))
        for each in step.parts
        if each.part.id in held or each.part.kind in rules.parts
    )
    transfers = tuple(each for each in step.transfers if {each.source, each.target} <= rules.pools.keys())
    draft = Draft.model_construct(picks=asked(step), transfers=transfers, parts=parts, waived=state.waived)
    sheet = excerpts.counted(propose(rules, None if step.kind in CREATIONS else excerpts.of(state, draft), draft))
    found = [
        f"{charge.label} is claimed at {number_text(paid)}, and costs {number_text(charge.points)} here."
        for charge in sheet.step.charges
        if charge.pick and (paid := sum(c.points for c in step.charges if c.pick == charge.pick)) != charge.points
    ]
    # What a rework has earned is no part of its own sheet.
    found += [_finding(error) for error in sheet.errors if step.kind != "rework" or error.code != "overspent"]
    return sheet.step.but(kind=step.kind), found


def _finding(error: Problem) -> str:
    return error.message.removesuffix(error.advice).rstrip()


def _reworked(rules: Rules, history: History, state: State, after: State, step: Step) -> tuple[Step, list[str]]:
    draft = draft_of(after).but(transfers=step.transfers, since=len(history))
    sheet = Rework(rules, history, state).sheet(draft)
    return sheet.step, [*_overpaid(rules, after, sheet.state), *map(_finding, sheet.errors)]


def _overpaid(rules: Rules, claimed: State, due: State) -> Iterator[str]:
    """What a line is said to have cost is what a rework would return for it."""
    parts = {each.part.id: each.state for each in due.parts}
    for state, owed in ((claimed, due), *((each.state, parts.get(each.part.id, State())) for each in claimed.parts)):
        for pick in state.picks:
            if (by := state.paid.get(pick.id, 0) - owed.paid.get(pick.id, 0)) > 0:
                yield f"{label_of(rules, pick)} is said to have cost {number_text(by)} more."


def _compared(rules: Rules, claimed: State, due: State, priced: bool) -> Iterator[str]:
    tail = " than this campaign’s rules give" if priced else ""

    def gap(what: str, by: Number) -> str:
        return f"{number_text(max(by, -by))} {'more' if by > 0 else 'fewer'} {what}{tail}."

    for id in dict.fromkeys((*claimed.pools, *due.pools)):
        name = rules.pools[id].name if id in rules.pools else id
        if by := claimed.purse(id).balance - due.purse(id).balance:
            yield gap(f"{name} points", by)
        if (kept := claimed.earned.get(id, 0) - due.earned.get(id, 0)) > max(by, 0):
            yield gap(f"{name} points that a rework would keep", kept)
        if sum(claimed.purse(id).drawn.values()) > sum(due.purse(id).drawn.values()) and not by and not priced:
            yield f"The {name} pool draws more on another."
    if by := claimed.gained - due.gained:
        yield gap("points toward the next rate of experience", by)
    if (by := (claimed.gifted - claimed.lent) - (due.gifted - due.lent)) > 0:
        yield gap("points that linked characters may spend", by)
    had, has = ({pick.id: pick for pick in state.picks} for state in (due, claimed))
    for id, pick in (had | has).items():
        if id not in has:
            yield f"{_line(rules, pick)} is removed."
        elif id not in had:
            yield f"{_line(rules, pick)} is {'dealt in a lot' if pick.locked else 'given'}."
        elif pick is not had[id] and pick.but(secret=None) != had[id].but(secret=None):
            terms = "" if pick.but(level=0, secret=None) == had[id].but(level=0, secret=None) else ", with new details"
            yield f"{_line(rules, had[id])} becomes {_line(rules, pick)}{terms}."
    for rule in claimed.waived:
        if rule not in due.waived:
            yield f"Waived: {waiver_name(rules, rule) or rule}."
    for lot in claimed.lots:
        if lot not in due.lots:
            yield f"From an auction or draw, and kept by a rework: {lot_text(rules, lot.picks, lot.points)}"
    parts = {each.part.id: each for each in due.parts}
    for each in claimed.parts:
        was = parts.pop(each.part.id, None)
        if not was:
            yield f"{each.part.name} is added."
        for text in _compared(rules, each.state, was.state if was else State(), priced):
            yield f"{each.part.name}: {text}"
    yield from (f"{each.part.name} is removed." for each in parts.values())


def lot_text(rules: Rules, picks: tuple[Pick, ...], points: int) -> str:
    price = f"for {points} points" if points >= 0 else f"with {-points} points gained"
    return f"{joined([_line(rules, pick) for pick in picks] or ['nothing'])}, {price}."
