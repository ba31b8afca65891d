"""The rules that tie a linked character to its owner and to what it started from."""

from collections.abc import Iterator

from rules.engine.problems import Mend, Problem
from rules.engine.schema import PartKind
from rules.engine.sheet import Sheet
from rules.engine.words import label_of


def terms_broken(owner: Sheet, sheet: Sheet, kind: PartKind, new: bool) -> Iterator[Problem]:
    yield from _unmirrored(owner, sheet, kind)
    if new:
        yield from _false_start(owner, sheet, kind)
    yield from _not_its_own(owner, sheet, kind)


def _unmirrored(owner: Sheet, sheet: Sheet, kind: PartKind) -> Iterator[Problem]:
    for trait in kind.mirrors:
        wanted, held, line = owner.build.bought(trait), sheet.build.bought(trait), sheet.build.best(trait)
        were = (owner.prior.bought(trait), sheet.prior.bought(trait)) if owner.prior and sheet.prior else None
        if wanted != held and were != (wanted, held):
            message = f"{owner.rules.entries[trait].name} must be {wanted}, as it is for {owner.name or 'its owner'}."
            id, gap = line.id if line else "", abs(wanted - held)
            yield Problem("needs", message, (trait,), id, f"mirror-{trait}", gap=gap, mends=(Mend(trait, wanted, id),))


def _false_start(owner: Sheet, sheet: Sheet, kind: PartKind) -> Iterator[Problem]:
    assert sheet.part
    for given in sheet.part.base:
        if (line := sheet.pick(given.id)) and (gap := given.level - line.level) > 0:
            message = f"{label_of(owner.rules, given)} comes with it, and cannot be lowered."
            mends = (Mend(given.trait, given.level, given.id),)
            yield Problem("level", message, (given.trait,), given.id, "given", gap=gap, mends=mends)
    for entry in owner.rules.required:
        own, owners = sheet.build.best(entry.id), owner.build.best(entry.id)
        if own and owners and own.options != owners.options:
            message = f"{entry.name} must be the same as for {owner.name or 'its owner'}."
            yield Problem("needs", message, (entry.id,), own.id, "required")
    if kind.template:
        template = sheet.part.template or "a creature of its player's choosing"
        message = f"It starts free as {template}, for the GM to confirm."
        yield Problem("ruling", message, rule="template", severity="warning")


def _not_its_own(owner: Sheet, sheet: Sheet, kind: PartKind) -> Iterator[Problem]:
    for pick in sheet.step.picks:
        entry = owner.rules.entries[pick.trait]
        if not sheet.may_hold(entry.id) and pick.level != (entry.default or 0):
            message = f"{entry.name} belongs to the whole character, not to one {kind.name.lower()}."
            leave = (Mend(entry.id, 0, pick.id),)
            yield Problem("unavailable", message, (entry.id,), pick.id, "part", gap=pick.level, mends=leave)
        for other in entry.excludes if pick.level and sheet.may_hold(entry.id) else ():
            if owner.build.bought(other) and not sheet.may_hold(other):
                message = f"{entry.name} cannot be held together with {owner.rules.entries[other].name}."
                yield Problem("excludes", message, (entry.id, other), pick.id, other, gap=pick.level)
