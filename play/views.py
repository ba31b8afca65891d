"""The pages that lead to the features of play, and the settings of which are on and of the time zone."""

from django import forms
from django.conf import settings
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from accounts.act_once import submit_once
from accounts.sessions import SignedInRequest
from campaigns.access import group_for
from campaigns.models import Campaign
from characters.access import character_for
from play.features import FEATURES, features_of, on_offer, set_up, state_of, switch_on, zones
from play.tools import tools_for, tools_of
from web.forms import seen_for, status_of

SEASON_PAGES = {
    "episodes": "episodes:list",
    "goods": "goods:campaign",
    "downtime": "downtime:queue",
    "auctions": "auctions:campaign",
}
TABLE_PAGES = {
    "encounters": "encounters:list",
    "envelopes": "envelopes:desk",
    "workshop": "workshops:designs",
    "generate": "generator:npcs",
}


class FeaturesForm(forms.Form):
    def __init__(self, request: SignedInRequest, campaign: Campaign) -> None:
        super().__init__(request.POST if request.method == "POST" else None, initial={"features": campaign.features})
        self.offered = on_offer(campaign)
        choices = [(feature.id, feature.name) for feature in self.offered]
        self.fields["features"] = forms.MultipleChoiceField(choices=choices, required=False)


class ZoneForm(forms.Form):
    def __init__(self, request: SignedInRequest, campaign: Campaign) -> None:
        super().__init__(request.POST if request.method == "POST" else None, initial={"time_zone": campaign.time_zone})
        own = _("The site’s own (%(zone)s)") % {"zone": settings.TIME_ZONE}
        self.fields["time_zone"] = forms.ChoiceField(
            label=_("Where you play"),
            help_text=_("Dates that are already set keep their moment, and are shown in the new zone."),
            choices=[("", own), *((zone, zone.replace("_", " ")) for zone in zones())],
            required=False,
        )


@require_http_methods(["GET", "HEAD", "POST"])
def season(request: SignedInRequest, id: str) -> HttpResponse:
    """Scheduling the first game switches episodes on."""
    campaign = group_for(request.user, id, gm=request.method == "POST")
    if request.method == "POST":
        switch_on(campaign, "episodes")
        return redirect("episodes:new", id)
    on = features_of(campaign)
    if campaign.viewed_by_gm and "episodes" not in on:
        return render(request, "play/no_episodes.html", {"campaign": campaign})
    return redirect(SEASON_PAGES[on[0]], id) if on else redirect(campaign.home_url)


@require_safe
def play(request: SignedInRequest, id: str) -> HttpResponse:
    character = character_for(request.user, id)
    tools, first = tools_for(character), "character"
    if character.role and "live" in tools and (character.approved or character.npc):
        first = "live:page"
    elif character.role and not character.npc:
        first = next((f"{feature}:character" for feature in features_of(character.campaign)), "planner:goals")
    return redirect(first, id)


@require_safe
def table(request: SignedInRequest, id: str) -> HttpResponse:
    campaign = group_for(request.user, id, gm=True)
    tools = tools_of(campaign)
    return redirect(next((page for tool, page in TABLE_PAGES.items() if tool in tools), "season"), id)


@require_http_methods(["GET", "HEAD", "POST"])
def features(request: SignedInRequest, id: str) -> HttpResponse:
    campaign = group_for(request.user, id, gm=True)
    form = FeaturesForm(request, campaign)
    if _saved(request, campaign, form, _("The features are saved.")):
        return redirect("all_settings", id)
    names = {feature.id: feature.name for feature in FEATURES}
    switches = [(each, each.id in (form["features"].value() or ()), names.get(each.needs)) for each in form.offered]
    context = {"campaign": campaign, "form": form, "switches": switches, "seen": seen_for(form, state_of(campaign))}
    return render(request, "play/features.html", context | {"title": _("Features")}, status=status_of(form))


@require_http_methods(["GET", "HEAD", "POST"])
def time_zone(request: SignedInRequest, id: str) -> HttpResponse:
    campaign = group_for(request.user, id, gm=True)
    form = ZoneForm(request, campaign)
    if _saved(request, campaign, form, _("The time zone is saved.")):
        return redirect("all_settings", id)
    context = {"campaign": campaign, "title": _("Time zone"), "form": form, "seen": seen_for(form, state_of(campaign))}
    return render(request, "campaigns/setting.html", context, status=status_of(form))


def _saved(request: SignedInRequest, campaign: Campaign, form: forms.Form, message: str) -> bool:
    def save() -> None:
        chosen = {"features": campaign.features, "time_zone": campaign.time_zone} | form.cleaned_data
        set_up(campaign, request.POST.get("seen", ""), chosen["features"], chosen["time_zone"])

    return submit_once(request, form, save, message)
