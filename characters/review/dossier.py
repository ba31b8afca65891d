"""What a GM is shown when reviewing a revision. Every figure comes from the engine."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import prefetch_related_objects
from django.utils.translation import gettext as _

from characters import sheets
from characters.models import ClaimedStep, Decision, Revision
from characters.review.comments import line_place
from characters.review.pool_sums import Sum, sums_of
from characters.review.rulings import Ruling, rulings_on
from rules.engine import Charge, Figure, Line, Sheet, Step
from rules.engine.catalogue.rules_diff import differences
from rules.engine.character.line_keys import is_secret
from rules.engine.character.picks import Pick
from rules.engine.character.ratings import Build
from rules.engine.character.wording import number_text
from rules.engine.points.price_terms import tariff_of
from rules.engine.sheet.lines import facts
from rules.engine.sheet.pools import names_on, shown_pools
from rules.engine.sheet.sheet import PoolTotal
from rules.pinning import pinned


class Change(NamedTuple):
    charge: Charge
    pool: str
    levels: str
    facts: tuple[tuple[str, str], ...]  # Its options and base, with what an advance changes them from.
    secret: bool
    revised: bool  # It differs from the revision that a GM last returned.
    given: int = 0  # The level that a linked character starts with.
    place: str = ""  # For a comment on it.
    rating: str = ""
    kind: str = ""  # The heading that it stands under, in a list of all the lines.


class Account(NamedTuple):
    """What a revision does to the character, or to one of its linked characters."""

    sheet: Sheet
    changes: list[Change]
    dropped: list[str]  # What the revision last returned asked for, and this one does not.
    pools: list[tuple[PoolTotal, int | None]]  # With what each had left before; None at creation.
    sums: list[Sum]
    rest: list[Change]  # The lines that it leaves as they are.
    grouped: bool  # `changes` has every line, by kind.

    @property
    def values(self) -> list[Figure]:
        values = self.sheet.rules.values
        return [each for each in self.sheet.values.values() if each.value or not values[each.id].hide_zero]


@dataclass(frozen=True)
class Dossier:
    sheet: Sheet
    own: Account
    parts: list[Account]
    untouched: list[Account]  # The linked characters that it leaves as they are.
    rulings: list[Ruling]
    claims: list[tuple[ClaimedStep, Step]]
    returned: list[Revision]
    earlier: Revision | None  # The try to compare it with: the last that was returned, or else the last withdrawn.
    newer: Revision | None
    rules_changed: bool
    decided: int  # How many revisions GMs have decided on, which tells one round of comments from the next.

    @property
    def blocked(self) -> bool:
        return any(ruling.blocks for ruling in self.rulings)


def dossier_of(revision: Revision) -> Dossier:
    character, sheet = revision.character, sheets.revision_sheet(revision)
    step = sheet.step if sheet.replaces else revision.priced
    revisions = list(character.revisions.select_related("decided_by").defer("before", "draft").order_by("number"))
    tries = _tries_before(revision, revisions)
    returned = [other for other in tries if other.decision == Decision.RETURNED]
    prefetch_related_objects(returned, "comments")
    last = returned[-1].priced if returned else None
    last_parts = {each.part.id: each.step for each in last.parts} if last else {}
    is_copy, waiting = revision.first and not sheet.creation, revision.decision == Decision.WAITING
    behind = waiting and revision.rules_id != character.present_rules_id
    touched = {each.part.id for each in step.parts}
    return Dossier(
        sheet=sheet,
        own=_account(sheet, step, last),
        parts=[_account(sheet.parts[each.part.id], each.step, last_parts.get(each.part.id)) for each in step.parts],
        untouched=[_account(part, Step(kind="advance"), None) for id, part in sheet.parts.items() if id not in touched],
        rulings=list(rulings_on(revision, sheet, character.viewed_by_gm)),
        claims=[(claim, claim.priced) for claim in character.claims.all()] if is_copy else [],
        returned=returned,
        earlier=(returned or tries)[-1] if tries else None,
        newer=revisions[-1] if revisions[-1].number > revision.number else None,
        rules_changed=behind and any(differences(sheet.rules, pinned(character.present_rules_id))),
        decided=sum(each.decision in (Decision.APPROVED, Decision.RETURNED) for each in revisions),
    )


def _account(sheet: Sheet, step: Step, last: Step | None) -> Account:
    dropped = []
    if last:
        lines, parts = {charge.pick for charge in step.charges}, {each.part.id for each in step.parts}
        dropped = [charge.label for charge in last.charges if charge.pick and charge.pick not in lines]
        dropped += [each.part.name for each in last.parts if each.part.id not in parts]
    pools = [] if sheet.kind and sheet.kind.points == "owner" else shown_pools(sheet)
    held, charged = {line.pick.id: line for line in sheet.lines}, {charge.pick for charge in step.charges}
    changes = [_change(sheet, step, charge, last, held.get(charge.pick)) for charge in step.charges]
    rest = [_unchanged(sheet, line) for id, line in held.items() if id not in charged]
    if step.afresh:
        changes, rest = changes + rest, []
    kinds = {kind.plural: number for number, kind in enumerate(sheet.rules.kinds.values())}
    for rows in (changes if step.afresh else [], rest):
        rows.sort(key=lambda row: kinds.get(row.kind, len(kinds)))
    return Account(
        sheet,
        changes,
        dropped,
        [(pool, was.purse(pool.id).left if (was := sheet.before or sheet.replaces) else None) for pool in pools],
        sums_of(sheet),
        rest,
        step.afresh,
    )


def _unchanged(sheet: Sheet, line: Line) -> Change:
    return Change(
        Charge(label=line.label),
        pool="",
        levels=str(line.level) if line.levelled else "✓",
        facts=tuple(_chosen(sheet.build, line.pick).items()),
        secret=line.secret,
        revised=False,
        place=line_place(sheet, line.pick),
        rating=_rating(line),
        kind=sheet.rules.kinds[line.entry.kind].plural,
    )


def _rating(line: Line | None) -> str:
    return " / ".join(number_text(each.value) for each in line.ratings) if line else ""


def _tries_before(revision: Revision, revisions: Sequence[Revision]) -> list[Revision]:
    """Earlier tries at the same draft: those since the approval before it."""
    earlier = [other for other in revisions if other.number < revision.number]
    since = max((other.number for other in earlier if other.decision == Decision.APPROVED), default=0)
    return [other for other in earlier if other.number > since]


def _change(sheet: Sheet, step: Step, charge: Charge, last: Step | None, line: Line | None) -> Change:
    pool = names_on(sheet).get(charge.pool, charge.pool)
    pick = next((pick for pick in step.picks if pick.id == charge.pick), None)
    if pick is None:
        return Change(charge, pool, "", (), False, False)
    entry = sheet.rules.entries[pick.trait]
    if line:  # The charge has the entry's name as it was then, before any corrected wording.
        charge = charge.model_copy(update={"label": line.label})
    if tariff_of(sheet.build, entry, pick).levelled:
        levels = str(charge.after) if step.afresh else f"{charge.before} → {charge.after}"
    else:
        levels = _("Removed") if not charge.after else _("Changed") if charge.before else _("New")
    # The sheet's own pick carries today's mark of secrecy.
    secret = is_secret(sheet.rules, sheet.pick(pick.id) or pick)
    chosen = _chosen(sheet.build, pick)
    held = sheet.before.picks if sheet.before else ()
    if sheet.prior and (old := next((each for each in held if each.id == pick.id and each.level), None)):
        was = _chosen(sheet.prior, old)
        pairs = {name: (was.get(name, "–"), chosen.get(name, "–")) for name in was | chosen}
        chosen = {name: now if then == now else f"{then} → {now}" for name, (then, now) in pairs.items()}
    revised = bool(last and pick not in last.picks)
    where = (line_place(sheet, pick), _rating(line), sheet.rules.kinds[entry.kind].plural)
    return Change(charge, pool, levels, tuple(chosen.items()), secret, revised, sheet.floors.get(pick.id, 0), *where)


def _chosen(build: Build, pick: Pick) -> dict[str, str]:
    entry = build.rules.entries[pick.trait]
    derived = {*entry.facts, *(uses.name for uses in entry.uses)}
    return {name: text for name, text in facts(build, pick, pick.level) if name not in derived}
