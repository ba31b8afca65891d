"""From what `characters.access` lets someone see to what they may print."""

from django.utils.translation import gettext as _

from characters.access import FullView, PublicView
from characters.models import Character, FacePortrait, Portrait, Standing
from printing.content import Printable
from rules.pinning import pinned


def printable(view: FullView | PublicView) -> Printable:
    if isinstance(view, PublicView):
        return Printable(
            game=view.sheet.rules.game if view.sheet else pinned(view.rules_id).game,
            name=view.name,
            sheet=view.sheet,
            description=view.description,
            player=view.player,
            campaign=view.campaign_name,
            note=_note(view),
            portrait=_portrait(view.id) if view.portrait_tag else None,
        )
    character = view.character
    return Printable(
        game=view.sheet.rules.game,
        name=character.name,
        sheet=view.sheet,
        description=character.description,
        biography=character.biography,
        player=character.player,
        campaign="" if character.campaign.solo else character.campaign.name,
        note=_("Archived") if character.archived_at else _note(character),
        portrait=_portrait(character.id) if character.portrait_tag else None,
    )


def _note(who: Character | PublicView) -> str:
    if isinstance(who, Character) and who.npc:
        return _("NPC")
    if not who.approved:
        return _("Draft, not approved")
    return "" if who.standing == Standing.ACTIVE else str(Standing(who.standing).label)


def _portrait(id: str) -> bytes | None:
    image = Portrait.objects.filter(character=id).values_list("image", flat=True).first()
    image = image or FacePortrait.objects.filter(face=id).values_list("image", flat=True).first()
    return bytes(image) if image else None
