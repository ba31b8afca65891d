"""The pages of a game's rules of play, which anyone may read: the searchable reference and the cheat sheet."""

from itertools import groupby

from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from rules.catalogue.search import find_articles
from rules.engine import Pack
from rules.engine.fields import MAX_NAME
from rules.engine.table.cheat_sheet import cheat_sheet_tables
from rules.games import games, tabletop_under
from rules.glossary.terms import find_terms

OPENED = 2  # The best matches are shown open.
MOST_TERMS = 5


def _modules(request: HttpRequest, pack: Pack) -> list[str]:
    return pack.with_required(",".join(request.GET.getlist("modules")).split(","))


@login_not_required
@require_safe
def reference(request: HttpRequest, game: str) -> HttpResponse:
    """The topics of every module, each marked as such. The modules asked for are passed on to the cheat sheet."""
    shelf = games()
    if not (pack := shelf.get(game)):
        raise Http404
    rules = pack.rules(pack.modules)
    query = request.GET.get("q", "").strip()[:MAX_NAME]
    found = find_articles(pack, query)
    terms = find_terms(rules, query)[:MOST_TERMS] if query else []
    ranked = bool(query and (found or terms))
    modules = _modules(request, pack)
    rows = [
        (article, pack.modules.get(article.topic.module or ""), ranked and place < OPENED)
        for place, article in enumerate(found if ranked else find_articles(pack, ""))
    ]
    by_chapter = groupby(rows, lambda row: _("Best matches first") if ranked else row[0].chapter)
    context = {
        "pack": pack,
        "games": shelf.values(),
        "rules": rules,
        "query": query,
        "read_as": found.read_as,
        "count": len(found),
        "terms": terms,
        "chapters": [(name, list(some)) for name, some in by_chapter],
        "has_cheat_sheet": bool(cheat_sheet_tables(tabletop_under(rules))),
        "modules_query": f"?modules={','.join(modules)}" if modules else "",
    }
    return render(request, "rules/catalogue/reference.html", context)


@login_not_required
@require_safe
def cheat_sheet(request: HttpRequest, game: str) -> HttpResponse:
    if not (pack := games().get(game)):
        raise Http404
    rules = pack.rules(_modules(request, pack))
    if not (tables := cheat_sheet_tables(tabletop_under(rules))):
        raise Http404
    return render(request, "rules/catalogue/cheat_sheet.html", {"rules": rules, "tables": tables})
