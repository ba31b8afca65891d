"""The front door: what waits for someone, and starting a character."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.contrib.auth.decorators import login_required
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods, require_safe

from accounts.models import User
from accounts.operations import key_of, once
from campaigns import services as campaign_services
from campaigns.access import SignedInRequest
from campaigns.forms import GameForm
from campaigns.models import NAME_LIMIT, Campaign
from characters import rosters
from characters.models import Character, Review
from characters.services import creating
from rules.shelf import games

ALONE = "alone"


class NewCharacterForm(forms.Form):
    name = forms.CharField(
        label=_("Character name"),
        help_text=_("You can change it later."),
        max_length=NAME_LIMIT,
        widget=forms.TextInput({"autocomplete": "off"}),
    )
    campaign = forms.ChoiceField(
        error_messages={
            "required": _("Choose a campaign, or build on your own."),
            "invalid_choice": _("You are not in that campaign. Choose another, or build on your own."),
        }
    )

    def __init__(self, campaigns: Sequence[Campaign], data: Any, wanted: str) -> None:
        ids = [*(campaign.id for campaign in campaigns), ALONE]
        # With several campaigns to choose from, a guess would put characters in the wrong one.
        super().__init__(data, initial={"campaign": wanted if wanted in ids else ids[0] if len(ids) <= 2 else None})
        self.fields["campaign"].choices = [(id, id) for id in ids]  # type: ignore[attr-defined]


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    if not isinstance(request.user, User):
        return render(request, "characters/group/landing.html", {"games": games().values()})
    campaigns = list(Campaign.objects.listed_for(request.user))
    rows = rosters.rows_of(Character.objects.filter(owner=request.user))
    seated = {campaign.id for campaign in campaigns}
    mine_to_build = [row for row in rows if row.campaign_id in seated or not row.campaign_name]
    run = [campaign for campaign in campaigns if campaign.viewed_by_gm]
    waiting = Character.objects.filter(campaign__in=run, review=Review.WAITING)
    counts = dict(waiting.values_list("campaign_id").annotate(Count("id")))
    context = {
        "to_review": [(campaign, counts[campaign.id]) for campaign in run if campaign.id in counts],
        "returned": [row for row in mine_to_build if row.status == "returned"],
        "drafts": [row for row in mine_to_build if row.status == "draft"],
        "to_spend": [
            row for row in mine_to_build if row.status == "approved" and any(left > 0 for left in row.left.values())
        ],
        "characters": [row for row in rows if row.status != "archived"],
        "archived": [row for row in rows if row.status == "archived"],
        "campaigns": _with_games(campaigns),
    }
    return render(request, "characters/group/home.html", context)


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def new_character(request: SignedInRequest) -> HttpResponse:
    posted = request.POST if request.method == "POST" else None
    campaigns = list(Campaign.objects.listed_for(request.user))
    form = NewCharacterForm(campaigns, posted, request.GET.get("campaign", ""))
    alone = request.POST.get("campaign") == ALONE
    game = GameForm(posted if alone else None)
    if not form.is_valid() or (alone and not game.is_valid()):
        context = {"form": form, "game": game, "campaigns": _with_games(campaigns), "alone": ALONE}
        return render(request, "characters/group/new.html", context, status=200 if posted is None else 422)

    def create() -> str:
        if alone:
            rules = game.chosen
            campaign = campaign_services.solo_campaign(request.user, rules.pack.id, rules.modules, rules.settings)
        else:
            campaign = next(campaign for campaign in campaigns if campaign.id == form.cleaned_data["campaign"])
        return creating.create(campaign, request.user, form.cleaned_data["name"]).id

    return redirect("builder", once(request.user, key_of(request), create))


def _with_games(campaigns: Sequence[Campaign]) -> list[tuple[Campaign, str]]:
    names = {id: pack.name for id, pack in games().items()}
    return [(campaign, names.get(campaign.game, campaign.game)) for campaign in campaigns]
