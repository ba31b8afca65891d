"""A character as it stood at some moment: after a ledger step (`s3`), as a revision had it (`r2`), or `now`."""

from django.utils.formats import date_format
from django.utils.timezone import localtime
from django.utils.translation import gettext as _

from characters import sheets
from characters.ledger import checkpoints
from characters.models import Character, Decision, Revision
from rules.engine import Sheet, State, Step, apply
from rules.engine.history.creation import net_creation
from rules.engine.sheet.diff import Comparison, compared
from rules.pinning import pinned


def title_of(kind: str) -> str:
    titles = {
        "opening": _("Creation"),
        "award": _("Award"),
        "advance": _("Advance"),
        "adjust": _("Adjustment"),
        "waive": _("Waiver"),
        "reprice": _("Rule change"),
        "reverse": _("Reversal"),
        "rework": _("Rework"),
    }
    return titles[kind]


def moments_of(character: Character) -> dict[str, str]:
    """Their names by key, newest first."""
    found = {"now": _("Now")}
    steps = character.ledger if character.approved else character.claims
    for position, kind, created in steps.order_by("-position").values_list("position", "kind", "created"):
        words = {"number": position, "what": title_of(kind), "date": date_format(localtime(created), "j M Y")}
        found[f"s{position}"] = _("Step %(number)s: %(what)s, %(date)s") % words
    for number, decision in character.revisions.order_by("-number").values_list("number", "decision"):
        words = {"number": number, "what": Decision(decision).label}
        found[f"r{number}"] = _("Revision %(number)s: %(what)s") % words
    return found


def sheet_as_of(character: Character, moment: str) -> Sheet:
    """`moment` is a key of `moments_of`."""
    if moment == "now":
        return sheets.sheet_in_force(character)
    if moment.startswith("r"):
        revision = character.revisions.get(number=moment[1:])
        return _reworked(revision)[1] if is_rework(revision) else sheets.revision_sheet(revision)
    steps = checkpoints.history_of(character)[: int(moment[1:])]
    return sheets.sheet_at(character, steps[-1].rules_id, sheets.stored(checkpoints.states_after(steps)[-1]))


def between(character: Character, old: str, new: str) -> list[Comparison]:
    """How it differs from one moment to another."""
    creations = (_creation_at(character, old), _creation_at(character, new))
    return compared(sheet_as_of(character, old), sheet_as_of(character, new), creations)


def _creation_at(character: Character, moment: str) -> Step:
    """The creation or the rework that it stood on then."""
    steps = checkpoints.history_of(character)
    if moment.startswith("r"):
        revision = character.revisions.get(number=moment[1:])
        return net_creation([*(step.priced for step in sheets.steps_before(revision, steps)), revision.priced])
    if moment.startswith("s"):
        steps = steps[: int(moment[1:])]
    elif not character.approved and not character.advancing:
        steps = []
    return net_creation([step.priced for step in steps] or [sheets.draft_sheet(character).step])


def moment_before(revision: Revision) -> str:
    """The moment that a revision builds on or replaces. Empty for a new character, which has none."""
    character = revision.character
    if revision.first and revision.before is None:
        return ""
    if character.approved and revision.decision == Decision.WAITING:
        return "now"
    steps = sheets.steps_before(revision, checkpoints.history_of(character))
    return f"s{len(steps)}" if steps else ""


def is_rework(revision: Revision) -> bool:
    return bool(revision.step.get("kind") == "rework")


def _reworked(revision: Revision) -> tuple[Sheet, Sheet]:
    """The sheet in force when a rework was decided, or now if it waits, and the one that would replace it."""
    character = revision.character
    steps = sheets.steps_before(revision, list(character.ledger.all()))
    before = checkpoints.states_after(steps)[-1]
    was, sheet = sheets.sheet_at(character, steps[-1].rules_id, sheets.stored(before)), sheets.revision_sheet(revision)
    if sheet.step.partial:
        return was, sheet
    after = apply(pinned(revision.rules_id), before, revision.priced)
    return was, sheets.sheet_at(character, revision.rules_id, sheets.stored(after))


def rework_changes(revision: Revision) -> tuple[State, list[Comparison]]:
    """The state that a rework replaces, and how it differs from that."""
    before, after = _reworked(revision)
    steps = [step.priced for step in sheets.steps_before(revision, list(revision.character.ledger.all()))]
    step = after.step if after.step.partial else revision.priced
    return before.state, compared(before, after, (net_creation(steps), net_creation([*steps, step])))
