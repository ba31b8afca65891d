"""Any past sheet, and any two side by side, for the owner and the GMs."""

from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.sessions import SignedInRequest
from characters import access
from characters.ledger import past_sheets


@require_safe
def as_of(request: SignedInRequest, id: str) -> HttpResponse:
    character = access.character_for(request.user, id)
    moments, at = past_sheets.moments_of(character), request.GET.get("at", "now")
    if at not in moments:
        raise Http404
    context = {
        "character": character,
        "moments": moments,
        "at": at,
        "moment": moments[at],
        "sheet": past_sheets.sheet_as_of(character, at),
    }
    return render(request, "characters/ledger/as_of.html", context)


@require_safe
def compare(request: SignedInRequest, id: str) -> HttpResponse:
    character = access.character_for(request.user, id)
    moments = past_sheets.moments_of(character)
    first = next((moment for moment in ("s1", "r1") if moment in moments), "now")
    old, new = request.GET.get("from", first), request.GET.get("to", "now")
    if old not in moments or new not in moments:
        raise Http404
    context = {
        "character": character,
        "moments": moments,
        "old": old,
        "new": new,
        "comparisons": past_sheets.between(character, old, new),
    }
    return render(request, "characters/ledger/compare.html", context)
