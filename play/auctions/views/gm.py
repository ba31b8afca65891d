"""The GM's side of an auction."""

from django import forms
from django.http import HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from accounts.act_once import act_once, submit_once
from accounts.models import User
from accounts.sessions import SignedInRequest
from characters.builder.views.line_terms import TermsForm
from characters.models import Revision
from characters.roster.picker import Picker
from play.access import campaign_with
from play.auctions import access, rulings, services
from play.auctions.board import kind_name
from play.auctions.forms import AuctionForm, EntrantsForm, OrderForm
from play.auctions.models import FEATURE, Auction, Kind
from play.auctions.views.bidder import carry_out, page
from play.auctions.views.lists import about
from rules.engine import propose
from rules.engine.ruleset.entries import PROPOSED
from rules.pinning import pinned
from web.forms import is_stale, refusals_on, status_of


@require_http_methods(["GET", "HEAD", "POST"])
def new(request: SignedInRequest, id: str) -> HttpResponse:
    campaign, picker = campaign_with(FEATURE, request.user, id, gm=True), Picker(request, "characters")
    kind = asked if (asked := request.GET.get("kind")) in Kind.values else Kind.OPEN.value
    form = AuctionForm(campaign, kind, picker.data, {})
    entrants = EntrantsForm(services.eligible(campaign), picker, form, required=False)

    def act() -> str:
        characters = entrants.cleaned_data["characters"]
        return services.create(campaign, request.user, characters, kind=kind, **form.cleaned_data).id

    if form.is_valid() and entrants.is_valid():
        with refusals_on(form):
            return redirect("auctions:auction", act_once(request, act))
    context = {"campaign": campaign, "form": form, "entrants": entrants, "about": about(kind)}
    context["kind"] = kind_name(Auction(campaign=campaign, kind=kind))
    return render(request, "play/auctions/terms.html", context, status=status_of(form, entrants))


@require_http_methods(["GET", "HEAD", "POST"])
def terms(request: SignedInRequest, id: str) -> HttpResponse:
    auction = access.auction_for(request.user, id, gm=True)
    form = AuctionForm(auction.campaign, auction.kind, request.POST or None, dict(vars(auction)))
    form.fields["seen"] = forms.IntegerField(widget=forms.HiddenInput, initial=auction.version)
    if submit_once(request, form, lambda: services.change_terms(auction, **form.cleaned_data)):
        return redirect(auction)
    if is_stale(form):  # Having been told, the GM may send it again.
        form.data = {**request.POST.dict(), "seen": auction.version}
    context = {"campaign": auction.campaign, "auction": auction, "form": form}
    context |= {"kind": kind_name(auction), "about": about(auction.kind)}
    return render(request, "play/auctions/terms.html", context, status=status_of(form))


@require_http_methods(["GET", "HEAD", "POST"])
def prize(request: SignedInRequest, id: str) -> HttpResponse:
    """`?trait=` names the entry."""
    auction, trait = access.auction_for(request.user, id, gm=True), request.GET.get("trait")
    if not (entry := next((entry for entry in services.on_offer(auction.campaign) if entry.id == trait), None)):
        return redirect(auction)
    form = TermsForm(propose(pinned(auction.campaign.gm_rules_id), None), entry.id, data=request.POST or None)
    if entry.cost == PROPOSED:  # The bidding sets its price.
        del form.fields["cost"]

    def add() -> None:
        services.add_prize(auction, form.pick().but(cost=0) if entry.cost == PROPOSED else form.pick())

    if submit_once(request, form, add):
        return redirect(auction)
    context = {"campaign": auction.campaign, "auction": auction, "entry": entry, "form": form}
    return render(request, "play/auctions/prize.html", context, status=status_of(form))


@require_POST
def admit(request: SignedInRequest, id: str) -> HttpResponse:
    auction = access.auction_for(request.user, id, gm=True)
    if (picker := Picker(request, "characters")).browsing:
        return page(request, id)
    form = EntrantsForm(services.eligible(auction.campaign), picker)
    return carry_out(request, auction, form, lambda: services.admit(auction, form.cleaned_data["characters"]))


@require_POST
def run(request: SignedInRequest, id: str) -> HttpResponse:
    auction, form = access.auction_for(request.user, id, gm=True), OrderForm(request.POST)
    answer = carry_out(request, auction, form, lambda: _run_order(request.user, auction, form))
    if "review" in request.POST and isinstance(answer, HttpResponseRedirect):
        # A lot puts a new revision in the place of the one that the GM was reading.
        ruled_on = auction.campaign.characters.filter(id__in=form.cleaned_data["do"].split(":")[1:2])
        return redirect(Revision.objects.filter(character__in=ruled_on).order_by("number").last() or auction)
    return answer


def _run_order(by: User, auction: Auction, form: OrderForm) -> None:
    seen, reason = form.cleaned_data["seen"], form.cleaned_data["reason"]
    match form.cleaned_data["do"].split(":"):
        case ["start"]:
            services.start(auction, by)
        case ["count"]:
            services.count(auction, by, seen)
        case ["close"]:
            services.close(auction, by, seen)
        case ["reopen"]:
            services.reopen(auction, by, reason)
        case ["cancel"]:
            services.cancel(auction, by, reason)
        case ["excuse", character]:
            services.excuse(auction, character, by)
        case ["clear", character]:
            rulings.clear(auction, character)
        case ["bring-in", character]:
            rulings.bring_in(auction, character, by)
        case ["move", character, former]:
            rulings.move(auction, character, former, by)
        case ["strike", bid]:
            services.strike(auction, int(bid))
        case ["put-back", outcome]:
            services.put_back(auction, int(outcome), by)
        case ["withdraw", prize]:
            services.withdraw_prize(auction, int(prize))
