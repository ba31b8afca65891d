"""An auction's page, the part of it that updates by itself, and what bidders do there."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from accounts.act_once import act_once
from accounts.models import User
from accounts.sessions import SignedInRequest
from characters.corrections.forms import by_kind
from play.auctions import absences, access, bids, services, settlement
from play.auctions.board import board_for, kind_name, pool_name, stamp_of
from play.auctions.forms import BidForm, EntrantsForm
from play.auctions.models import Auction
from play.auctions.views.lists import about
from rules.pinning import pinned
from web.forms import require_valid, status_of
from web.refusals import Refused


def _context(auction: Auction, user: User) -> dict[str, Any]:
    campaign = auction.campaign
    return {
        "auction": auction,
        "campaign": campaign,
        "gm": campaign.viewed_by_gm,
        "board": board_for(auction, user),
        "pool": pool_name(auction),
    }


def _page(request: SignedInRequest, id: str, refusal: Refused | None = None) -> HttpResponse:
    auction = access.auction_for(request.user, id)
    campaign, context = auction.campaign, _context(auction, request.user)
    context |= {"kind": kind_name(auction), "about": about(auction.kind), "refusal": refusal, "typed": request.POST}
    if campaign.viewed_by_gm:
        context["absences"] = absences.in_auction(auction)
        allowed = settlement.prizes_of(auction)
        context["prizes"] = [(prize, prize in allowed) for prize in auction.prizes.filter(withdrawn=False)]
        if auction.unsettled:
            inside = auction.entrants.filter(excused=False).values("character")
            ticked = request.POST if "characters" in request.POST else None
            context["outside"] = EntrantsForm(services.eligible(campaign).exclude(id__in=inside), ticked)
            context["entries"] = by_kind(pinned(campaign.gm_rules_id), services.on_offer(campaign))
    return render(request, "play/auctions/auction.html", context, status=status_of(refusal))


def carry_out(request: SignedInRequest, auction: Auction, form: forms.Form, act: Callable[[], None]) -> HttpResponse:
    """Acts once. A refusal is shown on the auction as it now stands, with what was typed."""

    def action() -> None:
        require_valid(form)
        act()

    try:
        act_once(request, action)
    except Refused as refusal:
        return _page(request, auction.id, refusal)
    return redirect(auction)


@require_safe
@never_cache
def auction(request: SignedInRequest, id: str) -> HttpResponse:
    return _page(request, id)


@require_safe
@never_cache
def live(request: SignedInRequest, id: str) -> HttpResponse:
    """Empty while `stamp` is current. A new stage has other forms, so for that the whole page loads again."""
    auction, seen = access.auction_for(request.user, id), request.GET.get("stamp", "")
    if seen == stamp_of(auction):
        return HttpResponse(status=204)
    if seen.partition("-")[0] != auction.stage:
        return HttpResponseClientRefresh()
    return render(request, "play/auctions/board.html", _context(auction, request.user) | {"polled": True})


@require_POST
def bid(request: SignedInRequest, id: str) -> HttpResponse:
    auction, form = access.auction_for(request.user, id), BidForm(request.POST)
    form.is_valid()
    access.require_bidder(request.user, auction, character := form.cleaned_data.get("character", ""))
    return carry_out(
        request, auction, form, lambda: bids.bid(auction, character, request.user, form.cleaned_data["points"])
    )


@require_POST
def draw(request: SignedInRequest, id: str) -> HttpResponse:
    auction, form = access.auction_for(request.user, id), BidForm(request.POST)
    del form.fields["points"]
    form.is_valid()
    access.require_bidder(request.user, auction, character := form.cleaned_data.get("character", ""))
    return carry_out(request, auction, form, lambda: bids.draw(auction, character, request.user))
