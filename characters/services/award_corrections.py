"""Changing the size of an award that was given by mistake, whatever has become of the character since."""

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from characters import sheets
from characters.models import Character
from characters.services import inheritance, ledger, review
from characters.services.locking import lock
from rules import engine
from rules.engine import rates, reversals
from rules.engine.creations import History
from rules.pinning import pinned


@transaction.atomic
def amend(character: Character, by: User, position: int, points: int, note: str, reason: str) -> int:
    """The award at `position` is reversed, unless it has been, and one of `points` counts in its place.

    `position` is 0 where there was none. Gives the position of the latest of them.
    """
    lock(character)
    if not character.ledger.filter(position=position, kind="award").exists():
        position = 0
    if not (position or points):
        return 0
    assert character.rules_id
    history = sheets.priced_history(character)
    stands = position and not any(step.reverses == position for _rules, step in history)
    if points == (was := history[position - 1][1].awarded if stands else 0):
        return position
    with inheritance.following([character], by):
        if stands:
            ledger.append(character, by, character.rules_id, reversals.undoing(history, position), reason)
            history = sheets.priced_history(character)
        if points:
            step = _award(character, history, position, points)
            ledger.append(character, by, ledger.rules_for_award(character), step, note)
            position = character.position
    if points < was:
        review.recheck(character, by, _("An award has since been corrected, and this no longer adds up."))
    return position


def _award(character: Character, history: History, position: int, points: int) -> engine.Step:
    if position:
        return rates.award_in_place(history, position, points)
    rules = pinned(ledger.rules_for_award(character))
    return engine.award(rules, engine.State.model_validate(character.checkpoint), points)
