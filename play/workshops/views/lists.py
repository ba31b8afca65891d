"""A character's workshop, and the GMs' list of designs."""

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.sessions import SignedInRequest
from campaigns.access import group_for
from characters.roster.coverage import rules_of
from characters.roster.listing import Listing
from play import tools
from play.workshops import registry
from play.workshops.access import maker_for
from play.workshops.models import Design, Stage
from rules.games import play_under
from rules.pinning import pinned

PAGE_LENGTH = 30


@require_safe
def workshop(request: SignedInRequest, id: str) -> HttpResponse:
    character = maker_for(request.user, id)
    designs = list(Design.objects.filter(character=character).order_by("-changed", "id"))
    rules = pinned(character.present_rules_id)
    offered = registry.offered(play_under(rules, rules_of(character)), rules)
    context = {
        "rules": pinned(character.campaign.rules_id),
        "character": character,
        "workshops": offered.values(),
        "designs": [design for design in designs if design.stage != Stage.SHELVED],
        "shelved": [design for design in designs if design.stage == Stage.SHELVED],
    }
    return render(request, "play/workshops/workshop.html", context)


@require_safe
def designs(request: SignedInRequest, id: str) -> HttpResponse:
    campaign = group_for(request.user, id, gm=True)
    tools.require("workshop", campaign)
    rows = Design.objects.filter(character__campaign=campaign).select_related("character")
    rows = rows.only("workshop", "name", "appraised", "stage", "changed", "character__name")
    waiting = list(rows.filter(stage=Stage.WAITING).order_by("changed", "id"))
    decided = rows.filter(stage__in=(Stage.APPROVED, Stage.RETURNED)).order_by("-changed", "id")
    context = {
        "campaign": campaign,
        "waiting": Listing(request, waiting, lambda each: f"{each.name} {each.character.name}", name="waiting"),
        "decided": Paginator(decided, PAGE_LENGTH).get_page(request.GET.get("page")),
    }
    return render(request, "play/workshops/designs.html", context)
