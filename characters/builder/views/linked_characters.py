"""The pages that add a linked character, and that rename or remove one."""

from collections.abc import Mapping

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods

from characters import access, sheets
from characters.builder import linked_characters
from characters.builder.drafts import Ticket
from characters.builder.steps import builder_address
from characters.builder.views.sidebar import is_open
from rules.engine import Rules, Template
from rules.engine.character.wording import label_of
from rules.engine.fields import MAX_NAME
from rules.engine.sheet.linked import room_for
from web.forms import status_of
from web.refusals import Refused


class LinkForm(forms.Form):
    name = forms.CharField(
        label=gettext_lazy("Name"), max_length=MAX_NAME, widget=forms.TextInput({"dir": "auto", "autocomplete": "off"})
    )


@require_http_methods(["GET", "HEAD", "POST"])
def add(request: HttpRequest, id: str, kind: str) -> HttpResponse:
    character = access.character_for(request.user, id, edit=True)
    form, refusal = LinkForm(request.POST or None), None
    if form.is_valid():
        ticket = Ticket.of(request)
        try:
            made = linked_characters.add(
                character, ticket, kind, form.cleaned_data["name"], request.POST.get("base", "")
            ).sheet
        except Refused as refused:
            refusal = refused
        else:
            return redirect(builder_address(character, made.part.id if made.part else ""))
    sheet = sheets.draft_sheet(character)
    found = sheet.rules.parts.get(kind)
    if not found or not (form.is_bound or (is_open(character) and found in room_for(sheet))):
        messages.info(request, _("There is no linked character to add just now."))
        return redirect("builder", id)
    context = {
        "character": character,
        "kind": found,
        "form": form,
        "refusal": refusal,
        "bases": _described(sheet.rules, linked_characters.bases_for(sheet.rules, found)),
        "chosen": request.POST.get("base"),
    }
    return render(request, "characters/builder/linked_character.html", context, status=status_of(refusal, form))


@require_http_methods(["GET", "HEAD", "POST"])
def alter(request: HttpRequest, id: str, part: str) -> HttpResponse:
    character = access.character_for(request.user, id, edit=True)
    form, refusal = LinkForm(request.POST or None), None
    removing = "remove" in request.POST
    if removing or form.is_valid():
        ticket = Ticket.of(request, part)
        try:
            if removing:
                messages.success(request, linked_characters.remove(character, ticket).label)
                return redirect("builder", id)
            linked_characters.rename(character, ticket, form.cleaned_data["name"])
            return redirect(builder_address(character, part))
        except Refused as refused:
            refusal = refused
    sheet = sheets.draft_sheet(character).parts.get(part)
    if not sheet or not (form.is_bound or is_open(character)):
        return redirect(builder_address(character, part))
    form.initial["name"] = sheet.name
    context = {"character": character, "kind": sheet.kind, "sheet": sheet, "form": form, "refusal": refusal}
    return render(request, "characters/builder/linked_character.html", context, status=status_of(refusal, form))


def _described(rules: Rules, bases: Mapping[str, Template]) -> list[tuple[Template, str]]:
    """Each with its levels in the entries that everyone has, which are what a player compares."""
    found = []
    for base in bases.values():
        common = (pick for pick in base.picks if rules.kinds[rules.entries[pick.trait].kind].everyone)
        found.append((base, " · ".join(f"{label_of(rules, pick)} {pick.level}" for pick in common)))
    return found
