"""The record of an encounter. Every write takes the encounter's row first, and then its characters' in order of id."""

from collections.abc import Iterable
from contextlib import suppress

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from characters.models import Character
from characters.sheets import stored
from play.encounters.models import Combatant, Encounter, Move
from play.encounters.scenes import Fighter, Scene, scene_of
from play.live import services as live
from rules.engine.table.live.apply import Impossible, make, meant, stamped
from rules.engine.table.live.changes import Change
from rules.engine.table.live.condition import Status
from rules.engine.table.live.wording import told
from rules.engine.table.turn_order import Round
from web.refusals import Refused, Stale


def locked(encounter: Encounter, seen: int | None = None) -> Scene:
    """`seen` is the scene's version on the page, for a move that only makes sense of the order as it was shown."""
    Encounter.objects.select_for_update().get(id=encounter.id)
    characters = Combatant.objects.filter(joined__encounter=encounter).values("character")
    list(Character.objects.select_for_update(no_key=True).filter(id__in=characters).order_by("id").values("id"))
    scene = scene_of(encounter)
    if seen is not None and seen != scene.version:
        raise Stale(_("The fight has changed since you last saw it. It is now up to date."))
    return scene


def record(encounter: Encounter, by: User, text: str, round: Round | None = None) -> Move:
    kept = stored(round) if round else None
    return Move.objects.create(encounter=encounter, number=encounter.moves.count() + 1, text=text, round=kept, by=by)


def fighter_in(scene: Scene, id: str) -> Fighter:
    if id not in scene.fighters:
        raise Stale(_("That combatant is no longer in the fight."))
    return scene.fighters[id]


def inflict(move: Move, by: User, fighter: Fighter, changes: Iterable[Change]) -> str:
    """Gives what came of the changes, in words. Any that follow a death are left out."""
    before, news = fighter.condition, []
    for asked in changes:
        change = meant(before, asked)
        try:
            after = make(before, fighter.sheet, change)
        except Impossible as reason:
            raise Refused(f"{fighter.name}: {reason}") from None
        if fighter.character:
            move.wounds.create(combatant_id=fighter.id, mark=live.record(fighter.character, by, change).number)
        else:
            move.wounds.create(combatant_id=fighter.id, change=stored(stamped(before, change)))
        news.append(told(before, after, fighter.sheet, change))
        if (before := after).status == Status.DEAD:
            break
    return f"{fighter.name}: {', '.join(news)}" if news else ""


@transaction.atomic
def wound(encounter: Encounter, by: User, combatant: str, change: Change) -> None:
    """Wounds add up whoever marks them, so this needs no version."""
    fighter, move = fighter_in(locked(encounter), combatant), record(encounter, by, "")
    move.text = inflict(move, by, fighter, [change])
    move.save(update_fields=["text"])


@transaction.atomic
def undo(encounter: Encounter, by: User, number: int) -> None:
    """A wound can go at any time, but the order only unwinds from its end."""
    scene = locked(encounter)
    if not (move := encounter.moves.filter(number=number, undone=False).first()):
        raise Stale(_("That has been undone already."))
    if move.round is not None and move.number != scene.version:
        raise Stale(_("The fight has changed since then. Undo the later turns first."))
    for each in move.wounds.select_related("combatant__character__campaign").order_by("-id"):
        if character := each.combatant.character:
            # Its player may have undone it on the live sheet.
            with suppress(Stale):
                live.undo(character, by, each.mark)
    move.undone = True
    move.save(update_fields=["undone"])
