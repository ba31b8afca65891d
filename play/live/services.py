"""Writes to a character's record of play. Nothing here touches its build, its ledger or its draft."""

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from characters.locks import lock, require_in_play
from characters.models import Character
from characters.sheets import sheet_in_play, stored
from play.live.conditions import added_up, last_number, rules_of_play, standing
from play.live.double_taps import refuse_repeat
from play.live.models import Mark
from rules.engine.table.live.apply import Impossible, make, meant, stamped
from rules.engine.table.live.changes import Change
from rules.engine.table.live.wording import told
from web.refusals import Refused, Stale


@transaction.atomic
def record(character: Character, by: User, change: Change, seen: int | None = None, despite: int = 0) -> Mark:
    """Changes add up, whoever makes them. But a period that is begun twice over is one period.

    `seen` is the number of the last mark that the page showed, and `despite` that of one to repeat on purpose.
    """
    marks = _locked_marks(character)
    if change.kind == "begin":
        refuse_repeat(rules_of_play(character), standing(marks), change.what, by, seen, despite)
    sheet = sheet_in_play(character)
    before = added_up(character, sheet, marks)
    change = meant(before, change)
    try:
        after = make(before, sheet, change)
    except Impossible as reason:
        raise Refused(str(reason)) from None
    return Mark.objects.create(
        character=character,
        number=last_number(marks) + 1,
        change=stored(stamped(before, change)),
        text=told(before, after, sheet, change),
        by=by,
    )


@transaction.atomic
def undo(character: Character, by: User, number: int | None = None) -> Mark:
    """Takes back the mark with this number, or else the user's own latest. Later ones are added up without it."""
    marks = _locked_marks(character)
    wanted = [mark for mark in standing(marks) if (mark.number == number if number else mark.by_id == by.pk)]
    if not wanted:
        raise Stale(_("That has been undone already.") if number else _("You have nothing to undo."))
    text = _("Undone: %(change)s") % {"change": wanted[-1].text}
    return Mark.objects.create(
        character=character, number=last_number(marks) + 1, undoes=wanted[-1].number, text=text, by=by
    )


def _locked_marks(character: Character) -> list[Mark]:
    lock(character)
    require_in_play(character)
    return list(Mark.objects.filter(character=character))
