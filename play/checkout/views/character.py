"""A character's debriefs and lasting effects."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods, require_POST

from accounts.act_once import act_once, submit_once
from accounts.sessions import SignedInRequest
from play.access import character_with
from play.checkout import debriefs, effects
from play.checkout.cells import effect_in
from play.checkout.grid import Part
from play.checkout.saved_grid import Posted, posted_in
from play.fields import ProseField
from rules.engine.collation import fold
from web.forms import is_stale, seen_for, seen_in, status_of
from web.refusals import Refused

NEW = "new"  # Stands for a row's id in the form for one effect.


class DebriefForm(forms.Form):
    text = ProseField(12, label=_("What did your character do?"), help_text=_("Only you and the GMs can read it."))


@require_http_methods(["GET", "HEAD", "POST"])
def debrief(request: SignedInRequest, id: str, episode: str) -> HttpResponse:
    character = character_with("episodes", request.user, id, edit=True)
    played = get_object_or_404(character.campaign.episodes, id=episode)
    form = DebriefForm(request.POST if request.method == "POST" else None)

    def save() -> None:
        debriefs.write(played, character, seen_in(request), form.cleaned_data["text"])

    if submit_once(request, form, save, _("Your debrief is saved.")):
        return redirect("episodes:character", character.id)
    saved, version = character.debriefs.filter(episode=played).values_list("text", "version").first() or ("", 0)
    form.initial["text"] = saved
    context = {"character": character, "episode": played, "form": form, "saved": saved}
    context |= {"seen": seen_for(form, version), "stale": is_stale(form)}
    return render(request, "play/checkout/debrief.html", context, status=status_of(form))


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
    return render(request, "play/checkout/add_effect.html", context, status=Refused.status if part.errors else 200)


@require_POST
def end_effect(request: SignedInRequest, id: str, effect: str) -> HttpResponse:
    character = character_with("episodes", request.user, id, gm=True)
    found = get_object_or_404(character.lasting_effects, id=effect)
    effects.end(character, request.user, found.id)
    messages.success(request, _("%(name)s has ended.") % {"name": found.name})
    return redirect(reverse("episodes:character", args=[character.id], fragment="effects"))
