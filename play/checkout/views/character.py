"""A character's debriefs and lasting effects."""

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods, require_POST

from accounts.operations import act_once
from campaigns.access import SignedInRequest
from play.access import character_with
from play.checkout import debriefs, effects
from play.checkout.cells import effect_in
from play.checkout.grid import Part
from play.checkout.saved_grid import Posted, posted_in
from play.fields import ProseField
from rules.engine.collation import fold
from web.refusals import Stale

NEW = "new"  # Stands for a row's id in the form for one effect.


class DebriefForm(forms.Form):
    text = ProseField(12, label=_("What did your character do?"), help_text=_("Only you and the GMs can read it."))
    version = forms.IntegerField(widget=forms.HiddenInput)


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def debrief(request: SignedInRequest, id: str, episode: str) -> HttpResponse:
    character = character_with("episodes", request.user, id, edit=True)
    played = get_object_or_404(character.campaign.episodes, id=episode)
    form, status, stale = DebriefForm(request.POST), 422, False

    def write() -> None:
        debriefs.write(played, character, form.cleaned_data["version"], form.cleaned_data["text"])

    if request.method == "POST" and form.is_valid():
        try:
            act_once(request, write)
        except Stale as refusal:
            status, stale = refusal.status, True
            messages.error(request, refusal.message)
        else:
            messages.success(request, _("Your debrief is saved."))
            return redirect("episodes:character", character.id)
    saved = character.debriefs.filter(episode=played).values("text", "version").first() or {"text": "", "version": 0}
    if request.method != "POST":
        form, status = DebriefForm(initial=dict(saved)), 200
    elif stale:
        form = DebriefForm({"text": form.cleaned_data["text"], "version": saved["version"]})
    context = {"character": character, "episode": played, "form": form, "stale": stale, "saved": saved["text"]}
    return render(request, "play/checkout/debrief.html", context, status=status)


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def add_effect(request: SignedInRequest, id: str) -> HttpResponse:
    character = character_with("episodes", request.user, id, gm=True)
    targets = effects.targets(character.campaign)
    part = Part(id=NEW, typed=posted_in(request.POST).get(NEW, Posted({}, "")).typed, seen=NEW)
    if request.method == "POST":
        if not (effect := effect_in(part, character, targets)):
            part.errors["effect"] = str(_("Give the effect a name."))
        elif not part.errors:
            act_once(request, lambda: effects.add(effect, request.user))
            messages.success(request, _("The effect is on the sheet."))
            return redirect(reverse("episodes:character", args=[character.id], fragment="effects"))
    context = {"character": character, "row": part, "targets": sorted(set(targets.values()), key=fold)}
    return render(request, "play/checkout/add_effect.html", context, status=422 if part.errors else 200)


@login_required
@require_POST
def end_effect(request: SignedInRequest, id: str, effect: str) -> HttpResponse:
    character = character_with("episodes", request.user, id, gm=True)
    found = get_object_or_404(character.lasting_effects, id=effect)
    effects.end(character, request.user, found.id)
    messages.success(request, _("%(name)s has ended.") % {"name": found.name})
    return redirect(reverse("episodes:character", args=[character.id], fragment="effects"))
