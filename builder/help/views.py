"""Help, and the pages that explain a game as one campaign plays it."""

from contextlib import suppress
from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from campaigns.access import campaign_for
from campaigns.models import Campaign
from rules.engine import Rules
from rules.games import games
from rules.glossary.product_terms import product_terms
from rules.glossary.views import catalogue_pages, glossary_page, how_page
from rules.pinning import pinned
from web.fragments import HtmxRequest


def _frame(campaign: Campaign) -> tuple[Rules, dict[str, Any]]:
    """The rules that every member may know, and the addresses of the pages that explain them."""
    rules, pack = pinned(campaign.rules_id), games().get(campaign.game)
    pages = catalogue_pages(pack, pack.with_required(rules.modules)) if pack else {"entries": reverse("catalogue")}
    pages["how"] = reverse("campaign_how_it_works", args=[campaign.id])
    pages["glossary"] = reverse("campaign_glossary", args=[campaign.id])
    return rules, {"campaign": campaign, "pages": pages}


@login_not_required
@require_safe
def help_page(request: HttpRequest) -> HttpResponse:
    """Help never refuses: a game or a campaign that the viewer cannot have is passed over."""
    context: dict[str, Any] = {"words": product_terms()}
    with suppress(Http404):
        if id := request.GET.get("campaign"):
            rules, frame = _frame(campaign_for(request.user, id))
            context |= {"games": [(rules.name, frame["pages"])], **frame}
    if "games" not in context:
        shelf = games()
        pack = context["pack"] = shelf.get(request.GET.get("game", ""))
        context["games"] = [(each.name, catalogue_pages(each, [])) for each in ([pack] if pack else shelf.values())]
    return render(request, "builder/help/help.html", context)


@require_safe
def how_it_works(request: HttpRequest, id: str) -> HttpResponse:
    return how_page(request, *_frame(campaign_for(request.user, id)))


@require_safe
def glossary(request: HtmxRequest, id: str) -> HttpResponse:
    return glossary_page(request, *_frame(campaign_for(request.user, id)))
