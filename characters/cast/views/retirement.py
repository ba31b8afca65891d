"""Taking a character out of play and restoring it, by the owner or a GM."""

from collections.abc import Callable

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.act_once import act_once
from accounts.models import User
from accounts.sessions import SignedInRequest
from characters import access
from characters.cast import retirement
from characters.models import Character, Sharing, Standing

CHANGES: dict[str, Callable[[Character, User], None]] = {
    "hiatus": lambda character, by: retirement.set_standing(character, by, Standing.HIATUS),
    "death": lambda character, by: retirement.set_standing(character, by, Standing.DEAD),
    "retire": retirement.retire,
    "archive": retirement.archive,
    "restore": retirement.restore,
}


@require_POST
def change(request: SignedInRequest, id: str, action: str) -> HttpResponse:
    character = access.character_for(request.user, id)
    act_once(request, lambda: CHANGES[action](character, request.user))
    faces = character.faces.all() if action == "archive" else ()
    if any(face.present and (face.sharing != Sharing.PRIVATE or face.link_token) for face in faces):
        messages.info(request, _("Its alternate identities stay shared until they are made private on the Share tab."))
    return redirect(character)
