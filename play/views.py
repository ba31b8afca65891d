"""The pages that lead to the features of play, and the GMs' page for switching a season's features on."""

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
from play.features import FEATURES, features_of, on_offer, set_up, state_of, zones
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


class SetUpForm(forms.Form):
    def __init__(self, request: SignedInRequest, campaign: Campaign) -> None:
        initial = {"features": campaign.features, "time_zone": campaign.time_zone}
        super().__init__(request.POST if request.method == "POST" else None, initial=initial)
        self.offered = on_offer(campaign)
        choices = [(feature.id, feature.name) for feature in self.offered]
        self.fields["features"] = forms.MultipleChoiceField(choices=choices, required=False)
        own = _("The site’s own (%(zone)s)") % {"zone": settings.TIME_ZONE}
        self.fields["time_zone"] = forms.ChoiceField(
            label=_("Time zone"),
            help_text=_(
                "Where you play. If you change it, dates that are already set keep their moment and are "
                "shown in the new zone."
            ),
            choices=[("", own), *((zone, zone.replace("_", " ")) for zone in zones())],
            required=False,
        )


@require_safe
def season(request: SignedInRequest, id: str) -> HttpResponse:
    campaign = group_for(request.user, id)
    if on := features_of(campaign):
        return redirect(SEASON_PAGES[on[0]], id)
    return redirect("features" if campaign.viewed_by_gm else "campaign", id)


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
    if first := next((page for tool, page in TABLE_PAGES.items() if tool in tools), None):
        return redirect(first, id)
    return render(request, "play/no_table.html", {"campaign": campaign})


@require_http_methods(["GET", "HEAD", "POST"])
def features(request: SignedInRequest, id: str) -> HttpResponse:
    campaign = group_for(request.user, id, gm=True)
    form = SetUpForm(request, campaign)
    seen = request.POST.get("seen", "")
    if submit_once(request, form, lambda: set_up(campaign, seen, **form.cleaned_data), _("The set-up is saved.")):
        return redirect("features", id)
    names = {feature.id: feature.name for feature in FEATURES}
    switches = [(each, each.id in (form["features"].value() or ()), names.get(each.needs)) for each in form.offered]
    context = {"campaign": campaign, "form": form, "switches": switches, "seen": seen_for(form, state_of(campaign))}
    return render(request, "play/features.html", context, status=status_of(form))
