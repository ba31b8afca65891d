"""The public faces of a character's alternate identities. A face is first stored when something about it is chosen."""

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.ids import random_id, random_token
from characters import sheets
from characters.locks import lock, require_in_play
from characters.models import Character, Face, FacePortrait, Sharing
from characters.sheet import authorship
from characters.sheet.portraits import Picture
from characters.sheet.sharing import refuse_more_if_archived
from rules.engine import Sheet
from web.refusals import Stale


def faces_of(character: Character, sheet: Sheet) -> dict[str, Face]:
    """By part, one for each linked character of the sheet that has its own face, whether or not it is stored yet."""
    names = {id: part.name for id, part in sheet.parts.items() if part.kind and part.kind.own_face}
    stored = {face.part: face for face in character.faces.all()} if names else {}
    return {id: stored.get(id) or Face(character=character, part=id, name=name) for id, name in names.items()}


def _locked(character: Character, part: str) -> Face:
    lock(character)
    if not (face := faces_of(character, sheets.sheet_in_force(character)).get(part)):
        raise Stale(_("That identity is no longer on the sheet."))
    return face


@transaction.atomic
def describe(character: Character, part: str, seen: int, name: str, description: str) -> None:
    """Replaces the version `seen`. Words that are already saved, as in a repeat, change nothing."""
    face = _locked(character, part)
    if (name, description) != (face.name, face.description):
        require_in_play(character)
        if seen != face.profile_version:
            raise Stale(_("This identity was changed elsewhere, so what you typed has not been saved."))
        face.name, face.description, face.profile_version = name, description, seen + 1
    face.save()


@transaction.atomic
def set_portrait(character: Character, part: str, picture: Picture | None) -> None:
    """None removes it."""
    face = _locked(character, part)
    require_in_play(character)
    face.portrait_tag = random_id() if picture else ""
    face.save()
    authorship.take_over(character, authorship.FACE + part)
    if picture:
        FacePortrait.objects.update_or_create(face=face, defaults=picture._asdict())
    else:
        FacePortrait.objects.filter(face=face).delete()


@transaction.atomic
def share(character: Character, part: str, sharing: Sharing) -> None:
    face = _locked(character, part)
    refuse_more_if_archived(character, sharing)
    face.sharing = sharing
    face.save()


@transaction.atomic
def open_link(character: Character, part: str) -> None:
    face = _locked(character, part)
    face.link_token = face.link_token or random_token()
    face.save()


@transaction.atomic
def revoke_link(character: Character, part: str) -> None:
    lock(character)
    character.faces.filter(part=part).update(link_token=None)
