"""Making an NPC, and setting its derived values by hand."""

from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods

from accounts.act_once import act_once
from accounts.sessions import SignedInRequest
from campaigns.access import campaign_for
from campaigns.models import NAME_LIMIT
from characters import access, sheets
from characters.builder import drafts
from characters.create import npcs, services
from rules.catalogue.search import grouped
from rules.engine import Sheet, Template
from rules.engine.character.free_levels import without
from rules.engine.fields import MAX_NUMBER
from web.forms import refusals_on, seen_for, status_of


class NewNpcForm(forms.Form):
    name = forms.CharField(
        label=gettext_lazy("Name"),
        help_text=gettext_lazy("Leave it blank to keep a ready-made character’s own name."),
        max_length=NAME_LIMIT,
        required=False,
        widget=forms.TextInput({"autocomplete": "off"}),
    )

    def __init__(self, templates: dict[str, Template], data: Any) -> None:
        super().__init__(data)
        self.templates = templates
        self.template = templates.get(self.data.get("template", ""))

    def clean(self) -> None:
        if self.template:
            self.cleaned_data["name"] = self.cleaned_data.get("name") or self.template.name
        elif self.data.get("template"):
            self.add_error(None, _("This game has no such ready-made character. Choose one below."))
        elif self.cleaned_data.get("name") == "":
            self.add_error("name", _("Give the NPC a name, or choose a ready-made one."))


class OverridesForm(forms.Form):
    def __init__(self, sheet: Sheet, data: Any) -> None:
        super().__init__(data, prefix="value", initial=dict(sheet.draft.overrides))
        self.lacks = without(filter(sheet.build.lacks, sheet.rules.entries))
        whole = _("Give a whole number, or leave it blank.")
        for id, figure in sheet.values.items():
            self.fields[id] = forms.IntegerField(
                label=figure.name,
                required=False,
                min_value=-MAX_NUMBER,
                max_value=MAX_NUMBER,
                error_messages={"invalid": whole},
                # A number input would drop a mistyped value instead of showing it again.
                widget=forms.TextInput(
                    {"autocomplete": "off", "placeholder": "" if id in self.initial else figure.text}
                ),
            )
        self.groups = [
            (section.title, [self[id] for id, value in sheet.rules.values.items() if value.group == section.values])
            for section in sheet.rules.sections
            if any(value.group == section.values for value in sheet.rules.values.values())
        ]


@require_http_methods(["GET", "HEAD", "POST"])
def new_npc(request: SignedInRequest, id: str) -> HttpResponse:
    campaign = campaign_for(request.user, id, gm=True)
    if campaign.solo:
        raise PermissionDenied(services.NPCS_NEED_A_GM)
    form = NewNpcForm(npcs.templates_for(campaign), request.POST if request.method == "POST" else None)
    if form.is_valid():
        name, template = form.cleaned_data["name"], form.template
        with refusals_on(form):
            made = act_once(request, lambda: npcs.create(campaign, name, template).id)
            return redirect("character" if template else "builder", made)
    context = {"campaign": campaign, "form": form, "groups": grouped(form.templates.values())}
    return render(request, "characters/create/new_npc.html", context, status=status_of(form))


@require_http_methods(["GET", "HEAD", "POST"])
def overrides(request: SignedInRequest, id: str) -> HttpResponse:
    character = access.character_for(request.user, id, edit=True)
    if not character.npc:
        raise PermissionDenied(drafts.ONLY_NPCS)
    form = OverridesForm(sheets.draft_sheet(character), request.POST if request.method == "POST" else None)
    if form.is_valid():
        given = {id: number for id, number in form.cleaned_data.items() if number is not None} | form.lacks
        with refusals_on(form):
            drafts.override(character, drafts.Ticket.of(request), given)
            messages.success(request, _("The overrides are saved."))
            return redirect(character)
    context = {"character": character, "form": form, "version": seen_for(form, character.version, "version")}
    return render(request, "characters/create/overrides.html", context, status=status_of(form))
