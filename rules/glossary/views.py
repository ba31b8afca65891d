"""A game's glossary and "How this game works", which anyone may read. builder/help shows both for a campaign."""

from collections.abc import Mapping
from itertools import groupby
from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from rules.engine import Pack, Rules
from rules.engine.collation import fold
from rules.engine.fields import MAX_NAME
from rules.games import games
from rules.glossary.introduction import introduction
from rules.glossary.links import linker
from rules.glossary.terms import find_terms, terms_of
from web.fragments import HtmxRequest

ROUTES = {
    "how": "catalogue_how_it_works",
    "glossary": "catalogue_glossary",
    "reference": "rules_reference",
    "entries": "catalogue_game",
}


def catalogue_pages(pack: Pack, modules: list[str]) -> dict[str, str]:
    """The addresses of the pages that explain a game."""
    query = f"?modules={','.join(modules)}" if modules else ""
    return {page: reverse(route, args=[pack.id]) + query for page, route in ROUTES.items()}


def _asked(request: HttpRequest, game: str) -> tuple[Rules, dict[str, Any]]:
    if not (pack := games().get(game)):
        raise Http404
    modules = pack.with_required(",".join(request.GET.getlist("modules")).split(","))
    return pack.rules(modules), {"pack": pack, "pages": catalogue_pages(pack, modules)}


@login_not_required
@require_safe
def how_it_works(request: HttpRequest, game: str) -> HttpResponse:
    return how_page(request, *_asked(request, game))


@login_not_required
@require_safe
def glossary(request: HtmxRequest, game: str) -> HttpResponse:
    return glossary_page(request, *_asked(request, game))


def how_page(request: HttpRequest, rules: Rules, frame: Mapping[str, Any]) -> HttpResponse:
    context = {"rules": rules, "paragraphs": introduction(rules), **frame}
    return render(request, "rules/glossary/how_it_works.html", context)


def glossary_page(request: HtmxRequest, rules: Rules, frame: Mapping[str, Any]) -> HttpResponse:
    query = request.GET.get("q", "").strip()[:MAX_NAME]
    terms, links = find_terms(rules, query) if query else terms_of(rules), linker(rules)
    rows = [(term, links.link(term.meaning, skip=term.id) if links else term.meaning) for term in terms]
    groups = groupby(rows, lambda row: "" if query else fold(row[0].name)[:1].upper())
    context = {
        "rules": rules,
        "query": query,
        "count": len(rows),
        "letters": [(a, list(b)) for a, b in groups],
        **frame,
    }
    return render(request, "rules/glossary/glossary.html" + ("#answer" if request.htmx else ""), context)
