"""The setting that archives, restores or deletes a campaign, and the notice on an archived one's pages."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods

from accounts.act_once import act_once
from accounts.sessions import SignedInRequest
from campaigns import read_only
from campaigns.access import group_for
from campaigns.models import Campaign
from characters.models import Character
from exchange.ending import archive, deletion
from rules.engine.collation import fold
from web.forms import status_of
from web.refusals import Refused


class NameForm(forms.Form):
    name = forms.CharField(
        label=gettext_lazy("Type the campaign’s name"),
        widget=forms.TextInput({"autocomplete": "off", "dir": "auto"}),
        error_messages={"required": gettext_lazy("Type the campaign’s name to delete it.")},
    )

    def __init__(self, campaign: Campaign, request: HttpRequest) -> None:
        super().__init__(request.POST or None)
        self.expected = campaign.name

    def clean_name(self) -> str:
        name = str(self.cleaned_data["name"])
        if fold(name) != fold(self.expected):  # A phone changes capitals and quotation marks as one types.
            words = {"name": self.expected}
            raise forms.ValidationError(_("That is not “%(name)s”, so nothing was deleted.") % words)
        return name


class _Mistyped(Exception):
    def __init__(self, campaign: Campaign, form: NameForm) -> None:
        self.campaign, self.form = campaign, form


@require_http_methods(["GET", "HEAD", "POST"])
def ending(request: SignedInRequest, id: str) -> HttpResponse:
    if request.POST.get("do") == "delete":
        return _delete(request, id)
    campaign = group_for(request.user, id, gm=True)
    if request.method != "POST":
        if "delete" in request.GET:
            return _confirmation(request, campaign, NameForm(campaign, request))
        return render(request, "exchange/ending/page.html", {"campaign": campaign})
    match request.POST.get("do"):
        case "archive":
            act_once(request, lambda: archive.archive(campaign, request.user), _("Archived. Its members were told."))
        case "restore":
            act_once(request, lambda: archive.restore(campaign, request.user), _("Restored. Its members were told."))
        case _:
            raise Refused(_("The form arrived incomplete. Reload the page and try again."))
    return redirect("ending", id)


def _delete(request: SignedInRequest, id: str) -> HttpResponse:
    # Permission is asked inside, so that the twin of the request that deleted it follows that request home.
    def act() -> None:
        campaign = group_for(request.user, id, gm=True)
        if not (form := NameForm(campaign, request)).is_valid():
            raise _Mistyped(campaign, form)
        deletion.delete(campaign, request.user)
        done = _("%(name)s has been deleted. Each player gets a copy of their characters within a few minutes.")
        messages.success(request, done % {"name": campaign.name})

    try:
        act_once(request, act)
    except _Mistyped as mistyped:
        return _confirmation(request, mistyped.campaign, mistyped.form)
    deletion.hurry(id)
    return redirect("home")


def _confirmation(request: SignedInRequest, campaign: Campaign, form: NameForm) -> HttpResponse:
    context = {"campaign": campaign, "form": form, "prospect": deletion.prospect_of(campaign)}
    return render(request, "exchange/ending/delete.html", context, status=status_of(form))


def campaign_notice(request: HttpRequest, campaign: Campaign) -> str:
    if not campaign.archived_at:
        return ""
    route = read_only.route_of(request)
    context = {
        "campaign": campaign,
        "may_restore": campaign.viewed_by_gm and route != "ending",
        "forms_work": route in read_only.STILL_OPEN | read_only.COPIES_FROM,
    }
    return render_to_string("exchange/ending/notice.html", context)


def character_notice(request: HttpRequest, character: Character) -> str:
    return campaign_notice(request, character.campaign)
