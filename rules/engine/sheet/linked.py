"""Linked characters. Each is priced and judged as a sheet of its own, inside its owner's step."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from rules.engine.character.free_levels import without
from rules.engine.character.line_keys import identified, key_of
from rules.engine.character.picks import Draft, Part, PartDraft, Pick
from rules.engine.character.problems import Mend, Problem, added
from rules.engine.character.ratings import Build
from rules.engine.character.ready_made import Template
from rules.engine.character.waivers import may_borrow
from rules.engine.character.wording import label_of, points_text
from rules.engine.points.ledger import Charge, PartState, PartStep, State, apply, by_pool
from rules.engine.points.linked_allowances import OWNER, allowance, allowance_charges
from rules.engine.points.prices import given_prices
from rules.engine.points.starting_points import starting_points
from rules.engine.ruleset.schema import PartKind
from rules.engine.sheet.public import extras_of
from rules.engine.sheet.sheet import Sheet
from rules.engine.sheet.steps import advance, opening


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


def room_for(owner: Sheet) -> list[PartKind]:
    """The kinds of which the character may have another."""
    held = Counter(part.part.kind for part in owner.parts.values() if part.part)
    kinds = owner.rules.parts.values()
    return [kind for kind in kinds if owner.build.bought(kind.through) and held[kind.id] < _most(owner.build, kind)]


def new_part(owner: Sheet, kind: PartKind, id: str, name: str, template: Template | None = None) -> PartDraft:
    rules, taken, base = owner.rules, set[str](), template.picks if template else ()
    further = [Pick(trait=trait) for trait in kind.comes_with if all(pick.trait != trait for pick in base)]
    given = tuple(identified(rules, pick, taken) for pick in (*base, *further))
    printed, build = template.overrides if template else {}, Build(rules, given)
    extras = {value: number - int(build.value(value).value) for value, number in printed.items()}
    source, lacks = (template.name, template.lacks) if template else ("", ())
    return unbuilt(owner, Part(id=id, kind=kind.id, name=name, template=source, base=given, extras=extras, lacks=lacks))


def unbuilt(owner: Sheet, part: Part) -> PartDraft:
    """A linked character before any choice is made, with what the rules oblige it to have."""
    rules, kind, picks = owner.rules, owner.rules.parts[part.kind], list(part.base)
    if kind.points == "fresh":
        obliged = [*kind.mirrors, *(entry.id for entry in rules.required)]
        picks += [pick for trait in obliged if (pick := owner.build.best(trait))]
        picks += [Pick(trait=entry.id, level=entry.start, id=entry.id) for entry in rules.on_offer if entry.start]
    picks = list({pick.id: pick for pick in reversed(picks)}.values())[::-1]
    return PartDraft(**dict(part), picks=tuple(picks))


def with_parts(owner: Sheet) -> Sheet:
    """The owner's sheet, with its linked characters in its step and what they cost it among its charges."""
    rules, before = owner.rules, owner.before or State()
    held = {each.part.id: each for each in before.parts}
    drafts = {draft.id: draft for draft in owner.draft.parts}
    sheets, steps, charges, lent = {}, [], list(owner.step.charges), 0
    for id in dict.fromkeys((*held, *drafts)):
        was, draft = held.get(id), drafts.get(id)
        sheet = _unfunded(owner, was, draft)
        assert sheet.part and sheet.kind
        if sheet.kind.points == "owner":
            paid = {pool: points for pool, points in by_pool(sheet.step.charges).items() if points}
        else:
            paid = _shortfall(sheet, before.lendable - lent) if may_borrow(sheet.kind, owner.waived) else {}
            lent += sum(paid.values())
            sheet.faults += _borrowing(sum(paid.values()))
        charges += [Charge(label=f"For {sheet.name}", pool=pool, points=points) for pool, points in paid.items()]
        credits = [Charge(label=OWNER, pool=pool, points=-points) for pool, points in paid.items()]
        sheets[id] = _charged(sheet, credits)
        if not was or was.part != sheet.part or not sheets[id].step.empty:
            steps.append(PartStep.model_construct(part=sheet.part, step=sheets[id].step))
    step = owner.step.but(charges=tuple(charges), parts=tuple(steps), lent=lent)
    whole = replace(owner, step=step, state=apply(rules, before, step), parts=sheets)
    counted = _too_many(owner.prior, before) if owner.prior else []
    whole.faults = [*owner.faults, *added(counted, _too_many(whole.build, whole.state))]
    for sheet in sheets.values():
        sheet.owner = whole
    return whole


