"""What a GM needs in order to rule on a revision. Every figure is the engine's."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _

from characters import sheets
from characters.models import ClaimedStep, Decision, Revision
from rules.engine import Charge, Problem, Sheet, State, Step, apply
from rules.engine.differences import differences
from rules.engine.identity import is_secret
from rules.engine.lines import facts
from rules.engine.sheet import PoolTotal
from rules.engine.tariffs import tariff_of
from rules.engine.words import joined
from rules.pinning import pinned


class Change(NamedTuple):
    charge: Charge
    pool: str
    levels: str
    facts: tuple[tuple[str, str], ...]  # Its options and base.
    secret: bool
    revised: bool  # It differs from the revision that a GM last returned.


@dataclass(frozen=True)
class Dossier:
    sheet: Sheet
    changes: list[Change]
    dropped: list[str]  # Lines that the revision last returned asked for, and this one does not.
    pools: list[tuple[PoolTotal, int | None]]  # With what each had left before; None at creation.
    inherited: list[Problem]  # Rules that a copy's history breaks here.
    claims: list[tuple[ClaimedStep, Step]]
    foreign: list[str]  # What a copy began with, and how the rules that priced its history differ from these.
    returned: list[Revision]
    newer: Revision | None
    rules_changed: bool


def dossier_of(revision: Revision) -> Dossier:
    character, sheet, step = revision.character, sheets.revision_sheet(revision), revision.priced
    revisions = list(character.revisions.select_related("decided_by").defer("before", "draft").order_by("number"))
    returned = _returned_before(revision, revisions)
    last = returned[-1].priced if returned else None
    asked, flagged = {charge.pick for charge in step.charges}, {problem.key for problem in sheet.problems}
    is_copy, waiting = revision.first and not sheet.creation, revision.decision == Decision.WAITING
    claims = [(claim, claim.priced) for claim in character.claims.all()] if is_copy else []
    return Dossier(
        sheet=sheet,
        changes=[_change(sheet, step, charge, last) for charge in step.charges],
        dropped=[charge.label for charge in last.charges if charge.pick and charge.pick not in asked] if last else [],
        pools=[(pool, sheet.before.purse(pool.id).left if sheet.before else None) for pool in sheet.pools],
        inherited=[problem for problem in sheet.standing if problem.key not in flagged] if is_copy else [],
        claims=claims,
        foreign=_foreign(sheet, claims),
        returned=returned,
        newer=revisions[-1] if revisions[-1].number > revision.number else None,
        rules_changed=waiting and revision.rules_id != character.campaign.rules_id,
    )


def _foreign(sheet: Sheet, claims: Sequence[tuple[ClaimedStep, Step]]) -> list[str]:
    if not claims:
        return []
    (opening, step), found = claims[0], []
    rules = pinned(opening.rules_id)
    began = apply(rules, State(), step)
    pools = joined(f"{began.purse(id).received} {pool.name}" for id, pool in rules.pools.items())
    words = {"pools": pools, "awarded": sum(step.awarded for _claim, step in claims)}
    found.append(_("This copy began with %(pools)s points, and claims awards of %(awarded)s in all.") % words)
    for rules_id in dict.fromkeys(claim.rules_id for claim, _step in claims if claim.rules_id != sheet.rules.hash):
        how = "; ".join(differences(pinned(rules_id), sheet.rules)) or _("the entries differ")
        found.append(_("Its history was priced under other rules than this campaign’s (%(how)s).") % {"how": how})
    return found


def _returned_before(revision: Revision, revisions: Sequence[Revision]) -> list[Revision]:
    """Earlier tries at the same draft: those since the approval before it."""
    earlier = [other for other in revisions if other.number < revision.number]
    since = max((other.number for other in earlier if other.decision == Decision.APPROVED), default=0)
    return [other for other in earlier if other.number > since and other.decision == Decision.RETURNED]


def _change(sheet: Sheet, step: Step, charge: Charge, last: Step | None) -> Change:
    pool = sheet.rules.pools[charge.pool].name if charge.pool else ""
    pick = next((pick for pick in step.picks if pick.id == charge.pick), None)
    if pick is None:
        return Change(charge, pool, "", (), False, False)
    entry = sheet.rules.entries[pick.trait]
    if tariff_of(sheet.build, entry, pick).levelled:
        levels = str(charge.after) if sheet.creation else f"{charge.before} → {charge.after}"
    else:
        levels = _("Removed") if not charge.after else _("Changed") if charge.before else _("New")
    # The sheet's own pick carries today's mark of secrecy.
    secret = is_secret(sheet.rules, sheet.pick(pick.id) or pick)
    derived = {*entry.facts, *(uses.name for uses in entry.uses)}
    chosen = tuple(fact for fact in facts(sheet.build, pick, pick.level) if fact[0] not in derived)
    return Change(charge, pool, levels, chosen, secret, bool(last and pick not in last.picks))
