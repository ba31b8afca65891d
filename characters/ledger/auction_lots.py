"""Applies the result of an auction or draw (a lot) to a character, or undoes it. The caller holds the lock.

A creation or a rework carries a lot in its draft. An approved character gets it as a step in its ledger.
"""

from django.utils.translation import gettext as _

from accounts.models import User
from characters import sheets
from characters.builder.drafts import with_lots
from characters.ledger import checkpoints, steps
from characters.models import Character, Decision
from characters.review import approval
from rules.engine import Rules
from rules.engine.character.picks import Lot
from rules.engine.history import auction_lots
from rules.pinning import pinned


def deal(character: Character, by: User, lot: Lot) -> Lot:
    """Gives the lot as it was dealt, which leaves out any line that the character had for good."""
    if not character.advancing and not _offers(pinned(sheets.draft_rules_id(character)), lot):
        character.draft_rules_id = character.present_rules_id
    if character.approved and character.rules_id:
        rules_id = character.rules_id if _offers(pinned(character.rules_id), lot) else character.present_rules_id
        sheet = sheets.sheet_at(character, rules_id, character.checkpoint or {})
        lot = auction_lots.without_held(sheet, lot)
        steps.append(character, by, rules_id, auction_lots.dealing(sheet, lot))
    else:
        lot = auction_lots.without_held(sheets.draft_sheet(character), lot)
    if not character.advancing:
        dealt = sheets.stored(lot)
        character.draft = with_lots(character.draft, [*character.draft.get("lots", ()), dealt])
    _follow(character, by, _("“%(lot)s” has changed the character since this was submitted.") % {"lot": lot.label})
    return lot


def take_back(character: Character, by: User, lot: Lot, reason: str) -> None:
    """Removes its lines and refunds its price, unless a GM has reversed it in the ledger already."""
    if character.approved and character.rules_id:
        sheet = sheets.sheet_in_force(character)
        if standing := next((each for each in auction_lots.standing_lots(sheet.state) if each.id == lot.id), None):
            steps.append(character, by, character.rules_id, auction_lots.returning(sheet, standing), reason)
    kept = [each for each in character.draft.get("lots", ()) if each["id"] != lot.id]
    character.draft = with_lots(character.draft, kept)
    _follow(character, by, _("“%(lot)s” has been taken back since this was submitted.") % {"lot": lot.label})


def _offers(rules: Rules, lot: Lot) -> bool:
    return all(pick.trait in rules.entries and not rules.entries[pick.trait].unavailable for pick in lot.picks)


def _follow(character: Character, by: User, why: str) -> None:
    """A waiting creation stays in the queue, as a new revision, if it is still legal."""
    checkpoints.summarise(character)
    character.save(update_fields=["draft", "draft_rules", "summary", "engine"])
    waiting = None if character.advancing else character.revisions.filter(decision=Decision.WAITING).first()
    if not waiting:
        approval.recheck(character, by, why)
    elif sheets.draft_sheet(character).errors:
        approval.send_back(waiting, by, why)
    else:
        approval.price_again(waiting, by, why)
