"""The pages that list the factions that a viewer may see, and the GMs' forms for them."""

from typing import Any

from django import forms
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.act_once import act_once
from accounts.sessions import SignedInRequest
from campaigns.access import group_for
from campaigns.models import NAME_LIMIT
from characters import access
from characters.factions import access as factions
from characters.factions import services
from characters.models import Faction
from characters.notes import access as notes
from characters.notes.services import write_for_faction
from characters.notes.views import SAVED, NoteForm
from characters.roster import summaries
from characters.roster.listing import Listing
from characters.roster.picker import Picker, option_for
from rules.engine.collation import by_name
from web.forms import refusals_on, seen_in, status_of
from web.refusals import Refused, Stale


class FactionForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=NAME_LIMIT, widget=forms.TextInput({"autocomplete": "off"}))
    # Not a checkbox, whose absence from a garbled request would reveal the faction.
    secret = forms.TypedChoiceField(
        label=_("Who can see it"),
        choices=[("False", _("Public: everyone")), ("True", _("Secret: GMs and members"))],
        initial="True",
        coerce=lambda value: value == "True",
    )


@require_http_methods(["GET", "HEAD", "POST"])
def listing(request: SignedInRequest, id: str) -> HttpResponse:
    posted = request.method == "POST"
    campaign = group_for(request.user, id, gm=posted)
    form = FactionForm(request.POST if posted else None)
    if form.is_valid():
        with refusals_on(form, "name"):
            made = act_once(request, lambda: services.create(campaign, **form.cleaned_data).id)
            return redirect("faction", made)
    members = factions.member_ids(request.user, campaign)
    joined = set(factions.joined_by(request.user).values_list("id", flat=True))
    known = by_name(factions.known_to(request.user, campaign))
    cards = [(faction, len(members.get(faction.id, ())), faction.id in joined) for faction in known]
    removed = campaign.factions.exclude(removed_at=None).order_by("-removed_at") if campaign.viewed_by_gm else ()
    context = {"campaign": campaign, "cards": cards, "removed": removed, "form": form}
    return render(request, "characters/factions/list.html", context, status=status_of(form))


@require_safe
def page(request: SignedInRequest, id: str) -> HttpResponse:
    return _page(request, access.faction_for(request.user, id))


@require_POST
def change(request: SignedInRequest, id: str) -> HttpResponse:
    faction, form = access.faction_for(request.user, id, gm=True), FactionForm(request.POST)
    seen = seen_in(request)
    if form.is_valid():
        try:
            act_once(request, lambda: services.change(faction, seen, **form.cleaned_data), _("The faction is saved."))
            return redirect(faction)
        except Stale as refusal:
            form.add_error(None, refusal.message)
            return _page(request, access.faction_for(request.user, id), refusal.status, form=form)
        except Refused as refusal:
            form.add_error("name", refusal.message)
    return _page(request, faction, status_of(form), form=form, seen=seen)


@require_POST
def members(request: SignedInRequest, id: str) -> HttpResponse:
    faction = access.faction_for(request.user, id, gm=True)
    if leaving := request.POST.get("expel"):
        act_once(request, lambda: services.expel(faction, leaving), _("Removed from the faction."))
        return redirect(reverse("faction", args=[id], query=request.GET))
    picker = Picker(request, "character")
    if picker.browsing:
        return _page(request, faction, picker=picker)
    act_once(request, lambda: services.enrol(faction, list(picker.ticked)), _("Added."))
    return redirect(faction)


@require_POST
def write(request: SignedInRequest, id: str) -> HttpResponse:
    faction, form = access.faction_for(request.user, id, gm=True), NoteForm(request.POST)
    if faction.removed_at or not form.is_valid():
        return _page(request, faction, Stale.status if faction.removed_at else status_of(form), note_form=form)
    act_once(request, lambda: write_for_faction(faction, request.user, form.cleaned_data["text"]), SAVED)
    return redirect(faction)


@require_POST
def remove(request: SignedInRequest, id: str) -> HttpResponse:
    faction = access.faction_for(request.user, id, gm=True)
    act_once(request, lambda: services.remove(faction), _("The faction is removed. Its notes are kept for the GMs."))
    return redirect("factions", faction.campaign_id)


@require_POST
def restore(request: SignedInRequest, id: str) -> HttpResponse:
    faction = access.faction_for(request.user, id, gm=True)
    act_once(request, lambda: services.restore(faction), _("The faction is restored, with its members and notes."))
    return redirect(faction)


def _page(
    request: SignedInRequest, faction: Faction, status: int = 200, picker: Picker | None = None, **typed: Any
) -> HttpResponse:
    campaign, inside = faction.campaign, set(faction.members.values_list("id", flat=True))
    rows = summaries.named(factions.characters_known_to(request.user, campaign))
    picker = picker or Picker(request, "character", mine=False)
    picker.offer([option_for(row) for row in rows if row.id not in inside and campaign.viewed_by_gm])
    context = {
        "campaign": campaign,
        "faction": faction,
        "members": Listing(request, [row for row in rows if row.id in inside]),
        "picker": picker,
        "notes": notes.to_faction(request.user, faction),
        "form": FactionForm(initial={"name": faction.name, "secret": str(faction.secret)}),
        "seen": faction.version,
        "note_form": NoteForm(),
    }
    template = "removed_faction" if faction.removed_at else "faction"
    return render(request, f"characters/factions/{template}.html", context | typed, status=status)
