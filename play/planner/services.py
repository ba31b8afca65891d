"""Keeping goals, and putting a plan into the builder."""

from django.db import transaction
from django.utils.translation import gettext as _

from characters.builder import drafts
from characters.locks import lock, require_in_play
from characters.models import Character
from characters.sheets import stored
from rules.engine import Pick, Sheet
from rules.engine.editing.planner import Unreachable, plan
from web.refusals import Refused, Stale

MAX_GOALS = 12


@transaction.atomic
def keep(character: Character, goal: Pick) -> None:
    lock(character)
    require_in_play(character)
    kept = [Pick.model_validate(pick) for pick in character.goals.values_list("pick", flat=True)]
    if goal in kept:
        return
    if len(kept) >= MAX_GOALS:
        raise Refused(_("A character can keep %(most)s goals. Remove one first.") % {"most": MAX_GOALS})
    character.goals.create(pick=stored(goal))


@transaction.atomic
def drop(character: Character, id: str) -> None:
    lock(character)
    character.goals.filter(id=id).delete()


def adopt(character: Character, ticket: drafts.Ticket, goal: Pick) -> None:
    """The plan's first advance joins whatever the draft holds, as one edit that Undo takes back."""

    def choose(sheet: Sheet) -> list[Pick]:
        if goal.trait not in sheet.rules.entries:
            raise Stale(_("The rules have changed, and no longer offer this."))
        try:
            stages = plan(sheet, goal).stages
        except Unreachable as reason:
            raise Refused(str(reason)) from None
        if not stages:
            raise Stale(_("The builder has this already."))
        return [purchase.pick for purchase in stages[0]]

    drafts.change(character, ticket, choose)
