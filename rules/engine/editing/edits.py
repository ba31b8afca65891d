"""One edit to a draft: what it gives, whether it is refused, and the remedy if it is."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from rules.engine.character.line_keys import identified, replaced
from rules.engine.character.picks import MAX_PICKS, Draft, PartDraft, Pick
from rules.engine.character.problems import Mend, Problem, added
from rules.engine.character.wording import joined, label_of, points_text
from rules.engine.points.ledger import is_kept
from rules.engine.points.price_terms import tariff_of
from rules.engine.sheet.propose import propose
from rules.engine.sheet.sheet import Sheet
from rules.engine.sheet.steps import locked

# Lowering may leave something else in need, which is flagged. These it may not do.
NEVER_BY_LOWERING = frozenset({"level", "no-refund", "unavailable"})
MAX_ROUNDS = 8


@dataclass(frozen=True)
class Remedy:
    """Further changes that make the trouble go away. `price` is theirs alone."""

    picks: tuple[Pick, ...]
    price: int
    text: str


@dataclass(frozen=True)
class Outcome:
    sheet: Sheet  # As it would be after the edit, whether or not that is refused.
    refusals: tuple[Problem, ...]


def _with_ids(sheet: Sheet, picks: Sequence[Pick]) -> list[Pick]:
    taken = {pick.id for pick in sheet.build.picks}
    return [pick if pick.id else identified(sheet.rules, pick, taken) for pick in picks]


def edited(sheet: Sheet, picks: Sequence[Pick]) -> Sheet:
    """The sheet with these lines put in by id. A pick with no id is a new line."""
    rules = sheet.rules
    picks = _with_ids(sheet, picks)
    approved = {pick.id: pick for pick in sheet.prior.picks} if sheet.prior else {}
    lines = replaced(replaced(list(approved.values()), (sheet.state if sheet.creation else sheet.step).picks), picks)
    changed = [
        pick for pick in lines if pick != approved.get(pick.id) and (pick.id in approved or is_kept(rules, pick))
    ]
    changed = [pick for pick in changed if not pick.locked]
    if not (sheet.owner and sheet.part):
        return redrafted(sheet, sheet.draft.but(picks=tuple(changed)))
    part = PartDraft.model_construct(**dict(sheet.part), picks=tuple(changed))
    whole = redrafted(sheet.owner, sheet.owner.draft.with_part(part))
    return whole.parts[part.id]


def redrafted(sheet: Sheet, draft: Draft) -> Sheet:
    return sheet.redraft(draft) if sheet.redraft else propose(sheet.rules, sheet.before, draft, sheet.name)


def attempt(sheet: Sheet, picks: Sequence[Pick]) -> Outcome:
    """A purchase that breaks a rule is refused. Overspending, and lowering what something needs, are only flagged."""
    picks = _with_ids(sheet, picks)
    if fixed := [line for pick in picks for line in (sheet.pick(pick.id), pick) if line and line.locked]:
        return Outcome(sheet, (locked(sheet.rules, fixed[0]),))
    after = edited(sheet, picks)
    if len(after.draft.picks) > MAX_PICKS:
        return Outcome(after, (Problem("limit", f"A character may have at most {MAX_PICKS} picks."),))
    if after.exempt:
        return Outcome(after, tuple(_meaningless(after, picks)))
    # What a change does to a linked character is flagged there, to be mended there.
    if not (errors := [problem for problem in after.errors if problem.code != "overspent" and not problem.part]):
        return Outcome(after, ())
    errors = added(sheet.errors, errors)
    own = {pick.id for pick in picks}
    if all((old := sheet.pick(pick.id)) and pick.level < old.level for pick in picks):
        errors = [problem for problem in errors if problem.code in NEVER_BY_LOWERING and problem.pick in own]
    # An exclusion is found from both ends; the player needs to hear of it once.
    mine = {frozenset(problem.traits) for problem in errors if problem.code == "excludes" and problem.pick in own}
    errors = [p for p in errors if p.pick in own or p.code != "excludes" or frozenset(p.traits) not in mine]
    return Outcome(after, tuple(sorted(errors, key=lambda problem: problem.pick not in own)))


def _meaningless(sheet: Sheet, picks: Sequence[Pick]) -> Iterator[Problem]:
    """The little that even an exempt character may not have."""
    for pick in picks:
        highest = tariff_of(sheet.build, sheet.rules.entries[pick.trait], pick).highest
        if not 0 <= pick.level <= highest:
            yield Problem("level", f"{label_of(sheet.rules, pick)} runs from 0 to {highest}.", (pick.trait,), pick.id)
    yield from (p for p in sheet.standing if p.code == "duplicate" and any(pick.trait in p.traits for pick in picks))


def remedy(sheet: Sheet, problems: Iterable[Problem]) -> Remedy | None:
    """The changes that mend these problems of this sheet, with whatever those changes need in their turn."""
    open_problems, mended, changes = list(problems), sheet, dict[str, Pick]()
    keys = {problem.key for problem in open_problems}
    for _ in range(MAX_ROUNDS):
        if not open_problems:
            break
        if not all(problem.mends for problem in open_problems):
            return None
        picks = [_mending(mended, mend) for mend in open_problems[0].mends]
        changes.update((pick.id, pick) for pick in picks)
        mended = edited(mended, picks)
        fresh = added(sheet.errors, mended.errors)
        open_problems = [
            p for p in mended.problems if p.key in keys or (p in fresh and p.code != "overspent" and not p.part)
        ]
    changed = [pick for pick in changes.values() if pick.level != sheet.bought(pick.id)]
    if open_problems or not changed:
        return None
    price = int(mended.price - sheet.price)
    steps = joined(_in_words(sheet, pick) for pick in changed)
    cost = f" for {points_text(price)}" if price > 0 else f", gaining {points_text(-price)}" if price else ""
    return Remedy(tuple(changed), price, f"{steps[0].upper()}{steps[1:]}{cost}")


def _mending(sheet: Sheet, mend: Mend) -> Pick:
    line = sheet.pick(mend.pick) if mend.pick else sheet.build.best(mend.trait)
    return (line or _with_ids(sheet, [Pick(trait=mend.trait)])[0]).but(level=mend.level)


def _in_words(sheet: Sheet, pick: Pick) -> str:
    label, was = label_of(sheet.rules, pick), sheet.bought(pick.id)
    if pick.level and sheet.build.free_levels(pick.trait):  # The line shows its free levels as well.
        bought = f"{pick.level} bought level{'s' * (pick.level != 1)}"
        return f"{'raise' if pick.level > was else 'lower'} {label} to {bought}"
    if not pick.level:
        return f"remove {label}"
    if not was:
        return f"add {label} {pick.level}" if isinstance(sheet.rules.entries[pick.trait].cost, str) else f"add {label}"
    return f"{'raise' if pick.level > was else 'lower'} {label} to {pick.level}"