def _unfunded(owner: Sheet, was: PartState | None, draft: PartDraft | None) -> Sheet:
    """Its sheet, before its owner has paid for anything."""
    rules, picks = owner.rules, Draft.model_construct(picks=draft.picks if draft else ())
    part = _declared(owner, was, draft)
    kind = rules.parts[part.kind]
    if was or (kind.points == "owner" and not owner.creation):
        # One that is new in an advance and spends its owner's points does so at its owner's prices.
        sheet = advance(rules, was.state if was else State(), picks, part.name)
        sheet = _charged(sheet, _allowances(owner, kind, since=owner.before) if was else [])
    elif kind.points == "fresh" and not part.base:
        sheet = opening(rules, picks, part.name)
    else:
        given = opening(rules, Draft.model_construct(picks=part.base), part.name, start=())
        start = starting_points(given.build) if kind.points == "fresh" else _allowances(owner, kind)
        named = {key_of(rules, pick) for pick in picks.picks} | {pick.id for pick in picks.picks}
        unsaid = [pick for pick in part.base if pick.id not in named and key_of(rules, pick) not in named]
        whole = picks.but(picks=(*unsaid, *picks.picks), overrides=without(part.lacks))
        sheet = opening(rules, whole, part.name, list(start))
        sheet = _with_charges(sheet, _over(given, sheet))
        sheet.forgiven = [problem for problem in given.standing if problem.code != "overspent"]
    sheet.part, sheet.build.extras = part, extras_of(part)
    sheet.faults = [*sheet.faults, *terms_broken(owner, sheet, kind, new=not was)]
    return sheet


def _declared(owner: Sheet, was: PartState | None, draft: PartDraft | None) -> Part:
    """Once approved, only its name can change."""
    if was:
        return was.part.but(name=draft.name) if draft and draft.name else was.part
    assert draft
    kind, taken = owner.rules.parts[draft.kind], set[str]()
    base = draft.base if kind.template else [pick for pick in draft.base if pick.trait in kind.comes_with]
    return Part.model_construct(
        id=draft.id,
        kind=kind.id,
        name=draft.name or kind.name,
        template=draft.template,
        base=tuple(identified(owner.rules, pick, taken) for pick in base),
        extras=draft.extras if kind.template else {},
        lacks=draft.lacks if kind.template else (),
    )


def _charged(sheet: Sheet, charges: Sequence[Charge]) -> Sheet:
    return _with_charges(sheet, [*sheet.step.charges, *charges]) if charges else sheet


def _with_charges(sheet: Sheet, charges: Sequence[Charge]) -> Sheet:
    step = sheet.step.but(charges=tuple(charges))
    return replace(sheet, step=step, state=apply(sheet.rules, sheet.before or State(), step))


def _allowances(owner: Sheet, kind: PartKind, since: State | None = None) -> list[Charge]:
    """What its owner's levels give it or, with `since`, give it more than they did."""
    if not kind.allowances or since is owner.state:
        return []
    had = allowance(owner.rules, since, kind) if since else Counter[str]()
    charges = allowance_charges(owner.rules, kind, had, allowance(owner.rules, owner.state, kind))
    return [charge for charge in charges if charge.points < 0]


def _over(given: Sheet, sheet: Sheet) -> list[Charge]:
    """Its charges, less what the lines that it was given would have cost."""
    levels, found = {pick.id: pick.level for pick in given.step.picks}, []
    worth = given_prices(sheet.build, given.step.picks)
    for charge in sheet.step.charges:
        if not (had := worth.get(charge.pick)):
            found.append(charge)
        elif (levels[charge.pick], had.points) != (charge.after, charge.points):
            why = f"{charge.points}, less the {had.points} that it came with"
            found.append(charge.but(points=charge.points - had.points, before=levels[charge.pick], why=why))
    return found


def _shortfall(sheet: Sheet, experience: int) -> dict[str, int]:
    """After its creation it may spend its owner's experience, but never its owner's starting points."""
    awards, short = sheet.rules.game.awards, sum(-left for left in sheet.left.values() if left < 0)
    if not awards or sheet.creation or not sheet.step.picks or min(short, experience) <= 0:
        return {}
    return {awards.pool: min(short, experience)}


def _borrowing(points: int) -> list[Problem]:
    message = f"It spends {points_text(points)} of its owner's experience, for the GM to confirm."
    return [Problem("ruling", message, rule="experience", severity="warning")] if points else []


def _most(owner: Build, kind: PartKind) -> int:
    return math.floor(owner.scope.run(kind.count))


def _too_many(owner: Build, state: State) -> list[Problem]:
    found = []
    for id, count in Counter(held.part.kind for held in state.parts).items():
        kind = owner.rules.parts[id]
        if (gap := count - _most(owner, kind)) > 0:
            through = owner.rules.entries[kind.through].name
            message = (
                f"{through} allows {count - gap} and there are {count}. Raise it, or remove one {kind.name.lower()}."
            )
            found.append(Problem("limit", message, (kind.through,), rule=f"parts/{id}", gap=gap))
    return found
