"""What a design's XP is paid from: experience, or points left over from creation."""

from django.utils import translation
from django.utils.translation import gettext as _

from characters.models import Character
from play.workshops.models import Design, DesignEvent, Happening, Stage
from rules.engine import Sheet


def xp_pool(sheet: Sheet) -> str:
    """A pool that draws on experience, so that its own points go first. An NPC has none, and pays nothing."""
    if sheet.exempt or not (awards := sheet.rules.game.awards):
        return ""
    return next((id for id, pool in sheet.rules.pools.items() if awards.pool in pool.draws_on), awards.pool)


def xp_in_hand(sheet: Sheet) -> int:
    return next((max(0, pool.spendable) for pool in sheet.pools if pool.id == xp_pool(sheet)), 0)


def note_for(name: str) -> str:
    """On the step of the ledger that pays for a design."""
    return _("Made in the workshop: %(name)s") % {"name": name}


def paid_elsewhere(character: Character, position: int) -> str:
    """The name of what a step paid for before the character was imported or copied, which leaves designs behind."""
    step = character.ledger.filter(position=position, kind="adjust", created__lte=character.created).first()
    for language in (translation.get_language(), None) if step else ():
        with translation.override(language):
            before, _name, after = note_for("\0").partition("\0")
        if step and step.note.startswith(before) and step.note.endswith(after):
            return step.note.removeprefix(before).removesuffix(after)
    return ""


def paid_at(character: Character, position: int) -> Design | None:
    """The approved design whose XP that step of the ledger took."""
    approvals = DesignEvent.objects.filter(
        design__character=character, design__stage=Stage.APPROVED, kind=Happening.APPROVED
    )
    for event in approvals.select_related("design"):
        if event.record.get("position") == position or _paid_just_before(character, event) == position:
            event.design.character = character
            return event.design
    return None


def _paid_just_before(character: Character, approval: DesignEvent) -> int | None:
    """An approval that records no position was written straight after its step, under the same lock."""
    if approval.record or not approval.design.appraisal.xp:
        return None
    steps = character.ledger.filter(created__lte=approval.created)
    return steps.order_by("position").values_list("position", flat=True).last()
