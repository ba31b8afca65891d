"""A copy of a character, which belongs to whoever makes it."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods

from accounts.act_once import act_once
from accounts.models import User
from accounts.sessions import SignedInRequest
from campaigns.access import campaign_for
from campaigns.models import NAME_LIMIT, Campaign
from campaigns.services import solo_campaign
from characters import access, sheets
from characters.create import services
from characters.create.views.new import ALONE
from characters.models import Character
from web.forms import refusals_on, status_of


class CopyForm(forms.Form):
    name = forms.CharField(label=gettext_lazy("Name of the copy"), max_length=NAME_LIMIT)

    def __init__(self, user: User, original: Character, data: Any = None) -> None:
        super().__init__(data, initial={"name": (_("%(name)s (copy)") % {"name": original.name})[:NAME_LIMIT]})
        campaigns = Campaign.objects.open_to(user).filter(game=original.campaign.game)
        places = {campaign.id: campaign.name for campaign in campaigns if campaign.viewed_by_gm or not original.npc}
        if here := places.get(original.campaign_id):
            places[original.campaign_id] = _("%(name)s (the same campaign)") % {"name": here}
        self.fields["campaign"] = forms.ChoiceField(
            label=_("Where it goes"),
            choices=[*places.items(), *([] if original.npc else [(ALONE, _("On your own, with no GM"))])],
            initial=original.campaign_id if here else ALONE,
            widget=forms.RadioSelect,
        )
        if original.position > 1 or original.claims.exists():
            self.fields["history"] = forms.ChoiceField(
                label=_("What it starts from"),
                choices=[
                    ("kept", _("As it is now, with every award and advance at the price paid")),
                    ("dropped", _("As first built, to be rebuilt freely")),
                ],
                initial="kept",
                widget=forms.RadioSelect,
            )


@require_http_methods(["GET", "HEAD", "POST"])
def copy(request: SignedInRequest, id: str) -> HttpResponse:
    original = access.character_for(request.user, id)
    form = CopyForm(request.user, original, request.POST if request.method == "POST" else None)
    if form.is_valid():
        with refusals_on(form):
            made = act_once(request, lambda: _copied(request.user, original, form.cleaned_data))
            messages.success(request, _("This is the copy. The original is unchanged."))
            return redirect("character", made)
    context = {"character": original, "form": form}
    return render(request, "characters/create/copy.html", context, status=status_of(form))


def _copied(user: User, original: Character, chosen: dict[str, str]) -> str:
    if chosen["campaign"] == ALONE and original.campaign.solo:
        version = original.campaign.current_version()
        campaign = solo_campaign(user, original.campaign.game, version.modules, version.settings, version.house_rules)
    elif chosen["campaign"] == ALONE:
        rules = sheets.sheet_in_force(original).rules
        campaign = solo_campaign(user, rules.id, rules.modules, rules.setting_values)
    else:
        campaign = campaign_for(user, chosen["campaign"])
    return services.copy(original, campaign, user, chosen["name"], history=chosen.get("history") != "dropped").id
