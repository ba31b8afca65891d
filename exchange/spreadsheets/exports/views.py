from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts.sessions import SignedInRequest
from campaigns.access import campaign_for
from characters.access import character_for
from exchange.spreadsheets.exports import catalogue, ledger, roster, sign_ups
from exchange.spreadsheets.exports.formats import download
from play.episodes.access import episode_for
from rules.catalogue.search import find
from rules.engine.fields import MAX_NAME
from rules.games import games


@require_safe
def campaign_roster(request: SignedInRequest, id: str, ending: str) -> HttpResponse:
    campaign = campaign_for(request.user, id, gm=True)
    return download(campaign.name, _("roster"), ending, roster.table(campaign))


@require_safe
def campaign_ledger(request: SignedInRequest, id: str, ending: str) -> HttpResponse:
    campaign = campaign_for(request.user, id, gm=True)
    return download(campaign.name, _("ledger"), ending, ledger.of_campaign(campaign))


@require_safe
def character_ledger(request: SignedInRequest, id: str, ending: str) -> HttpResponse:
    character = character_for(request.user, id)
    return download(character.name, _("ledger"), ending, ledger.of_character(character))


@require_safe
def campaign_catalogue(request: SignedInRequest, id: str, ending: str) -> HttpResponse:
    campaign = campaign_for(request.user, id)
    rules = catalogue.known_to(request.user, campaign)
    return download(campaign.name, _("catalogue"), ending, catalogue.table(rules, rules.on_offer))


@require_safe
def episode_sign_ups(request: SignedInRequest, id: str, ending: str) -> HttpResponse:
    episode = episode_for(request.user, id, gm=True)
    rows = sign_ups.table(episode, timezone.now(), sensitive=request.GET.get("sensitive") == "yes")
    return download(episode.name, _("sign-ups"), ending, rows)


@login_not_required
@require_safe
def public_catalogue(request: HttpRequest, game: str, ending: str) -> HttpResponse:
    """Takes the catalogue page's query, and gives the entries that the page shows."""
    if not (pack := games().get(game)):
        raise Http404
    rules = pack.rules(pack.with_required(",".join(request.GET.getlist("modules")).split(",")))
    found = find(rules, *(request.GET.get(name, "").strip()[:MAX_NAME] for name in ("q", "kind", "category")))
    return download(pack.name, _("catalogue"), ending, catalogue.table(rules, (each.entry for each in found)))
