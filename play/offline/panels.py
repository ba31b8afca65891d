from django.http import HttpRequest
from django.template.loader import render_to_string

from characters.models import Character


def keep_copy(request: HttpRequest, character: Character, follows: bool = False) -> str:
    """Has the owner's browser keep the character for reading with no signal."""
    if character.owner_id != request.user.pk:
        return ""
    return render_to_string("play/offline/panel.html", {"character": character, "follows": follows})


def renew_copy(request: HttpRequest, character: Character) -> str:
    """Renews a copy that exists, and makes none."""
    return keep_copy(request, character, follows=True)
