"""The list of a campaign's settings, and its search."""

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts.sessions import SignedInRequest
from builder.navigation import search
from builder.navigation.pages import SETTINGS
from campaigns.access import campaign_for, group_for
from rules.engine import described
from rules.engine.collation import fold
from rules.engine.fields import MAX_NAME

FIRST, MOST = 5, 100  # Of each heading's results: those shown at once, and with those folded away.
MOST_ENTRIES = 12


@require_safe
def settings(request: SignedInRequest, id: str) -> HttpResponse:
    campaign = group_for(request.user, id, gm=True)
    groups = [
        (heading, [(page, page.address(campaign)) for page in pages if page.shown(campaign)])
        for heading, pages in SETTINGS
    ]
    return render(request, "builder/navigation/settings.html", {"campaign": campaign, "groups": groups})


@require_safe
def find(request: SignedInRequest, id: str) -> HttpResponse:
    campaign, query = campaign_for(request.user, id), request.GET.get("q", "").strip()[:MAX_NAME]
    context: dict[str, object] = {"campaign": campaign, "query": query}
    if fold(query).split():
        groups = search.named_things(request.user, campaign, query)
        pages, pages_respelt = search.pages(campaign, query)
        entries, entries_respelt = search.entries(request.user, campaign, query)
        # A name that is found as it was typed is no typo for something else.
        exact = groups or (pages and not pages_respelt) or (entries and not entries_respelt)
        if pages and not (exact and pages_respelt):
            groups.append((_("Pages and settings"), pages))
        if exact and entries_respelt:
            entries = []
        context |= {
            "groups": [(name, hits[:FIRST], hits[FIRST:MOST], len(hits[MOST:])) for name, hits in groups],
            "entries": [(each, described(rules, each.entry.id)) for rules, each in entries[:MOST_ENTRIES]],
            "count": sum(len(hits) for _name, hits in groups) + len(entries[:MOST_ENTRIES]),
        }
    return render(request, "builder/navigation/search.html" + ("#answer" if request.htmx else ""), context)
