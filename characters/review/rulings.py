"""What a GM must look at before approving a revision. The queue, the page, bulk approval and the API all ask here."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from campaigns.models import Campaign
from characters import hooks, sheets
from characters.gear.outfits import outfit_of, terms_of
from characters.models import Decision, Revision
from characters.review import imported_history
from characters.review.mutual_lines import holds_any, unreturned_lines
from characters.rule_changes import hidden_entries
from rules.engine import Problem, Sheet, State, apply
from rules.engine.catalogue.rules_diff import differences
from rules.engine.character.problems import added
from rules.engine.character.wording import joined, number_text
from rules.engine.formulas import Number
from rules.engine.play_schemas.money import StartingMoney
from rules.engine.sheet.pools import names_on
from rules.pinning import pinned


class Ruling(NamedTuple):
    text: str
    breach: str = ""  # Which rules it is against, if any.
    gms_only: bool = False  # It tells what other characters hold.
    blocks: bool = False  # Approval is refused until it is settled.

    def __str__(self) -> str:
        return f"{self.breach} {self.text}".strip()


Obstacles = Sequence[Mapping[str, list[str]]]  # What each receiver of `hooks.rulings_sought` said.


def needs_ruling(revision: Revision, terms: StartingMoney | None = None, obstacles: Obstacles | None = None) -> bool:
    """`terms` and `obstacles` save queries, for a list of one campaign's revisions."""
    return any(rulings_on(revision, sheets.revision_sheet(revision), for_gm=True, terms=terms, obstacles=obstacles))


def precheck(revision: Revision, sheet: Sheet) -> dict[str, Any] | None:
    """What a new revision's own sheet comes to. None where the answer depends on other characters."""
    if holds_any(sheet):
        return None
    terms = terms_of(revision.character.campaign) if revision.first and sheet.draft.gear else None
    ruled = any(_on_the_sheet(revision, sheet, terms)) or any(_on_its_past(revision, sheet))
    return {"ruled": ruled} | ({"purse": terms.purse} if terms else {})


def needing_rulings(campaign: Campaign, revisions: Sequence[Revision]) -> set[str]:
    """The ids of those that do, among waiting ones. Only one whose precheck is out of date is evaluated.

    Evaluating them all would make `queue` several times slower.
    """
    terms = terms_of(campaign) if any("purse" in (each.precheck or ()) for each in revisions) else None
    newcomers = [each.character_id for each in revisions if each.first]
    obstacles = list(hooks.rulings_sought(campaign, newcomers)) if newcomers else []
    found, unknown = set(), []
    for revision in revisions:
        character, checked = revision.character, revision.precheck
        character.campaign = campaign
        untouched = character.version == revision.version + 1 and revision.rules_id == character.present_rules_id
        if not (checked and untouched) or (terms and checked.get("purse", terms.purse) != terms.purse):
            unknown.append(revision.id)
        elif checked["ruled"] or any(_on_a_newcomer(revision, for_gm=True, obstacles=obstacles)):
            found.add(revision.id)
    for revision in Revision.objects.filter(id__in=unknown).select_related("character__succeeds"):
        revision.character.campaign = campaign
        terms = terms or (terms_of(campaign) if "gear" in revision.draft else None)
        if needs_ruling(revision, terms, obstacles):
            found.add(revision.id)
    return found


def rulings_on(
    revision: Revision,
    sheet: Sheet,
    for_gm: bool,
    terms: StartingMoney | None = None,
    obstacles: Obstacles | None = None,
) -> Iterator[Ruling]:
    """`sheet` is the revision's. Once it is decided, only what was true of the submission itself."""
    character, waiting = revision.character, revision.decision == Decision.WAITING
    yield from _on_the_sheet(revision, sheet, terms)
    if waiting and revision.rules_id != character.present_rules_id:
        yield from _under_present_rules(revision, sheet)
    if waiting and for_gm:
        yield from (Ruling(problem.message, gms_only=True) for problem in unreturned_lines(character, sheet))
    if waiting:
        yield from _on_a_newcomer(revision, for_gm, obstacles)
    yield from _on_its_past(revision, sheet)


def _on_the_sheet(revision: Revision, sheet: Sheet, terms: StartingMoney | None) -> Iterator[Ruling]:
    character, waiting = revision.character, revision.decision == Decision.WAITING
    if waiting and character.reworking:
        yield Ruling(_("A rework may change anything on the approved sheet. Check how the two differ."))
    for problem in _its_own(sheet):
        yield Ruling(problem.message, _("Against the rules:") if problem.is_error else "")
    if waiting and revision.first and sheet.draft.gear:
        outfit = outfit_of(character, sheet, terms)
        if outfit.problem:  # The starting money has changed since it was submitted.
            yield Ruling(f"{outfit.problem} {_('If you approve it, it keeps the gear and has no money left.')}")
        yield from map(Ruling, outfit.rulings)


