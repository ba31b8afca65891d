"""Writes to a character's record of play. Nothing here touches its build, its ledger or its draft."""

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.refusals import Refused, Stale
from characters.models import Character
from characters.services.locking import lock, require_in_play
from characters.sheets import sheet_in_play, stored
from play.live.conditions import added_up, changes_in, last_number, standing
from play.live.models import Mark
from rules.engine.live import Change, Impossible, make, stamped
from rules.engine.live.telling import told


@transaction.atomic
def record(character: Character, by: User, change: Change, seen: int | None = None) -> Mark:
    """Changes add up, whoever makes them. But two people who begin a period at once mean one period.

    `seen` is the number of the last mark that the page showed.
    """
    marks = _locked_marks(character)
    if change.kind == "begin" and seen is not None:
        unseen = changes_in([mark for mark in standing(marks) if mark.number > seen and mark.by_id != by.pk])
        if any((each.kind, each.what) == (change.kind, change.what) for each in unseen):
            raise Stale(_("Someone else has just done that for this character."))
    sheet = sheet_in_play(character)
    before = added_up(character, sheet, marks)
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
