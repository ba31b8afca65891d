"""The campaign's page of money and items, and the GM's forms."""

from typing import Any

from django import forms
from django.db.models import Count
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.act_once import submit_once
from accounts.sessions import SignedInRequest
from campaigns.models import Campaign
from characters.models import Standing
from characters.roster import summaries
from characters.roster.listing import Listing
from characters.roster.picker import Picker, option_for
from play.access import campaign_with
from play.goods import holdings, income, item_edits, services, shop
from play.goods.forms import EditForm, GiveForm, ListingForm, NoteForm, PriceForm
from play.goods.models import Cause, Item, Movement, Outcome, Trade
from play.goods.statements import Wording
from play.goods.trades import offers
from rules.engine.collation import by_name
from web.forms import problems_in, seen_for, seen_in, status_of
from web.refusals import Refused

RECENT_TRADES = 10
HOLDERS = 60


@require_safe
def page(request: SignedInRequest, id: str) -> HttpResponse:
    return _page(request, campaign_with("goods", request.user, id))


@require_POST
def pay_purses(request: SignedInRequest, id: str) -> HttpResponse:
    campaign, form = campaign_with("goods", request.user, id, gm=True), forms.Form(request.POST)

    def pay() -> None:
        if not income.pay_purses(campaign, request.user):
            raise Refused(_("Nobody is owed a starting purse."))

    if submit_once(request, form, pay, _("The starting purses are paid.")):
        return redirect("goods:campaign", id)
    return _page(request, campaign, status_of(form), problems=problems_in(form))


@require_POST
def pay_incomes(request: SignedInRequest, id: str) -> HttpResponse:
    campaign, form = campaign_with("goods", request.user, id, gm=True), NoteForm(request.POST)
    percents = income.percents_of(campaign)

    def pay() -> None:
        if not income.pay_incomes(campaign, request.user, form.cleaned_data["note"], percents):
            raise Refused(_("Nobody in play has an income."))

    if submit_once(request, form, pay, _("The incomes are paid.")):
        return redirect("goods:campaign", id)
    return _page(request, campaign, status_of(form), income_form=form)


@require_http_methods(["GET", "HEAD", "POST"])
def give(request: SignedInRequest, id: str) -> HttpResponse:
    campaign, picker = campaign_with("goods", request.user, id, gm=True), Picker(request, "character")
    form, everyone = GiveForm(campaign, picker.data), campaign.characters.filter(archived_at=None)
    options = [option_for(row, usual=row.in_play and row.approved) for row in summaries.rows_of(everyone)]
    picker.offer(options, form, initial=request.GET.getlist("character"))
    ticked = picker.ticked

    def hand_out() -> None:
        typed, chosen = form.cleaned_data, [each for each in everyone.only("campaign") if each.id in ticked]
        if len(chosen) < len(ticked):
            raise Refused(_("A character that you ticked is no longer in this campaign."))
        if form.names_an_item:
            services.give(chosen, request.user, form.ware(), typed["quantity"], typed["note"])
        if typed["money"]:
            services.pay(chosen, request.user, typed["money"], typed["note"])

    if submit_once(request, form, hand_out, _("Handed out.")):
        return redirect("goods:character", min(ticked)) if len(ticked) == 1 else redirect("goods:campaign", id)
    context = {"campaign": campaign, "form": form, "picker": picker}
    return render(request, "play/goods/give.html", context, status=status_of(form))


@require_http_methods(["GET", "HEAD", "POST"])
def sell(request: SignedInRequest, id: str) -> HttpResponse:
    campaign, posted = campaign_with("goods", request.user, id, gm=True), request.method == "POST"
    form = ListingForm(campaign, request.POST if posted else None)

    def put() -> None:
        shop.put_on_sale(campaign, form.ware(), form.cleaned_data["price"], form.cleaned_data["stock"])

    if submit_once(request, form, put, _("It is on sale.")):
        return redirect("goods:sell" if "another" in request.POST else "goods:campaign", id)
    return render(request, "play/goods/sell.html", {"campaign": campaign, "form": form}, status=status_of(form))


