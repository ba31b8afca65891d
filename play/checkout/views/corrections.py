"""Correcting one character's check-out, and reopening an episode."""

from collections.abc import Callable

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods

from accounts.act_once import act_once
from accounts.sessions import SignedInRequest
from campaigns.experience import unit_of
from campaigns.models import NAME_LIMIT
from characters.roster.listing import Listing, name_and_player
from play.access import character_with
from play.checkout import confirmed_rows, corrections, receipts
from play.checkout.confirmation import InvalidCells
from play.checkout.models import Receipt
from play.checkout.payments import Spent
from play.checkout.saved_grid import Posted, posted_in
from play.checkout.views.grid import labels_for, spelled
from play.episodes.access import episode_for
from play.goods import holdings
from rules.engine.collation import fold
from web.forms import require_valid, status_of
from web.refusals import Refused, Stale


class ReasonForm(forms.Form):
    reason = forms.CharField(
        label=_("Reason (optional)"),
        help_text=_("It goes with each new entry in the ledgers, where the player can read it."),
        max_length=NAME_LIMIT,
        required=False,
    )
    forgive = forms.BooleanField(label=_("Let them keep what they have already spent"), required=False)


@require_http_methods(["GET", "HEAD", "POST"])
def correct(request: SignedInRequest, id: str, episode: str) -> HttpResponse:
    character = character_with("episodes", request.user, id, gm=True)
    played = get_object_or_404(character.campaign.episodes, id=episode)
    played.campaign, grid_url = character.campaign, reverse("checkout:grid", args=[played.id])
    form, refusal = ReasonForm(request.POST if request.method == "POST" else None), None
    posted = posted_in(request.POST).get(id, Posted({}, ""))

    def act(reason: str, forgive: bool) -> list[str]:
        return corrections.correct(played, character, request.user, posted.seen, posted.typed, reason, forgive)

    if form.is_bound:
        if not (refusal := _attempt(request, form, act, _("The check-out is saved."))):
            return redirect(grid_url)
        character = character_with("episodes", request.user, id, gm=True)
    if not (found := confirmed_rows.opened(played, character)):
        if refusal:
            raise refusal
        messages.info(request, _("%(name)s is not checked out of this episode.") % {"name": character})
        return redirect(grid_url)
    row, unit = found.row, unit_of(character.campaign)
    if refusal:
        if isinstance(refusal, Stale):
            row.theirs = spelled(row.typed, labels_for(unit, [row]))
        row.typed, row.errors = posted.typed, refusal.errors[id] if isinstance(refusal, InvalidCells) else {}
    income = found.income if found.grid.goods else 0
    earlier = Receipt.history.filter(episode=played, character=character).exclude(replaced_at=None)
    context = {
        "campaign": character.campaign,
        "episode": played,
        "found": found,
        "row": row,
        "unit": unit,
        "income": income and holdings.money_text(holdings.economy_of(character.campaign), income),
        "targets": sorted(set(found.grid.targets.values()), key=fold),
        "earlier": earlier.select_related("by").order_by("-id"),
        "form": form,
        "refusal": refusal,
        "spent": isinstance(refusal, Spent) or form["forgive"].value(),
    }
    return render(request, "play/checkout/correct.html", context, status=status_of(refusal))


@require_http_methods(["GET", "HEAD", "POST"])
def reopen(request: SignedInRequest, id: str) -> HttpResponse:
    episode = episode_for(request.user, id, gm=True)
    form, refusal = ReasonForm(request.POST if request.method == "POST" else None), None
    priced = corrections.priced_ahead(episode, request.user, form.cleaned_data["reason"]) if form.is_valid() else None

    def act(reason: str, forgive: bool) -> list[str]:
        return corrections.reopen(episode, request.user, request.POST.get("seen", ""), reason, forgive, priced)

    if form.is_bound:
        refusal = _attempt(request, form, act, _("The episode is open again, and its grid is as you confirmed it."))
    if not refusal and (form.is_bound or not episode.checked_out_at):
        return redirect("checkout:grid", episode.id)
    context = {
        "campaign": episode.campaign,
        "episode": episode,
        "seen": corrections.mark_of(episode),
        "receipts": Listing(request, receipts.listed(episode), lambda each: name_and_player(each.character)),
        "unit": unit_of(episode.campaign),
        "form": form,
        "refusal": refusal,
        "spent": isinstance(refusal, Spent) or form["forgive"].value(),
    }
    return render(request, "play/checkout/reopen.html", context, status=status_of(refusal))


def _attempt(
    request: SignedInRequest, form: ReasonForm, service: Callable[[str, bool], list[str]], done: object
) -> Refused | None:
    def act() -> None:
        for warning in service(form.cleaned_data["reason"], form.cleaned_data["forgive"]):
            messages.warning(request, warning)

    try:
        require_valid(form)
        act_once(request, act, done)
    except Refused as refusal:
        return refusal
    return None
