"""Downloading a character's file, and making a character from one."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts.act_once import act_once
from accounts.models import User
from accounts.sessions import SignedInRequest
from campaigns.models import Campaign
from characters import access
from characters.models import Character
from exchange.character_files import exporter, importer
from rules.engine import Unreadable
from rules.engine.parsing import MAX_WITH_PORTRAITS
from web.downloads import file_answer, stem_of
from web.forms import status_of
from web.refusals import Refused

ALONE, MINE, UNOWNED, NPC = "alone", "mine", "unowned", "npc"


@require_safe
@never_cache
def download(request: SignedInRequest, id: str) -> HttpResponse:
    character = access.character_for(request.user, id)
    name = f"{stem_of(character.name) or 'character'}.json"
    try:
        raw = exporter.importable(exporter.export(character))
    except Unreadable as error:
        text = _("No site could import this character’s file (%(cause)s). A GM can move it with its whole campaign.")
        raise Refused(text % {"cause": error}) from None
    return file_answer(raw, "application/json", name)


class ImportForm(forms.Form):
    file = forms.FileField(
        label=gettext_lazy("Character file"),
        help_text=gettext_lazy("An export from any Pointwright site, or up to 2 MB of JSON written by hand."),
        widget=forms.FileInput({"accept": ".json,.txt,application/json"}),
    )
    campaign = forms.ChoiceField(label=gettext_lazy("Where it goes"), widget=forms.RadioSelect)
    history = forms.ChoiceField(
        label=gettext_lazy("What it starts from"),
        choices=[
            ("kept", gettext_lazy("As it is now, with its history, waivers, money and items")),
            ("dropped", gettext_lazy("As first built, to be rebuilt freely")),
        ],
        initial="kept",
        widget=forms.RadioSelect,
    )

    def __init__(self, campaigns: Sequence[Campaign], wanted: str, data: Any = None, files: Any = None) -> None:
        places = {**{campaign.id: campaign.name for campaign in campaigns}, ALONE: _("On your own, with no GM")}
        # With several campaigns to choose from, a guess would put characters in the wrong one.
        first = wanted if wanted in places else next(iter(places)) if len(places) <= 2 else None
        super().__init__(data, files, initial={"campaign": first})
        self.campaigns = {campaign.id: campaign for campaign in campaigns}
        self.fields["campaign"].choices = list(places.items())  # type: ignore[attr-defined]
        if any(campaign.viewed_by_gm for campaign in campaigns):
            self.fields["player"] = forms.ChoiceField(
                label=_("Who plays it"),
                choices=[
                    (MINE, _("I do")),
                    (UNOWNED, _("A player, to whom I will send a claim link")),
                    (NPC, _("Nobody: the file is an NPC’s")),
                ],
                initial=MINE,
                required=False,
                widget=forms.RadioSelect,
            )

    def clean(self) -> None:
        campaign = self.campaigns.get(self.cleaned_data.get("campaign", ""))
        if self.cleaned_data.get("player") in (UNOWNED, NPC) and not (campaign and campaign.viewed_by_gm):
            self.add_error("player", _("Only in a campaign that you run can a character be someone else’s."))


@require_http_methods(["GET", "HEAD", "POST"])
def upload(request: SignedInRequest) -> HttpResponse:
    posted = (request.POST, request.FILES) if request.method == "POST" else ()
    form = ImportForm(list(Campaign.objects.open_to(request.user)), request.GET.get("campaign", ""), *posted)
    if form.is_valid():
        raw = form.cleaned_data["file"].read(MAX_WITH_PORTRAITS + 1)
        if form.cleaned_data["history"] == "kept":
            raw = importer.priced_ahead(raw, form.campaigns.get(form.cleaned_data["campaign"]))
        try:
            made = act_once(request, lambda: _imported(request.user, form, raw).id)
        except Unreadable as error:
            form.add_error("file", str(error.within(form.cleaned_data["file"].name)))
        except Refused as refusal:
            form.add_error("file", refusal.message)
        else:
            messages.success(request, _what_next(access.character_for(request.user, made)))
            return redirect("character", made)
    return render(request, "exchange/character_files/import.html", {"form": form}, status=status_of(form))


def _imported(user: User, form: ImportForm, raw: importer.Read | bytes) -> Character:
    chosen = form.cleaned_data
    history = chosen["history"] == "kept"
    if chosen["campaign"] == ALONE:
        return importer.bring_alone(user, raw, history=history)
    player = chosen.get("player") or MINE
    owner = user if player == MINE else None
    return importer.bring(form.campaigns[chosen["campaign"]], user, owner, raw, history=history, npc=player == NPC)


def _what_next(character: Character) -> str:
    if character.npc:
        return _("Imported as an NPC.")
    if character.campaign.solo:
        return _("Imported as a draft. Finish it in the builder to start using it.")
    if character.claimed:
        return _(
            "Imported as a draft. Submit it from the builder. Its history and belongings count once a GM approves it."
        )
    return _("Imported as a draft, under this campaign’s rules.")
