"""The catalogue's ready-made characters, which anyone may read."""

from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.models import User
from campaigns.models import Campaign
from rules.catalogue.search import find_templates, grouped
from rules.engine import Pack, propose
from rules.engine.fields import MAX_NAME
from rules.engine.packs.ready_made_drafts import draft_of, is_concept
from rules.games import games
from rules.pinning import pinned


def _pack(game: str) -> Pack:
    if not (pack := games().get(game)):
        raise Http404
    return pack


@login_not_required
@require_safe
def listing(request: HttpRequest, game: str) -> HttpResponse:
    pack, query = _pack(game), request.GET.get("q", "").strip()[:MAX_NAME]
    found = find_templates(pack, query)
    groups = grouped(found or pack.templates.values())
    context = {"pack": pack, "games": games().values(), "query": query, "found": found, "groups": groups}
    return render(request, "characters/create/ready_made_list.html", context)


@login_not_required
@require_safe
def template(request: HttpRequest, game: str, template: str) -> HttpResponse:
    pack = _pack(game)
    if not (found := pack.templates.get(template)):
        raise Http404
    rules = pack.rules(pack.with_required(found.modules))
    sheet, user = propose(rules, None, draft_of(rules, found), found.name), request.user
    campaigns = list(Campaign.objects.open_to(user).filter(game=game)) if isinstance(user, User) else []
    context = {
        "pack": pack,
        "template": found,
        "sheet": sheet,
        "look": rules.game.look,
        "modules": rules.modules.values(),
        "run": [campaign for campaign in campaigns if campaign.viewed_by_gm],
        "welcome": [campaign for campaign in campaigns if is_concept(pinned(campaign.rules_id), found)],
    }
    return render(request, "characters/create/ready_made.html", context)
