"""What a GM is shown when reviewing a revision. Every figure comes from the engine."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _

from characters import sheets
from characters.models import ClaimedStep, Decision, Revision
from characters.review.pool_sums import Sum, sums_of
from characters.review.rulings import Ruling, rulings_on
from rules.engine import Charge, Sheet, Step
from rules.engine.catalogue.rules_diff import differences
from rules.engine.character.line_keys import is_secret
from rules.engine.character.picks import Pick
from rules.engine.character.ratings import Build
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


class Account(NamedTuple):
    """What a revision does to the character, or to one of its linked characters."""

    sheet: Sheet
    changes: list[Change]
    dropped: list[str]  # What the revision last returned asked for, and this one does not.
    pools: list[tuple[PoolTotal, int | None]]  # With what each had left before; None at creation.
    sums: list[Sum]


@dataclass(frozen=True)
class Dossier:
    sheet: Sheet
    own: Account
    parts: list[Account]
    rulings: list[Ruling]
    claims: list[tuple[ClaimedStep, Step]]
    returned: list[Revision]
    earlier: Revision | None  # The try to compare it with: the last that was returned, or else the last withdrawn.
    newer: Revision | None
    rules_changed: bool

    @property
    def blocked(self) -> bool:
        return any(ruling.blocks for ruling in self.rulings)


def dossier_of(revision: Revision) -> Dossier:
    character, sheet = revision.character, sheets.revision_sheet(revision)
    step = sheet.step if sheet.replaces else revision.priced
    revisions = list(character.revisions.select_related("decided_by").defer("before", "draft").order_by("number"))
    tries = _tries_before(revision, revisions)
    returned = [other for other in tries if other.decision == Decision.RETURNED]
    last = returned[-1].priced if returned else None
    last_parts = {each.part.id: each.step for each in last.parts} if last else {}
    is_copy, waiting = revision.first and not sheet.creation, revision.decision == Decision.WAITING
    behind = waiting and revision.rules_id != character.present_rules_id
    return Dossier(
        sheet=sheet,
        own=_account(sheet, step, last),
        parts=[_account(sheet.parts[each.part.id], each.step, last_parts.get(each.part.id)) for each in step.parts],
        rulings=list(rulings_on(revision, sheet, character.viewed_by_gm)),
        claims=[(claim, claim.priced) for claim in character.claims.all()] if is_copy else [],
        returned=returned,
        earlier=(returned or tries)[-1] if tries else None,
        newer=revisions[-1] if revisions[-1].number > revision.number else None,
        rules_changed=behind and any(differences(sheet.rules, pinned(character.present_rules_id))),
    )


def _account(sheet: Sheet, step: Step, last: Step | None) -> Account:
    dropped = []
    if last:
        lines, parts = {charge.pick for charge in step.charges}, {each.part.id for each in step.parts}
        dropped = [charge.label for charge in last.charges if charge.pick and charge.pick not in lines]
        dropped += [each.part.name for each in last.parts if each.part.id not in parts]
    pools = [] if sheet.kind and sheet.kind.points == "owner" else shown_pools(sheet)
    return Account(
        sheet,
        [_change(sheet, step, charge, last) for charge in step.charges],
        dropped,
        [(pool, was.purse(pool.id).left if (was := sheet.before or sheet.replaces) else None) for pool in pools],
        sums_of(sheet),
    )


def _tries_before(revision: Revision, revisions: Sequence[Revision]) -> list[Revision]:
    """Earlier tries at the same draft: those since the approval before it."""
    earlier = [other for other in revisions if other.number < revision.number]
    since = max((other.number for other in earlier if other.decision == Decision.APPROVED), default=0)
    return [other for other in earlier if other.number > since]


def _change(sheet: Sheet, step: Step, charge: Charge, last: Step | None) -> Change:
    pool = names_on(sheet).get(charge.pool, charge.pool)
    pick = next((pick for pick in step.picks if pick.id == charge.pick), None)
    if pick is None:
        return Change(charge, pool, "", (), False, False)
    entry = sheet.rules.entries[pick.trait]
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
    return Change(charge, pool, levels, tuple(chosen.items()), secret, revised, sheet.floors.get(pick.id, 0))


def _chosen(build: Build, pick: Pick) -> dict[str, str]:
    entry = build.rules.entries[pick.trait]
    derived = {*entry.facts, *(uses.name for uses in entry.uses)}
    return {name: text for name, text in facts(build, pick, pick.level) if name not in derived}
