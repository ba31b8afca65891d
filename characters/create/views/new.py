"""Starting a character, from nothing or from a ready-made one of its game or campaign."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods

from accounts.act_once import act_once
from accounts.sessions import SignedInRequest
from campaigns.forms import GameForm, RulesForm
from campaigns.models import NAME_LIMIT, Campaign
from campaigns.services import solo_campaign
from characters.create import services
from characters.kits import ready_made
from characters.kits.edits import save_concept
from characters.models import CampaignKit
from rules.engine import Draft, Template, Unreadable
from rules.engine.packs.ready_made_drafts import concepts, draft_of
from rules.games import games, pack_for
from rules.pinning import pinned
from web.forms import refusals_on, status_of
from web.refusals import Refused

ALONE = "alone"
NOT_LEGAL = _("That ready-made character is not legal under these rules. Choose another, or start from nothing.")


class NewCharacterForm(forms.Form):
    name = forms.CharField(
        label=_("Character name"),
        help_text=_("You can change it later."),
        max_length=NAME_LIMIT,
        widget=forms.TextInput({"autocomplete": "off"}),
    )
    idea = forms.CharField(
        label=_("Who is your character?"),
        help_text=_("Optional. A few words, such as “a retired spy who gambles”, get you suggestions."),
        max_length=NAME_LIMIT,
        required=False,
        widget=forms.TextInput({"autocomplete": "off"}),
    )
    campaign = forms.ChoiceField(
        error_messages={
            "required": _("Choose a campaign, or build on your own."),
            "invalid_choice": _("You are not in that campaign. Choose another, or build on your own."),
        }
    )
    concept = forms.CharField(required=False)  # A ready-made character's id.

    def __init__(self, campaigns: Sequence[Campaign], data: Any, wanted: str) -> None:
        ids = [*(campaign.id for campaign in campaigns), ALONE]
        # With several campaigns to choose from, a guess would put characters in the wrong one.
        super().__init__(data, initial={"campaign": wanted if wanted in ids else ids[0] if len(ids) <= 2 else None})
        self.fields["campaign"].choices = [(id, id) for id in ids]  # type: ignore[attr-defined]
        self.fields["name"].required = not self.data.get("concept")


@require_http_methods(["GET", "HEAD", "POST"])
def new_character(request: SignedInRequest) -> HttpResponse:
    posted = request.POST if request.method == "POST" else None
    campaigns, packs = list(Campaign.objects.open_to(request.user)), games()
    form = NewCharacterForm(campaigns, posted, request.GET.get("campaign", ""))
    saved = ready_made.saved_in(campaigns)
    alone = request.POST.get("campaign") == ALONE
    game = GameForm(posted if alone else None, request.GET.get("game", ""))

    def create() -> str:
        wanted = form.cleaned_data["concept"]
        if alone:
            rules = game.chosen
            campaign = solo_campaign(request.user, rules.pack.id, _modules_for(rules, wanted), rules.settings)
        else:
            campaign = next(campaign for campaign in campaigns if campaign.id == form.cleaned_data["campaign"])
        name, draft = _ready_made(campaign, saved, wanted) if wanted else ("", None)
        character = services.create(campaign, request.user, form.cleaned_data["name"] or name, draft)
        save_concept(character, form.cleaned_data["idea"])
        return character.id

    if form.is_valid() and (not alone or game.is_valid()):
        with refusals_on(form, "concept"):
            made = act_once(request, create)
            if form.cleaned_data["concept"]:
                messages.success(request, _("This character is ready as it is, and you can change anything."))
            return redirect("builder", made)
    context = {
        "form": form,
        "game": game,
        "alone": ALONE,
        "campaigns": [
            (c, packs[c.game].name if c.game in packs else c.game, [*_own(c, saved), *_concepts_in(c)])
            for c in campaigns
        ],
        "concepts_by_game": [
            (id, [each for each in pack.templates.values() if each.role == "concept"]) for id, pack in packs.items()
        ],
    }
    return render(request, "characters/create/new.html", context, status=status_of(form, game))


def _own(campaign: Campaign, saved: Sequence[CampaignKit]) -> list[CampaignKit]:
    rules = pinned(campaign.rules_id)
    return [each for each in saved if each.campaign_id == campaign.id and ready_made.open_to_players(each, rules)]


def _ready_made(campaign: Campaign, saved: Sequence[CampaignKit], id: str) -> tuple[str, Draft]:
    rules = pinned(campaign.rules_id)
    if own := next((each for each in _own(campaign, saved) if each.id == id), None):
        return own.name, ready_made.for_player(own, rules)
    if concept := next((each for each in _concepts_in(campaign) if each.id == id), None):
        return concept.name, draft_of(rules, concept)
    raise Refused(str(NOT_LEGAL))


def _concepts_in(campaign: Campaign) -> Sequence[Template]:
    rules = pinned(campaign.rules_id)
    return concepts(pack, rules) if (pack := pack_for(rules)) else ()


def _modules_for(rules: RulesForm, concept: str) -> list[str]:
    """Someone who builds alone chooses the rules, so their concept may bring the modules that it needs."""
    template = rules.pack.templates.get(concept)
    modules = rules.pack.with_required([*rules.modules, *(template.modules if template else ())])
    try:
        rules.pack.rules(modules, rules.settings)
    except Unreadable:
        raise Refused(str(NOT_LEGAL)) from None
    return modules
