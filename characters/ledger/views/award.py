"""Awarding experience to one character or many."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.text import format_lazy
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods

from accounts.act_once import act_once
from accounts.sessions import SignedInRequest
from campaigns.access import campaign_for
from campaigns.experience import require_awards, unit_of
from campaigns.models import TEXT_LIMIT, Campaign
from characters.ledger import awards
from characters.models import Character
from characters.roster import summaries
from characters.roster.picker import Picker, option_for
from rules.engine.fields import MAX_NUMBER
from web.forms import refusals_on, status_of

WHOLE = format_lazy(_("An award is a whole number from 1 to {limit}."), limit=f"{MAX_NUMBER:,}")


class AwardForm(forms.Form):
    points = forms.IntegerField(
        label=_("Points each"),
        min_value=1,
        max_value=MAX_NUMBER,
        error_messages=dict.fromkeys(("required", "invalid", "min_value", "max_value"), WHOLE),
        # A number input would drop a mistyped value instead of showing it again.
        widget=forms.TextInput({"inputmode": "numeric", "autocomplete": "off"}),
    )
    note = forms.CharField(
        label=_("Note"),
        help_text=_("Optional. What it is for; the player reads it in the ledger."),
        max_length=TEXT_LIMIT,
        required=False,
    )
    character = forms.MultipleChoiceField(
        error_messages={
            "required": _("Tick at least one character."),
            "invalid_choice": _("A character that you ticked is not in play here. Check the list and award again."),
        }
    )

    def __init__(self, rows: Sequence[summaries.Row], data: Any = None) -> None:
        super().__init__(data)
        self.fields["character"].choices = [(row.id, row.name) for row in rows]  # type: ignore[attr-defined]


@require_http_methods(["GET", "HEAD", "POST"])
def award(request: SignedInRequest, id: str) -> HttpResponse:
    campaign = campaign_for(request.user, id, staff=True)
    require_awards(campaign)
    rows = [
        row for row in summaries.rows_of(Character.objects.filter(campaign=campaign)) if row.approved and row.in_play
    ]
    if campaign.viewed_by_staff:
        theirs = Character.objects.filter(Character.at_the_desk(), campaign=campaign).exclude(owner=request.user)
        allowed = set(theirs.values_list("id", flat=True))
        rows = [row for row in rows if row.id in allowed]
    picker = Picker(request, "character")
    form = AwardForm(rows, picker.data)
    ticked = request.GET.getlist("character") or [row.id for row in rows if len(rows) == 1]
    picker.offer([option_for(row) for row in rows], form, initial=ticked)
    if not form.is_valid():
        return _page(request, campaign, picker, form)
    ids, points = set(form.cleaned_data["character"]), form.cleaned_data["points"]
    award_them = awards.to_each(campaign.characters.filter(id__in=ids), request.user, points, form.cleaned_data["note"])

    def give() -> None:
        chosen = award_them()
        message = ngettext(
            "Awarded %(points)s %(unit)s to each of %(count)s character.",
            "Awarded %(points)s %(unit)s to each of %(count)s characters.",
            len(chosen),
        )
        if len(chosen) == 1:
            message = gettext("Awarded %(points)s %(unit)s to %(name)s.")
        words = {"points": points, "unit": unit_of(campaign), "name": chosen[0].name, "count": len(chosen)}
        messages.success(request, message % words)

    with refusals_on(form):
        act_once(request, give)
    if form.errors:
        return _page(request, campaign, picker, form)
    if campaign.viewed_by_staff:
        return redirect("desk", campaign.id)
    return redirect("ledger", min(ids)) if campaign.solo and len(ids) == 1 else redirect(campaign)


def _page(request: SignedInRequest, campaign: Campaign, picker: Picker, form: AwardForm) -> HttpResponse:
    context = {"campaign": campaign, "picker": picker, "form": form, "unit": unit_of(campaign)}
    return render(request, "characters/ledger/award.html", context, status=status_of(form))