@require_POST
def change_listing(request: SignedInRequest, id: str, listing: str) -> HttpResponse:
    campaign, removing = campaign_with("goods", request.user, id, gm=True), "remove" in request.POST
    form = forms.Form(request.POST) if removing else PriceForm(request.POST)

    def change() -> None:
        if removing:
            shop.take_off_sale(campaign, listing)
        else:
            shop.reprice(campaign, listing, seen_in(request), **form.cleaned_data)

    if submit_once(request, form, change, _("The change to the shop is saved.")):
        return redirect("goods:campaign", id)
    # A number that was left alone follows the shop, or a new price would put what has been sold back in stock.
    edited = {name: form[name].value() for name in form.fields if form[name].value() != form.data.get(f"was_{name}")}
    refused = {"listing": listing, "seen": seen_for(form, ""), **edited} if edited else None
    return _page(request, campaign, status_of(form), problems=problems_in(form), refused=refused)


@require_http_methods(["GET", "HEAD", "POST"])
def edit_item(request: SignedInRequest, id: str, item: str) -> HttpResponse:
    """`?character=` names the holder on whose page the GM saw it."""
    campaign, posted = campaign_with("goods", request.user, id, gm=True), request.method == "POST"
    old = get_object_or_404(Item, campaign=campaign, id=item)
    holders, on_sale = holdings.holders_of(old), shop.sells(old)
    everyone = {each.id: each for each in by_name(campaign.characters.only("campaign", "name").order_by("id"))}
    holder = everyone.get(request.GET.get("character", ""))
    # A choice that was on the page is honoured, even if the other holders have since parted with theirs.
    asks = "only" in request.POST or on_sale or len(holders) > 1
    form = EditForm(campaign, old, holder if asks else None, request.POST if posted else None)
    back = reverse("goods:character", args=[holder.id]) if holder else reverse("goods:campaign", args=[id])

    def save() -> None:
        item_edits.edit(campaign, request.user, old, form.ware(), form.cleaned_data.get("only", ""))

    if submit_once(request, form, save, _("The item is saved.")):
        return redirect(back)
    context = {
        "campaign": campaign,
        "item": old,
        "form": form,
        "holders": [each.name for each in everyone.values() if each.id in holders],
        "on_sale": on_sale,
        "offered": offers.open_with(old, holders).exists(),
        "back": back,
    }
    return render(request, "play/goods/edit.html", context, status=status_of(form))


def _page(request: SignedInRequest, campaign: Campaign, status: int = 200, **typed: Any) -> HttpResponse:
    wording, gm = Wording(campaign), campaign.viewed_by_gm
    economy = wording.economy
    characters = campaign.characters.filter(archived_at=None, **({} if gm else {"owner": request.user}))
    rows = Listing(request, sorted(summaries.rows_of(characters), key=lambda row: not row.in_play), size=HOLDERS)
    ids = [row.id for row in rows]
    balances, items = holdings.balances(ids), holdings.items_by_character(ids)
    incomes = holdings.incomes(characters.filter(position__gt=0, standing=Standing.ACTIVE))
    waiting = Trade.objects.filter(recipient__in=ids, outcome=Outcome.OPEN)
    offers = dict(waiting.values_list("recipient").annotate(Count("id")))
    context: dict[str, object] = {
        "campaign": campaign,
        "purse": economy.purse and holdings.money_text(economy, economy.purse),
        "income": economy.income and holdings.money_text(economy, economy.income),
        "rules": holdings.money_rules(campaign),
        "listing": rows,
        "holders": [
            {
                "row": row,
                "money": holdings.money_text(economy, balances[row.id]),
                "income": incomes.get(row.id) and holdings.money_text(economy, incomes[row.id]),
                "items": items[row.id],
                "offers": offers.get(row.id),
            }
            for row in rows
        ],
        "shop": wording.shop(),
    }
    if gm:
        trades = Trade.objects.filter(proposer__campaign=campaign, outcome=Outcome.ACCEPTED)
        paid = Movement.objects.filter(character__campaign=campaign, cause=Cause.INCOME)
        context |= {
            "income_form": NoteForm(),
            "anyone_earns": any(incomes.values()),
            "last_income": paid.order_by("id").last(),
            "owed": income.without_purse(campaign).count() if economy.purse else 0,
            "trades": wording.offers(trades.select_related("proposer", "recipient"), RECENT_TRADES),
        }
    return render(request, "play/goods/campaign.html", context | typed, status=status)
