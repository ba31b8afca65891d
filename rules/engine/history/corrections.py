"""A GM's changes to an approved character, as steps: a line set to a level, and points given or taken."""

import math
from collections.abc import Iterator, Sequence

from rules.engine.character.line_keys import identified, key_of, replaced
from rules.engine.character.picks import MAX_PICKS, Pick
from rules.engine.character.problems import Problem, added
from rules.engine.character.ratings import Build
from rules.engine.character.wording import joined, label_of
from rules.engine.formulas import Number
from rules.engine.history.creation import History
from rules.engine.history.refunds import paid_above
from rules.engine.points.ledger import Charge, PartStep, Step, apply
from rules.engine.points.linked_allowances import RETURNED, allowance, allowance_charges
from rules.engine.points.price_terms import tariff_of
from rules.engine.sheet.legality import unanswered
from rules.engine.sheet.pools import names_on
from rules.engine.sheet.propose import propose
from rules.engine.sheet.sheet import Sheet


class Impossible(Exception):
    """The correction cannot be made. The message is for the GM."""


def line_set(sheet: Sheet, history: History, pick: Pick, refund: bool = False, ending: str = "") -> Step:
    """Puts a line of an approved sheet, or of a linked one, at the pick's level. A pick with no id is a new line.

    Where that leaves room for fewer linked characters, `ending` goes first, and then the newest.
    """
    rules, whole, held = sheet.rules, sheet.whole, sheet.build.picks
    old = sheet.pick(pick.id)
    new = old.but(level=pick.level) if old else identified(rules, pick, {line.id for line in held})
    _check(sheet, held, old, new)
    was, pool = old.level if old else 0, rules.entries[new.trait].pool or ""
    back = paid_above(history, sheet.part.id if sheet.part else "", new) if refund else 0
    charge = Charge(
        label=label_of(rules, new),
        pool=pool,
        points=-back,
        pick=new.id,
        before=was,
        after=new.level,
        why="Refund of what was paid" if back else "No cost" if new.level > was else "No refund",
        undoes=bool(back),
    )
    step = Step(kind="adjust", picks=(new,), charges=(charge,))
    if not (sheet.part and sheet.kind):
        return flagged(whole, with_parts_following(whole, step, ending))
    returned: tuple[Charge, ...] = ()
    if back and sheet.kind.points == "owner":
        passed_on = Charge(label=RETURNED, pool=pool, points=back, undoes=True)
        step = step.but(charges=(charge, passed_on))
        returned = (Charge(label=f"For {sheet.name}", pool=pool, points=-back, undoes=True),)
    return flagged(whole, Step(kind="adjust", charges=returned, parts=(PartStep(part=sheet.part, step=step),)))


def _check(sheet: Sheet, held: Sequence[Pick], old: Pick | None, new: Pick) -> None:
    rules, entry, label = sheet.rules, sheet.rules.entries[new.trait], label_of(sheet.rules, new)
    build = Build(rules, replaced(held, [new]))
    tariff = tariff_of(build, entry, new)
    if not 0 <= new.level <= tariff.highest:
        raise Impossible(f"{label} runs from 0 to {tariff.highest}.")
    if new.level == (old.level if old else 0):
        raise Impossible(f"{label} is already at {new.level}, so nothing would change.")
    if old:
        return
    if not sheet.may_hold(entry.id):
        raise Impossible(f"{entry.name} belongs to the whole character, not to {sheet.name}.")
    if any(key_of(rules, line) == key_of(rules, new) for line in held):
        raise Impossible(f"{label} is on the sheet already. Adjust that line.")
    if len(sheet.state.picks) >= MAX_PICKS:
        raise Impossible(f"A character may have at most {MAX_PICKS} picks.")
    if missing := unanswered(build, entry, new, tariff):
        raise Impossible(f"{label} needs {joined(request for _, request in missing)}.")


def with_parts_following(whole: Sheet, step: Step, ending: str = "") -> Step:
    """A linked character ends with what brought it, and its allowance follows its owner's level."""
    rules, parts, dropped = whole.rules, [], []
    state = apply(rules, whole.state, step)
    after = Build(rules, state.picks, state.overrides)
    for kind in rules.parts.values():
        held = sorted((h.part for h in whole.state.parts if h.part.kind == kind.id), key=lambda p: p.id == ending)
        had, room = (math.floor(b.scope.run(kind.count)) if b.level(kind.through) else 0 for b in (whole.build, after))
        kept = held[:room] if room < had else held
        dropped += held[len(kept) :]
        charges = tuple(allowance_charges(rules, kind, *(allowance(rules, s, kind) for s in (whole.state, state))))
        parts += [PartStep(part=part, step=Step(kind="adjust", charges=charges)) for part in kept if charges]
    endings = (Charge(label=f"{part.name} is gone") for part in dropped)
    return step.but(parts=tuple(parts), dropped=tuple(p.id for p in dropped), charges=(*step.charges, *endings))


def points_given(sheet: Sheet, pool: str, points: Number) -> Step:
    """Negative points are taken, and may leave a debt wherever awards can pay it. A rework keeps either."""
    rules, awards = sheet.rules, sheet.rules.game.awards
    if pool not in rules.pools or not points:
        raise Impossible("Choose a pool, and a number of points other than 0.")
    name = names_on(sheet)[pool]
    label = f"{abs(points)} {name} {'given' if points > 0 else 'taken'}"
    charge = Charge(label=label, pool=pool, points=-points, undoes=points < 0, earned=True)
    step = Step(kind="adjust", charges=(charge,))
    payable = awards and awards.pool in (pool, *rules.pools[pool].draws_on)
    if points < 0 and not payable and apply(rules, sheet.state, step).purse(pool).left < 0:
        raise Impossible(
            f"{name} has only {sheet.left[pool]} left, and cannot go into debt, because awards do not go to that pool."
        )
    return step


def _broken(whole: Sheet) -> Iterator[tuple[str, Problem]]:
    for id, sheet in (("", whole), *whole.parts.items()):
        for problem in sheet.standing:
            if problem.is_error and problem.code != "overspent":
                yield id, problem


def flagged(whole: Sheet, step: Step) -> Step:
    """The step, marked with the rules that the character breaks because of it."""
    after, before = propose(whole.rules, apply(whole.rules, whole.state, step)), list(_broken(whole))
    keys = [f"{id}/{p.key}" for id, p in _broken(after) if added((old for was, old in before if was == id), [p])]
    return step.but(flags=tuple(keys))


def flags_on(whole: Sheet) -> list[str]:
    return [problem.message for problem in whole.flags]
