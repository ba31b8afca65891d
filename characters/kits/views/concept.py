"""What static/js/characters/concept.js asks for: to save the concept as it is typed, and the kits as they stand."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from characters import access, sheets
from characters.builder.steps import step_address
from characters.kits.concept import kit_lists
from characters.kits.edits import save_concept
from web.fragments import HtmxRequest


@require_http_methods(["GET", "HEAD", "POST"])
def concept(request: HtmxRequest, id: str) -> HttpResponse:
    character = access.character_for(request.user, id, edit=True)
    if "concept" in request.POST:
        save_concept(character, request.POST["concept"])
    if not request.htmx:
        return redirect(step_address(character, "concept"))
    lists = kit_lists(character, sheets.draft_sheet(character), request.GET.getlist("open"))
    return render(request, "characters/kits/lists.html", {"character": character, "concept": lists})
