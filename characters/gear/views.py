"""The builder's gear step."""

from django.http import HttpResponse
from django.shortcuts import render

from accounts.sessions import SignedInRequest
from characters import access, sheets
from characters.builder import steps


def step(request: SignedInRequest, id: str) -> HttpResponse:
    character = access.character_for(request.user, id, edit=True)
    context = steps.frame(character, sheets.draft_sheet(character), "gear")
    return render(request, "characters/builder/step_page.html", context)
