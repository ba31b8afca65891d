"""Choosing a successor, by the character's player or a GM."""

from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods

from accounts.act_once import act_once
from accounts.sessions import SignedInRequest
from campaigns.access import GMS_ONLY
from campaigns.models import NAME_LIMIT
from characters import access
from characters.cast import inheritance, newcomers, succession
from characters.models import Character
from rules.engine.collation import by_name
from web.forms import seen_in
from web.refusals import Refused


class SuccessorForm(forms.Form):
    name = forms.CharField(label=_("Name of a new character"), max_length=NAME_LIMIT, required=False)

    def __init__(self, predecessor: Character, data: Any = None) -> None:
        super().__init__(data)
        drafts = predecessor.campaign.characters.filter(position=0, archived_at=None, succeeds=None)
        drafts = drafts.exclude(summary__has_key="npc").select_related("owner").order_by("created")
        if not predecessor.viewed_by_gm:
            drafts = drafts.filter(owner=predecessor.owner_id)
        self.drafts = {draft.id: draft for draft in by_name(drafts)}
        choices = [
            (id, f"{draft} ({draft.player})" if draft.player else draft.name) for id, draft in self.drafts.items()
        ]
        self.fields["draft"] = forms.ChoiceField(
            label=_("Or one that is already started"),
            choices=[("", _("Choose…")), *choices],
            required=False,
            widget=None if choices else forms.HiddenInput,
        )

    def clean(self) -> None:
        if not self.errors and bool(self.cleaned_data["name"]) == bool(self.cleaned_data["draft"]):
            self.add_error(
                "name", _("Give a new character’s name, or choose one that is already started, but not both.")
            )


@require_http_methods(["GET", "HEAD", "POST"])
def successor(request: SignedInRequest, id: str) -> HttpResponse:
    character = access.character_for(request.user, id)
    if character.npc or character.campaign.solo or not (character.viewed_by_gm or (character.mine and character.role)):
        raise Http404
    if "make_up" in request.POST:
        if not character.viewed_by_gm:
            raise PermissionDenied(GMS_ONLY)
        done = _("The successor has received its whole share.")
        act_once(request, lambda: inheritance.make_up(character, request.user, seen_in(request)), done)
        return redirect(request.path)
    form, status = SuccessorForm(character, request.POST if request.method == "POST" else None), 200

    # The form is judged inside, since the draft that a first request chose is no longer on offer to its twin.
    def act() -> str:
        if not form.is_valid():
            raise Refused("")
        if chosen := form.drafts.get(form.cleaned_data["draft"]):
            succession.appoint(character, chosen)
        else:
            chosen = succession.start(character, form.cleaned_data["name"])
        messages.success(request, _("%(heir)s succeeds %(name)s.") % {"heir": chosen, "name": character})
        return chosen.get_absolute_url()

    if form.is_bound:
        try:
            return redirect(act_once(request, act))
        except Refused as refusal:
            status = refusal.status
            if refusal.message:
                form.add_error(None, refusal.message)
    share, heir = newcomers.terms_of(character.campaign).share, succession.successor_of(character)
    context = {
        "character": character,
        "form": form,
        "share": share,
        "points": newcomers.share_of(newcomers.estate(character), share),
        "heir": heir,
        "shortfall": inheritance.shortfall(character) if character.viewed_by_gm else 0,
        # Another player's character may be private.
        "heir_known": heir and (character.viewed_by_gm or heir.owner_id == request.user.pk),
    }
    return render(request, "characters/cast/successor.html", context, status=status)
