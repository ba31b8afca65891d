"""One character's money, items, offers and statement, for its owner and the GMs."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.act_once import submit_once
from accounts.sessions import SignedInRequest
from characters.models import Character
from characters.roster.picker import Picker
from play.access import character_with
from play.goods import holdings, income, services, shop
from play.goods.forms import BuyForm, ItemForm, PayForm, SalaryForm
from play.goods.models import Cause, Outcome, Trade
from play.goods.statements import Wording
from play.goods.trades import offers, parties
from play.goods.trades.forms import CounterForm, OfferForm
from web.forms import problems_in, seen_for, seen_in, status_of
from web.refusals import Refused

PAGE_LENGTH = 30
CLOSED_OFFERS = 10


@require_safe
def page(request: SignedInRequest, id: str) -> HttpResponse:
    return _page(request, character_with("goods", request.user, id))


@require_POST
def pay(request: SignedInRequest, id: str) -> HttpResponse:
    character, form = character_with("goods", request.user, id, gm=True), PayForm(request.POST)
    if submit_once(request, form, lambda: services.pay([character], request.user, **form.cleaned_data), _("Done.")):
        return redirect("goods:character", id)
    return _page(request, character, status_of(form), pay_form=form)


@require_POST
def set_salary(request: SignedInRequest, id: str) -> HttpResponse:
    character, seen = character_with("goods", request.user, id, gm=True), seen_in(request)
    form = SalaryForm(request.POST, prefix="salary")

    def save() -> None:
        income.set_salary(character, request.user, seen, **form.cleaned_data)

    if submit_once(request, form, save, _("The salary is saved.")):
        return redirect("goods:character", id)
    return _page(request, character, status_of(form), salary_form=form)


@require_POST
def buy(request: SignedInRequest, id: str) -> HttpResponse:
    character, form = character_with("goods", request.user, id, edit=True), BuyForm(request.POST)

    def purchase() -> None:
        typed = form.cleaned_data
        shop.buy(character, request.user, typed["listing"], typed["price"], typed["quantity"])

    return _answer(request, character, form, purchase, _("Bought."))


@require_POST
def handle_item(request: SignedInRequest, id: str) -> HttpResponse:
    do, form = request.POST.get("do"), ItemForm(request.POST)
    character = character_with("goods", request.user, id, edit=do != Cause.TAKEN, gm=do == Cause.TAKEN)

    def handle() -> None:
        item, quantity = form.cleaned_data["item"], form.cleaned_data["quantity"] or 1
        if do in ("stow", "carry"):
            services.stow(character, item, do == "stow")
        elif do in (Cause.USED, Cause.DROPPED):
            services.part_with(character, request.user, item, quantity, Cause(do))
        elif do == Cause.TAKEN:
            services.take_back(character, request.user, item, quantity)
        else:
            raise Refused(_("Choose what to do with the item."))

    return _answer(request, character, form, handle, _("Done."))


@require_http_methods(["GET", "HEAD", "POST"])
def offer(request: SignedInRequest, id: str, trade: str = "") -> HttpResponse:
    """A new offer, or the answer to one."""
    character, picker = character_with("goods", request.user, id, edit=True), Picker(request, "to")
    sent = picker.data
    answered = get_object_or_404(Trade, recipient=character, id=trade) if trade else None
    form = (
        CounterForm(request.user, character, answered, sent) if answered else OfferForm(request.user, character, sent)
    )
    if not answered:
        picker.narrow(form)
    if submit_once(request, form, form.send, _("The offer is sent.")):
        return redirect("goods:character", id)
    money = holdings.money_text(holdings.economy_of(character.campaign), holdings.balances([id])[id])
    context = {"character": character, "form": form, "answered": answered, "money": money, "picker": picker}
    return render(request, "play/goods/offer.html", context, status=status_of(form))


@require_POST
def decide(request: SignedInRequest, id: str, trade: str) -> HttpResponse:
    character, form = character_with("goods", request.user, id, edit=True), forms.Form(request.POST)
    choices = {
        "accept": (offers.accept, Q(recipient=character), _("The trade is made.")),
        "decline": (offers.decline, Q(recipient=character), _("The offer is declined.")),
        "withdraw": (offers.withdraw, Q(proposer=character), _("The offer is withdrawn.")),
    }
    if (do := request.POST.get("do", "")) not in choices:
        raise Refused(_("Choose what to do with the offer."))
    service, side, done = choices[do]
    found = get_object_or_404(Trade, side, id=trade)
    return _answer(request, character, form, lambda: service(found, request.user), done)


def _answer(
    request: SignedInRequest, character: Character, form: forms.Form, action: Callable[[], object], done: object
) -> HttpResponse:
    if submit_once(request, form, action, done):
        return redirect("goods:character", character.id)
    return _page(request, character, status_of(form), problems=problems_in(form), refused=form.data)


def _page(request: SignedInRequest, character: Character, status: int = 200, **typed: Any) -> HttpResponse:
    wording, id, salary = Wording(character.campaign), character.id, income.salary_of(character)
    economy, balance = wording.economy, holdings.balances([id])[id]
    trades = Trade.objects.filter(Q(proposer=character) | Q(recipient=character))
    if character.viewed_by_gm:
        trades = trades.select_related("proposer", "recipient")
    base = economy.income if salary.amount is None else salary.amount
    earned = holdings.scaled(base, character)
    context = {
        "character": character,
        "campaign": character.campaign,
        "acts": character.editable and character.in_play,
        "balance": balance,
        "money": holdings.money_text(economy, balance),
        "income": earned and holdings.money_text(economy, earned),
        "unscaled": earned != base and holdings.money_text(economy, base),
        "salary": salary,
        "items": [(held, wording.bonuses(held.item)) for held in holdings.items_by_character([id])[id]],
        "shop": wording.shop(),
        "may_buy_limited": shop.may_buy_limited(character),
        "open_offers": wording.offers(trades.filter(outcome=Outcome.OPEN)),
        "closed_offers": wording.offers(trades.exclude(outcome=Outcome.OPEN), CLOSED_OFFERS),
        "code": parties.code_of(id),
        "statement": Paginator(wording.statement(character), PAGE_LENGTH).get_page(request.GET.get("page")),
        "pay_form": PayForm(),
        "salary_form": SalaryForm(prefix="salary", initial={"amount": salary.amount, "occupation": salary.occupation}),
        "seen": seen_for(typed.get("salary_form"), salary.version),
    }
    return render(request, "play/goods/character.html", context | typed, status=status)
