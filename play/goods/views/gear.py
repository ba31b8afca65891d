"""The plain pages for starting money and for gear after approval, which need no season feature."""

from typing import Any

from django import forms
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods

from accounts.act_once import submit_once
from accounts.sessions import SignedInRequest
from campaigns.access import campaign_for
from campaigns.models import NAME_LIMIT
from characters.access import character_for
from characters.gear.outfits import offer_under, terms_of
from characters.models import Character
from play.features import features_of
from play.fields import ProseField, whole_field
from play.goods import holdings, income, starting_gear
from play.goods.forms import TermsForm, as_typed
from play.goods.starting_gear import Correction
from play.goods.wares import Ware
from rules.engine.fields import MAX_NUMBER
from rules.engine.table.starting_gear import Chosen
from rules.pinning import pinned
from web.forms import is_stale, seen_for, seen_in, status_of


@require_http_methods(["GET", "HEAD", "POST"])
def starting_money(request: SignedInRequest, id: str) -> HttpResponse:
    """`?character=` names the one whose Gear step it was opened from."""
    campaign = campaign_for(request.user, id, gm=True)
    economy, terms = holdings.economy_of(campaign), terms_of(campaign)
    initial = {"currency": as_typed(terms.currency), "purse": terms.purse, "income": economy.income}
    form = TermsForm(request.POST if request.method == "POST" else None, initial=initial)
    if "goods" not in features_of(campaign):
        del form.fields["income"]
    form.fields["purse"].label = _("Starting money")
    form.fields["purse"].help_text = _("What each new character has to spend on gear. It keeps what is left.")
    ids = campaign.characters.values_list("id", flat=True)
    came_from = next((each for each in ids if each == request.GET.get("character")), None)

    def save() -> None:
        form.cleaned_data.setdefault("income", economy.income)
        income.set_terms(campaign, seen_in(request), **form.cleaned_data)

    if submit_once(request, form, save, _("The amounts are saved.")):
        if came_from:
            return redirect("gear_step", came_from)
        return redirect("campaigns:settings" if campaign.solo else "all_settings", id)
    context = {
        "campaign": campaign,
        "title": _("Starting money and income") if "income" in form.fields else _("Starting money"),
        "form": form,
        "seen": seen_for(form, economy.version),
        "terms": terms,
        "rules": holdings.money_rules(campaign),
    }
    return render(request, "play/goods/starting_money.html", context, status=status_of(form))


class GearForm(forms.Form):
    money = forms.DecimalField(
        label=gettext_lazy("Money"), min_value=0, max_digits=14, decimal_places=2, required=False
    )
    listed = forms.ChoiceField(label=gettext_lazy("From the catalogue"), required=False)
    name = forms.CharField(label=gettext_lazy("Or a name of your own"), required=False, max_length=NAME_LIMIT)
    quantity = whole_field(gettext_lazy("How many"), 1, required=False, placeholder=1)
    note = ProseField(2, label=gettext_lazy("Note, for an item of your own"))
    secret = forms.BooleanField(label=gettext_lazy("Secret: left off shared sheets"), required=False)

    def __init__(self, character: Character, sent: Any) -> None:
        id, gm = character.id, character.viewed_by_gm
        balance = holdings.balances([id])[id]
        super().__init__(sent, initial={"money": f"{balance:f}".removesuffix(".00")})
        self.held, self.offer = holdings.items_by_character([id])[id], offer_under(pinned(character.campaign.rules_id))
        groups: dict[str, list[tuple[str, str]]] = {}
        for stock in self.offer.values():
            groups.setdefault(stock.item.group, []).append((stock.item.id, stock.item.name))
        self.fields["listed"].choices = [("", "—"), *groups.items()]  # type: ignore[attr-defined]
        if not gm:
            self.fields.clear()
        for each in self.held:
            most = max(MAX_NUMBER, each.quantity) if gm else each.quantity
            self.fields[f"count-{each.id}"] = whole_field(each.name, 0, most, initial=each.quantity)
            self.fields[f"secret-{each.id}"] = forms.BooleanField(required=False, initial=each.item.secret)

    def rows(self) -> list[tuple[holdings.Held, forms.BoundField, forms.BoundField]]:
        return [(each, self[f"count-{each.id}"], self[f"secret-{each.id}"]) for each in self.held]

    def clean(self) -> None:
        if self.cleaned_data.get("listed") and self.cleaned_data.get("name"):
            self.add_error("name", _("Choose from the catalogue or give a name, but not both."))
        elif self.cleaned_data.get("note") and not self.cleaned_data.get("name"):
            self.add_error("name", _("Give the item a name, or clear the note."))

    def correction(self) -> Correction:
        typed, ware = self.cleaned_data, None
        if stock := self.offer.get(typed.get("listed", "")):
            ware = starting_gear.ware_from(Chosen(stock.taken(), stock).carried)
        elif typed.get("name"):
            ware = Ware(name=typed["name"], description=typed["note"])
        return Correction(
            kept={each.id: (typed[f"count-{each.id}"], typed[f"secret-{each.id}"]) for each in self.held},
            money=typed.get("money"),
            added=(ware.but(secret=typed["secret"]), typed["quantity"] or 1) if ware else None,
        )


@require_http_methods(["GET", "HEAD", "POST"])
def change_gear(request: SignedInRequest, id: str) -> HttpResponse:
    character = character_for(request.user, id)
    gm, posted = character.viewed_by_gm, request.method == "POST"
    if not character.role or not character.approved or not (gm or character.has_gear):
        raise Http404
    if "goods" in features_of(character.campaign):
        return redirect("goods:character", id)
    seen = starting_gear.version_of(character)
    form = GearForm(character, request.POST if posted else None)

    def save() -> None:
        starting_gear.correct(character, request.user, seen_in(request), form.correction(), gm)

    # A stale form may lack the fields of items that have come since, and a repeat always does.
    current = posted and seen_in(request) == seen
    sent = form if current or not posted else forms.Form(request.POST)
    if submit_once(request, sent, save if current else _refuse_as_stale, _("The gear is saved.")):
        return redirect("goods:gear", id) if "another" in request.POST else redirect(character)
    if stale := is_stale(sent):
        form = GearForm(character, None)
        form.initial.update({name: request.POST.get(name) for name in ("listed", "name", "quantity", "note", "secret")})
    context = {"character": character, "form": form, "seen": seen, "stale": stale and sent.non_field_errors()}
    return render(request, "play/goods/gear.html", context, status=status_of(sent))


def _refuse_as_stale() -> None:
    raise starting_gear.changed_elsewhere()
