"""A GM's corrections to a character. Each needs a reason, is recorded in the ledger, and notifies the owner.

`seen` is the length of the ledger when the GM looked: a correction is never made to a sheet that has moved on.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from characters import sheets
from characters.corrections import rework
from characters.ledger import steps
from characters.locks import hold_everyone, lock, require_in_play
from characters.models import Character
from characters.review import approval
from characters.sheet import secret_lines
from rules.engine import Pick, Sheet, Step
from rules.engine.history import corrections, reversals
from rules.engine.history.creation import CREATIONS
from rules.pinning import pinned
from web.refusals import Refused, Stale


def begin(character: Character, seen: int, reason: str, approved: bool = True) -> None:
    lock(character)
    if seen != character.position:
        raise Stale(_("The ledger has changed since you looked, so nothing was changed. Check it and try again."))
    require_in_play(character)
    if not reason.strip():
        raise Refused(_("Give a reason. It is recorded in the ledger."))
    if character.npc:
        raise Refused(_("An NPC does not have to follow the rules and has no ledger. Change it in the builder."))
    if approved and not character.approved:
        raise Refused(_("%(name)s has not been approved yet, and can be changed freely.") % {"name": character})


@contextmanager
def refusing() -> Iterator[None]:
    try:
        yield
    except corrections.Impossible as impossible:
        raise Refused(str(impossible)) from None


def sheet_to_adjust(character: Character, trait: str, part: str = "") -> tuple[str, Sheet]:
    """The approved sheet and the id of its rules: its own, unless only the present ones offer this entry."""
    rules_id, whole = character.rules_id or "", sheets.sheet_in_force(character)
    if part and part not in whole.parts:
        raise Stale(_("That linked character is no longer on the sheet."))
    entry, present = whole.rules.entries.get(trait), pinned(character.present_rules_id).entries.get(trait)
    if not (entry or present):
        raise Refused(_("These rules have no entry called “%(trait)s”.") % {"trait": trait})
    held = trait in whole.parts.get(part, whole).build.held
    if present and not held and (not entry or (entry.unavailable and not present.unavailable)):
        rules_id = character.present_rules_id
        whole = sheets.sheet_at(character, rules_id, character.checkpoint or {})
    return rules_id, whole.parts.get(part, whole)


@transaction.atomic
def set_line(
    character: Character,
    by: User,
    seen: int,
    reason: str,
    pick: Pick,
    *,
    part: str = "",
    refund: bool = False,
    ending: str = "",
) -> Step:
    """Grants, removes or adjusts a line at no cost. `refund` returns what was paid for the levels lost."""
    begin(character, seen, reason)
    rules_id, sheet = sheet_to_adjust(character, pick.trait, part)
    secret_lines.remember(character, sheet)
    character.save(update_fields=["secrets", "line_names"])
    [pick] = secret_lines.with_ids(character, sheet, [pick])
    with refusing():
        step = corrections.line_set(sheet, sheets.priced_history(character) if refund else (), pick, refund, ending)
    _record(character, by, step, reason, _("A GM adjusted %(name)s."), rules_id)
    return step


@transaction.atomic
def give_points(character: Character, by: User, seen: int, reason: str, pool: str, points: int) -> None:
    """Negative points are taken."""
    begin(character, seen, reason)
    with refusing():
        step = corrections.points_given(sheets.sheet_in_force(character), pool, points)
    _record(character, by, step, reason, _("A GM adjusted the points of %(name)s."))


def reversal_of(character: Character, position: int) -> Step:
    """What reversing that step would write."""
    history = sheets.priced_history(character) if character.approved else ()
    with refusing():
        step = reversals.reversal(history, position)
    if character.reworking and history[position - 1][1].kind in CREATIONS:
        raise Refused(_("%(name)s is being reworked already.") % {"name": character})
    return step


@transaction.atomic
def reverse(character: Character, by: User, seen: int, reason: str, position: int) -> None:
    hold_everyone(character.campaign)  # What the step paid for may be in anyone's hands.
    begin(character, seen, reason)
    step = reversal_of(character, position)
    if character.ledger.get(position=position).kind in CREATIONS:
        rework.allow_rework(character, by, reason, step)
    else:
        _record(character, by, step, reason, _("A GM reversed a step in the ledger of %(name)s."))


@transaction.atomic
def allow_rework(character: Character, by: User, seen: int, reason: str) -> None:
    begin(character, seen, reason)
    rework.allow_rework(character, by, reason)


@transaction.atomic
def call_off_rework(character: Character, by: User, seen: int, reason: str) -> None:
    begin(character, seen, reason)
    rework.call_off(character, by, reason)


def _record(character: Character, by: User, step: Step, reason: str, news: str, rules_id: str = "") -> None:
    steps.append(character, by, rules_id or character.rules_id or "", step, reason)
    if step.dropped and character.advancing:
        parts = [part for part in character.draft.get("parts", ()) if part["id"] not in step.dropped]
        character.draft = {key: value for key, value in {**character.draft, "parts": parts}.items() if value}
        character.save(update_fields=["draft"])
    why = _("A GM has since changed the character, and this is no longer valid: %(reason)s") % {"reason": reason}
    approval.recheck(character, by, why)
    steps.tell_owner(character, by, news)