def _on_a_newcomer(revision: Revision, for_gm: bool, obstacles: Obstacles | None) -> Iterator[Ruling]:
    character = revision.character
    if for_gm and revision.first:
        for said in hooks.rulings_sought(character.campaign, [character.id]) if obstacles is None else obstacles:
            yield from (Ruling(sentence, gms_only=True, blocks=True) for sentence in said.get(character.id, ()))
    if revision.first and hasattr(character, "succeeds"):
        yield Ruling(_("It is a successor. Approving it gives it its share of what its predecessor earned."))


def _on_its_past(revision: Revision, sheet: Sheet) -> Iterator[Ruling]:
    if revision.first and not sheet.creation:
        yield from map(Ruling, _history(revision, sheet))
        for problem in _inherited(sheet):
            yield Ruling(problem.message, _("Against this campaign’s rules:") if problem.is_error else "")
    yield from map(Ruling, imported_history.brought(revision.character, sheet))


def _its_own(sheet: Sheet) -> list[Problem]:
    """A flag was there before the submission."""
    return [problem for problem in sheet.problems if not problem.flag]


def _under_present_rules(revision: Revision, sent: Sheet) -> Iterator[Ruling]:
    """What a submission that was kept through a change of the rules would break, or cost, if it were sent today."""
    character = revision.character
    rules = hidden_entries.with_past(pinned(character.present_rules_id), character)
    today = sheets.draft_under(character, rules, character.checkpoint)
    for problem in added(sent.problems, _its_own(today)):
        yield Ruling(problem.message, _("Against the present rules:") if problem.is_error else "")
    if revision.first and not sent.creation:
        for problem in added(_inherited(sent), _inherited(today)):
            yield Ruling(problem.message, _("Against the present rules:") if problem.is_error else "")
    then, now = _prices(sent), _prices(today)
    for key, (label, _points) in (now | then).items():
        was, due = (side[key][1] if key in side else "0" for side in (then, now))
        if was != due:
            words = {"name": label, "then": was, "now": due}
            yield Ruling(_("%(name)s: %(then)s as submitted, but %(now)s under the present rules.") % words)


def price(points: Number) -> str:
    return _("gives %(points)s") % {"points": number_text(-points)} if points < 0 else number_text(points)


def _prices(whole: Sheet) -> dict[tuple[str, str, str], tuple[str, str]]:
    """The label and points of each charge, linked characters' included. A line is known by its id, not its name."""
    found = {}
    for part, sheet in {"": whole, **whole.parts}.items():
        for charge in (charge for charge in sheet.step.charges if charge.points):
            pool = names_on(sheet).get(charge.pool)
            label = f"{sheet.name}: {charge.label}" if part else charge.label
            key = (part, charge.pick or charge.label, charge.pool)
            found[key] = (f"{label} ({pool})" if pool else label), price(charge.points)
    return found


def _inherited(sheet: Sheet) -> Iterator[Problem]:
    """Rules that a copy's history breaks here."""
    flagged = {problem.key for problem in _its_own(sheet)}
    yield from (problem for problem in sheet.standing if problem.key not in flagged)
    for part in sheet.parts.values():
        # A base creature is exempt from the rules, so its lines are no fault of the copy's.
        given = {pick.id for pick in part.part.base} if part.part else set()
        for problem in _inherited(part) if part.settled else ():
            if problem.pick not in given and all(map(part.may_hold, problem.traits)):
                yield replace(problem, message=f"{part.name}: {problem.message}")


def _history(revision: Revision, sheet: Sheet) -> Iterator[str]:
    """What a copy began with, and how the rules that priced its history differ from these."""
    if not (claims := [(claim, claim.priced) for claim in revision.character.claims.all()]):
        return
    opening, step = claims[0]
    rules = pinned(opening.rules_id)
    began = apply(rules, State(), step)
    pools = joined(f"{began.purse(id).received} {pool.name}" for id, pool in rules.pools.items())
    words = {"pools": pools, "awarded": sum(step.awarded for _claim, step in claims)}
    yield _("This copy began with %(pools)s points, and claims awards of %(awarded)s in all.") % words
    for rules_id in dict.fromkeys(claim.rules_id for claim, _step in claims if claim.rules_id != sheet.rules.hash):
        changes = differences(pinned(rules_id), sheet.rules, wording=False)
        how = "; ".join(change.removesuffix(".") for change in changes) or _("the entries differ")
        yield _("Its history was priced under other rules than this campaign’s (%(how)s).") % {"how": how}
    yield from imported_history.unexplained(claims, sheet.rules)
