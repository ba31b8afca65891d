"""Whom a character can trade with, and the name by which each side knows the other."""

from dataclasses import dataclass

from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from accounts.models import User
from characters.factions import access
from characters.models import Character, Face, Sharing, Standing
from characters.roster import summaries
from rules.engine.collation import by_name
from web.refusals import Refused


@dataclass(frozen=True)
class Party:
    character: Character
    name: str  # All that the other side learns of it.
    masked: bool = False  # The name is an alternate identity's.


def code_of(character_id: str) -> str:
    """A player hands this out to get offers for a character that others cannot see."""
    return salted_hmac("trade code", character_id, algorithm="sha256").hexdigest()[:8]


def faces_of(character: Character) -> list[Face]:
    return [face for face in character.faces.order_by("created") if face.present]


def partners(user: User, character: Character) -> list[summaries.Listed]:
    """The characters and faces that the user knows of. A face is listed whatever has become of its character."""
    campaign, own_faces = character.campaign, {face.id for face in faces_of(character)}
    others = Character.objects.filter(campaign=campaign, standing=Standing.ACTIVE).exclude(id=character.id)
    rows = summaries.named(others if campaign.viewed_by_gm else others.filter(owner=user))
    skipped = {character.id, *own_faces, *(row.id for row in rows)}
    rows += [row for row in summaries.shared_with(user, campaign) if not row.standing and row.id not in skipped]
    return by_name(rows)


def chosen(user: User, character: Character, id: str) -> Party:
    if id not in {row.id for row in partners(user, character)}:
        raise Refused(_("Choose someone from the list, or type a trade code."))
    if face := Face.objects.select_related("character").filter(id=id).first():
        return Party(face.character, face.name, masked=True)
    return known_to(character, Character.objects.get(id=id))


def by_code(character: Character, code: str) -> Party:
    others = Character.objects.filter(campaign=character.campaign_id, standing=Standing.ACTIVE, archived_at=None)
    for id in others.values_list("id", flat=True):
        if code_of(id) == code.strip().lower():
            return known_to(character, others.get(id=id))
    raise Refused(_("No character in play here has that trade code."))


def known_to(viewer: Character, other: Character) -> Party:
    """By its name if the viewer's player may see it, and otherwise by its code."""
    if player := viewer.owner:
        seen = other.owner_id == player.pk or Character.objects.filter(access.shared_to(player), id=other.id).exists()
    else:
        seen = other.sharing != Sharing.PRIVATE and not other.circle_id
    return Party(other, other.name if seen else _("Someone (code %(code)s)") % {"code": code_of(other.id)})
