"""Banked XP: a member's own, and for a GM everyone's."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods

from accounts.act_once import act_once
from accounts.models import User
from accounts.sessions import SignedInRequest
from campaigns.access import GMS_ONLY
from campaigns.experience import unit_of
from campaigns.models import NAME_LIMIT, Membership
from characters.models import Character
from characters.roster.picker import Option, Picker
from play.access import campaign_with
from play.checkout import xp_bank
from play.checkout.cells import WholeField
from rules.engine.collation import by_name
from rules.engine.fields import MAX_NUMBER
from web.forms import refusals_on, status_of

PAGE_SIZE = 50


class GiftForm(forms.Form):
    character = forms.ChoiceField(
        label=_("To"), error_messages={"invalid_choice": _("Choose one of your own approved characters in play.")}
    )
    points = WholeField(1, label=_("How much"))

    def __init__(self, characters: Sequence[Character], data: Any = None, initial: Any = None) -> None:
        super().__init__(data, initial=initial, auto_id="gift-%s")
        self.fields["character"].choices = [(each.id, each.name) for each in characters]  # type: ignore[attr-defined]


class DepositForm(forms.Form):
    points = WholeField(-MAX_NUMBER, label=_("Points each"), help_text=_("Use a negative number to take points back."))
    note = forms.CharField(label=_("What for"), max_length=NAME_LIMIT, required=False)
    member = forms.TypedMultipleChoiceField(
        coerce=int,
        error_messages={
            "required": _("Tick at least one member."),
            "invalid_choice": _("Someone whom you chose is no longer in this campaign."),
        },
    )

    def __init__(self, seats: Sequence[Membership], data: Any = None) -> None:
        super().__init__(data, auto_id="deposit-%s")
        self.fields["member"].choices = [(seat.user_id, "") for seat in seats]  # type: ignore[attr-defined]


@require_http_methods(["GET", "HEAD", "POST"])
def page(request: SignedInRequest, id: str) -> HttpResponse:
    user = request.user
    campaign = campaign_with("episodes", user, id)
    gm, unit = campaign.viewed_by_gm, unit_of(campaign)
    mine = {each.id: each for each in by_name(campaign.characters.filter(owner=user).order_by("id"))}
    ready = [each for each in mine.values() if each.approved and each.in_play]
    seats = by_name(campaign.memberships.select_related("user"), lambda seat: str(seat.user)) if gm else []
    balances = xp_bank.balances(campaign)
    left = balances.get(user.pk, 0)
    gift, deposit = GiftForm(ready, initial={"points": max(0, left)}), DepositForm(seats)
    picker = Picker(request, "member", mine="deposit" in request.POST)

    def give() -> str:
        character, points = mine[gift.cleaned_data["character"]], gift.cleaned_data["points"]
        xp_bank.give(character, user, points)
        return _("Gave %(points)s %(unit)s to %(name)s.") % {"points": points, "unit": unit, "name": character.name}

    def put() -> str:
        typed = deposit.cleaned_data
        xp_bank.deposit(campaign, user, dict.fromkeys(typed["member"], typed["points"]), typed["note"])
        return str(_("Banked.") if typed["points"] > 0 else _("Taken back."))

    if request.method == "POST":
        if "deposit" not in request.POST:
            gift = GiftForm(ready, request.POST)
        elif gm:
            deposit = DepositForm(seats, picker.data)
        else:
            raise PermissionDenied(GMS_ONLY)
        form, action = (gift, give) if gift.is_bound else (deposit, put)
        if form.is_valid():
            with refusals_on(form):
                messages.success(request, act_once(request, action))
                return redirect(request.path)
    entries = campaign.bank_entries.select_related("user", "character", "by").order_by("-id")
    picker.offer([_option(seat.user, balances.get(seat.user_id, 0), unit) for seat in seats], deposit)
    context = {
        "campaign": campaign,
        "unit": unit,
        "left": left,
        "ready": ready,
        "gift": gift,
        "deposit": deposit,
        "picker": picker,
        "entries": Paginator(entries if gm else entries.filter(user=user), PAGE_SIZE).get_page(request.GET.get("page")),
    }
    return render(request, "play/checkout/xp_bank.html", context, status=status_of(gift, deposit))


def _option(member: User, held: int, unit: str) -> Option:
    words = _("Owes %(points)s %(unit)s") if held < 0 else "%(points)s %(unit)s"
    remark = words % {"points": abs(held), "unit": unit} if held else ""
    return Option(str(member.pk), str(member), f"@{member.username}", remark)
