"""Submits a whole advance in one call, without the builder."""

from collections.abc import Sequence

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.ids import random_token
from accounts.models import User
from characters import sheets
from characters.builder import drafts
from characters.cast import assignment
from characters.locks import lock, require_in_play, see_present_rules
from characters.models import Character, Review, Revision
from characters.sheet import secret_lines
from rules.engine import Draft, Pick, Rules, Sheet, Unreadable
from rules.engine.character.line_keys import matched
from rules.engine.errors import unknown
from rules.pinning import pinned
from web.refusals import Refused, Stale


@transaction.atomic
def submit_draft(character: Character, by: User, reason: str = "") -> Revision:
    """Whatever the draft holds now. One that breaks a rule raises `Blocked`, with its problems."""
    _lock_for_sending(character)
    sheet = sheets.draft_sheet(character)
    if character.approved and sheet.step.empty:
        raise Stale(_("Nothing has changed since the last approval, so there is nothing to submit."))
    _require_legal(sheet)
    return assignment.hand_in(character, by, character.version, reason or character.reason)


@transaction.atomic
def advance(character: Character, by: User, picks: Sequence[Pick], reason: str, replace: bool = False) -> Revision:
    """Submits these picks and no others. Work that was never submitted gives way only to `replace`."""
    _lock_for_sending(character)
    if not character.approved:
        raise Refused(_("%(name)s has not been approved yet, so cannot advance.") % {"name": character})
    if character.reworking:
        raise Stale(_("%(name)s is being reworked. Finish or cancel that first.") % {"name": character})
    in_hand = _has_unsent_work(character)
    see_present_rules(character)
    if sheets.rules_are_behind(character):
        drafts.adopt_rules(character, _ticket(character))
    _require_known(pinned(sheets.draft_rules_id(character)), picks)
    secret_lines.remember(character, sheets.draft_sheet(character))
    picks = secret_lines.with_ids(character, sheets.advance_sheet(character, Draft()), picks)
    sheet = sheets.advance_sheet(character, Draft(picks=tuple(picks)))
    _require_legal(sheet)
    if sheet.step.empty:
        raise Stale(_("%(name)s has all of this already, so there is nothing to submit.") % {"name": character})
    if in_hand and not replace:
        raise Stale(_("The builder holds an advance that has not been submitted. Submit it, or ask to replace it."))
    # A mark made on the site would otherwise override the request's.
    asked = matched(sheet.rules, sheet.state.picks, [pick for pick in picks if pick.secret])
    character.secrets = character.secrets | {change.new.id: True for change in asked}
    draft = sheets.stored(Draft(picks=sheet.step.picks))
    drafts.record(character, _ticket(character), _("Took an advance sent through the API"), draft)
    character.reason = reason
    character.save(update_fields=["reason"])
    return submit_draft(character, by)


def _lock_for_sending(character: Character) -> None:
    owner = character.owner_id
    lock(character)
    if character.owner_id != owner:
        raise Stale(_("%(name)s has just been given to another player.") % {"name": character})
    require_in_play(character)
    if character.review == Review.WAITING:
        raise Stale(_("%(name)s is already waiting for a GM.") % {"name": character})


def _ticket(character: Character) -> drafts.Ticket:
    return drafts.Ticket(random_token(), character.version)


def _has_unsent_work(character: Character) -> bool:
    """A draft that is as a GM returned it is safe in its revision. One that was withdrawn is still being worked on."""
    if sheets.draft_sheet(character).step.empty:
        return False
    return character.review != Review.RETURNED or character.revisions.latest("number").draft != character.draft


def _require_legal(sheet: Sheet) -> None:
    if sheet.errors:
        raise drafts.Blocked(sheet, sheet.errors, None)


def _require_known(rules: Rules, picks: Sequence[Pick]) -> None:
    for number, pick in enumerate(picks):
        if pick.trait not in rules.entries:
            raise unknown("trait", pick.trait, rules.entries, f"picks[{number}].trait")
        if (base := pick.base_trait) and base not in rules.entries:
            raise unknown("trait", base, rules.entries, f"picks[{number}].based_on")
        if pick.locked:
            raise Unreadable(_("only an auction or a draw can lock a line"), f"picks[{number}].locked")
