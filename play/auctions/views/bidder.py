"""An auction's page, the part of it that updates by itself, and what bidders do there."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from accounts.act_once import act_once
from accounts.sessions import SignedInRequest
from characters.corrections.forms import by_kind
from characters.roster.listing import Listing, name_and_player
from characters.roster.picker import Picker
from play.auctions import absences, access, bids, services, settlement
from play.auctions.board import Board, Row, board_for, kind_name, pool_name, stamp_of
from play.auctions.forms import BidForm, EntrantsForm
from play.auctions.models import Auction
from play.auctions.views.lists import about
from rules.pinning import pinned
from web.forms import require_valid, status_of
from web.refusals import Refused

BOARD, ABSENCES = 80, 10


def _names(row: Row) -> str:
    return name_and_player(row.character) if row.character else row.name


def _context(request: SignedInRequest, auction: Auction) -> dict[str, Any]:
    campaign, board = auction.campaign, board_for(auction, request.user)
    rows = Listing(request, board.rows if campaign.viewed_by_gm else board.bids, _names, BOARD, without=["stamp"])
    return {
        "auction": auction,
        "campaign": campaign,
        "gm": campaign.viewed_by_gm,
        "board": board,
        "rows": rows,
        "bidders": Board("", list(rows)).by_name if campaign.viewed_by_gm else board.mine,
        "pool": pool_name(auction),
    }


def page(request: SignedInRequest, id: str, refusal: Refused | None = None) -> HttpResponse:
    auction = access.auction_for(request.user, id)
    campaign, context = auction.campaign, _context(request, auction)
    context |= {"kind": kind_name(auction), "about": about(auction.kind), "refusal": refusal, "typed": request.POST}
    if campaign.viewed_by_gm:
        context["absences"] = Listing(
            request, list(absences.in_auction(auction)), lambda each: each.character.name, ABSENCES, "absences"
        )
        allowed = settlement.prizes_of(auction)
        context["prizes"] = [(prize, prize in allowed) for prize in auction.prizes.filter(withdrawn=False)]
        if auction.unsettled:
            inside = auction.entrants.filter(excused=False).values("character")
            picker = Picker(request, "characters", mine="characters_at" in request.POST or "characters" in request.POST)
            context["outside"] = EntrantsForm(services.eligible(campaign).exclude(id__in=inside), picker)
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
        return page(request, auction.id, refusal)
    return redirect(reverse("auctions:auction", args=[auction.id], query=request.GET))


@require_safe
@never_cache
def auction(request: SignedInRequest, id: str) -> HttpResponse:
    return page(request, id)


@require_safe
@never_cache
def live(request: SignedInRequest, id: str) -> HttpResponse:
    """Empty while `stamp` is current. A new stage has other forms, so for that the whole page loads again."""
    auction, seen = access.auction_for(request.user, id), request.GET.get("stamp", "")
    if seen == stamp_of(auction):
        return HttpResponse(status=204)
    if seen.partition("-")[0] != auction.stage:
        return HttpResponseClientRefresh()
    return render(request, "play/auctions/board.html", _context(request, auction) | {"polled": True})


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
