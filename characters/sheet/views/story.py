"""The builder's Story step: the profile's form, with the game's questions first."""

from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from accounts.sessions import SignedInRequest
from characters import access, sheets
from characters.builder import steps
from characters.sheet.views.profile import respond


@require_http_methods(["GET", "HEAD", "POST"])
def step(request: SignedInRequest, id: str) -> HttpResponse:
    character = access.character_for(request.user, id, edit=True)
    frame = steps.frame(character, sheets.draft_sheet(character), "story")
    if not frame["step"] and request.method != "POST":
        return redirect("profile", character.id)
    # A page that was opened before the character was approved still saves.
    link = {"back": frame["step_before"], "next": frame["step_after"]}.get(request.POST.get("go", ""))
    onward = link.href if link else "" if frame["step"] else reverse("profile", args=[character.id])
    return respond(request, character, "characters/sheet/profile/story.html", frame, onward)
