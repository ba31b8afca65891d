from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts.sessions import SignedInRequest
from play.access import campaign_with, character_with
from play.auctions import access, funds, standings
from play.auctions.board import kind_name
from play.auctions.models import FEATURE, Auction, Kind, Outcome, Stage
from rules.pinning import pinned


def about(kind: str) -> str:
    return {
        Kind.OPEN.value: _("Players bid openly for something good. The highest bidder wins it and pays."),
        Kind.REVERSE.value: _(
            "Players bid openly to avoid something bad. The lowest bidder gets it and pays nothing. Everyone "
            "else pays their bid."
        ),
        Kind.SILENT.value: _("Players make sealed bids for something good. The highest bidder wins it and pays."),
        Kind.SILENT_REVERSE.value: _(
            "Players make sealed bids to avoid something bad. The lowest bidder gets it and pays nothing. "
            "Everyone else pays their bid."
        ),
        Kind.BOWL.value: _("Everyone draws one slip at random, which may be good or bad. It costs nothing."),
    }[kind]


def _open_first(auctions: list[Auction]) -> list[Auction]:
    return sorted(auctions, key=lambda auction: (not auction.running, not auction.unsettled))


@require_safe
def in_campaign(request: SignedInRequest, id: str) -> HttpResponse:
    campaign = campaign_with(FEATURE, request.user, id)
    auctions = _open_first(list(access.known_in(campaign, request.user)))
    context = {
        "campaign": campaign,
        "cards": [(auction, kind_name(auction)) for auction in auctions],
        "kinds": [(kind, kind_name(Auction(campaign=campaign, kind=kind)), about(kind)) for kind in Kind.values],
    }
    return render(request, "play/auctions/campaign.html", context)


@require_safe
def of_character(request: SignedInRequest, id: str) -> HttpResponse:
    character = character_with(FEATURE, request.user, id)
    entered = character.campaign.auctions.filter(entrants__character=character, entrants__excused=False)
    auctions = _open_first(list(entered.exclude(stage=Stage.PREPARING)))
    dealt = Outcome.objects.filter(entrant__character=character, taken_back=None).select_related("entrant")
    outcomes = {outcome.entrant.auction_id: outcome for outcome in dealt}
    offers = standings.offers_in(auctions).items()
    bids = {id: offer.points for id, made in offers for offer in made if offer.character == character.id}
    pools, held = pinned(character.campaign.rules_id).pools, funds.held([character.id])[character.id]
    context = {
        "character": character,
        "cards": [(each, kind_name(each), bids.get(each.id), outcomes.get(each.id)) for each in auctions],
        "held": [(pool.name, held[id]) for id, pool in pools.items() if held[id]],
    }
    return render(request, "play/auctions/character.html", context)
