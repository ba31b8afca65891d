"""What a GM needs in order to rule on a revision. Every figure is the engine's."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from django.utils.translation import gettext as _

from characters import claimed, sheets
from characters.models import ClaimedStep, Decision, Revision
from characters.partners import unreturned_lines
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
    given: int = 0  # The level that a linked character starts with.


class Account(NamedTuple):
    """What a revision does to the character, or to one of its linked characters."""

    sheet: Sheet
    changes: list[Change]
    dropped: list[str]  # What the revision last returned asked for, and this one does not.
    pools: list[tuple[PoolTotal, int | None]]  # With what each had left before; None at creation.


@dataclass(frozen=True)
class Dossier:
    sheet: Sheet
    own: Account
    parts: list[Account]
    unreturned: list[Problem]  # Empty for anyone but a GM.
    inherited: list[Problem]  # Rules that a copy's history breaks here.
    claims: list[tuple[ClaimedStep, Step]]
    foreign: list[str]  # What a copy began with, and how the rules that priced its history differ from these.
    returned: list[Revision]
    newer: Revision | None
    rules_changed: bool


def needs_ruling(revision: Revision) -> bool:
    """Whether a GM must open a waiting revision before approving it. So does a rework, a copy or a successor."""
    character = revision.character
    if character.reworking or (revision.first and (character.checkpoint or hasattr(character, "succeeds"))):
        return True
    if character.claimed or revision.rules_id != character.present_rules_id:
        return True
    sheet = sheets.revision_sheet(revision)
    return bool(sheet.problems or unreturned_lines(character, sheet))


def dossier_of(revision: Revision) -> Dossier:
    character, sheet, step = revision.character, sheets.revision_sheet(revision), revision.priced
    revisions = list(character.revisions.select_related("decided_by").defer("before", "draft").order_by("number"))
    returned = _returned_before(revision, revisions)
    last = returned[-1].priced if returned else None
    last_parts = {each.part.id: each.step for each in last.parts} if last else {}
    is_copy, waiting = revision.first and not sheet.creation, revision.decision == Decision.WAITING
    claims = [(claim, claim.priced) for claim in character.claims.all()] if is_copy else []
    return Dossier(
        sheet=sheet,
        own=_account(sheet, step, last),
        parts=[_account(sheet.parts[each.part.id], each.step, last_parts.get(each.part.id)) for each in step.parts],
        unreturned=unreturned_lines(character, sheet) if waiting and character.viewed_by_gm else [],
        inherited=list(_inherited(sheet)) if is_copy else [],
        claims=claims,
        foreign=[
            *_foreign(sheet, claims),
            *claimed.unexplained(claims, sheet.rules),
            *claimed.brought(character, sheet),
        ],
        returned=returned,
        newer=revisions[-1] if revisions[-1].number > revision.number else None,
        rules_changed=waiting and revision.rules_id != character.present_rules_id,
    )


def _account(sheet: Sheet, step: Step, last: Step | None) -> Account:
    dropped = []
    if last:
        lines, parts = {charge.pick for charge in step.charges}, {each.part.id for each in step.parts}
        dropped = [charge.label for charge in last.charges if charge.pick and charge.pick not in lines]
        dropped += [each.part.name for each in last.parts if each.part.id not in parts]
    pools = [] if sheet.kind and sheet.kind.points == "owner" else sheet.pools
    return Account(
        sheet,
        [_change(sheet, step, charge, last) for charge in step.charges],
        dropped,
        [(pool, sheet.before.purse(pool.id).left if sheet.before else None) for pool in pools],
    )


def _inherited(sheet: Sheet) -> Iterator[Problem]:
    flagged = {problem.key for problem in sheet.problems}
    yield from (problem for problem in sheet.standing if problem.key not in flagged)
    for part in sheet.parts.values():
        # A base creature is exempt from the rules, so its lines are no fault of the copy's.
        given = {pick.id for pick in part.part.base} if part.part else set()
        for problem in _inherited(part) if part.settled else ():
            if problem.pick not in given and all(map(part.may_hold, problem.traits)):
                yield replace(problem, message=f"{part.name}: {problem.message}")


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
    return Change(
        charge, pool, levels, chosen, secret, bool(last and pick not in last.picks), sheet.floors.get(pick.id, 0)
    )
