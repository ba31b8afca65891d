"""A character's designs are for its player and the GMs."""

from django.http import Http404
from django.shortcuts import get_object_or_404

from accounts.models import User
from characters.access import character_for
from characters.models import Character
from play import tools
from play.workshops.models import Design, Stage


def maker_for(user: User, id: str, edit: bool = False) -> Character:
    character = character_for(user, id, edit=edit)
    if not character.role:
        raise Http404
    tools.require("workshop", character.campaign)
    return character


def design_of(character: Character, id: str) -> Design:
    design = get_object_or_404(Design, character=character, id=id)
    design.character = character
    return design


def may_rule(character: Character) -> bool:
    return character.viewed_by_gm or character.self_approved


def may_change(design: Design) -> bool:
    """A GM may amend what is put before them, as the books leave many of the figures to the GM."""
    return design.character.editable or (design.character.viewed_by_gm and design.stage == Stage.WAITING)
