from urllib.parse import quote

from django.db.models import OuterRef, Subquery
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from accounts.act_once import act_once
from accounts.sessions import SignedInRequest
from characters.roster.picker import Picker
from play.encounters import turns
from play.encounters.access import encounter_for
from play.encounters.forms import AddForm, NameForm
from play.encounters.models import Encounter, Move
from play.encounters.scenes import scene_of
from play.tools import campaign_using, play_of
from web.forms import refusals_on, seen_for, status_of
from web.refusals import Stale


@require_http_methods(["GET", "HEAD", "POST"])
def listing(request: SignedInRequest, id: str) -> HttpResponse:
    campaign = campaign_using("encounters", request.user, id)
    form = NameForm(request.POST if request.method == "POST" else None)

    def create() -> str:
        new = Encounter.objects.create(campaign=campaign, name=form.cleaned_data["name"])
        return reverse("encounters:add", args=[campaign.id, new.id])

    if form.is_valid():
        return redirect(act_once(request, create))
    rounds = Move.objects.filter(encounter=OuterRef("pk"), undone=False, round__isnull=False).order_by("-number")
    encounters = Encounter.objects.filter(campaign=campaign).annotate(round=Subquery(rounds.values("round")[:1]))
    context = {
        "campaign": campaign,
        "encounters": encounters.order_by("-created", "id"),
        "rules": play_of(campaign).encounters,
        "form": form,
    }
    return render(request, "play/encounters/list.html", context, status=status_of(form))


@require_http_methods(["GET", "HEAD", "POST"])
def add(request: SignedInRequest, id: str, encounter: str) -> HttpResponse:
    found = encounter_for(request.user, id, encounter)
    picker = Picker(request, "characters")
    form = AddForm(scene_of(found), picker.data)
    picker.offer(form.options, form)

    def join() -> str:
        turns.add(found, request.user, form.cleaned_data["characters"], form.creatures())
        return found.get_absolute_url()

    if form.is_valid():
        with refusals_on(form):
            return redirect(act_once(request, join))
    context = {"campaign": found.campaign, "encounter": found, "form": form, "picker": picker}
    return render(request, "play/encounters/add.html", context, status=status_of(form))


@require_http_methods(["GET", "HEAD", "POST"])
def rename(request: SignedInRequest, id: str, encounter: str) -> HttpResponse:
    found = encounter_for(request.user, id, encounter)
    form = NameForm(request.POST if request.method == "POST" else None, initial={"name": found.name})
    seen = request.POST.get("seen", "")

    def save() -> str:
        name = form.cleaned_data["name"]
        found.refresh_from_db(fields=["name"], from_queryset=Encounter.objects.select_for_update())
        if found.name != name and quote(found.name) != seen:
            words = _("This was renamed “%(name)s” while you were editing. Rename it again to replace that.")
            raise Stale(words % {"name": found.name})
        Encounter.objects.filter(id=found.id).update(name=name)
        return found.get_absolute_url()

    if form.is_valid():
        with refusals_on(form):
            return redirect(act_once(request, save))
    # Quoted, since a browser may change the white space in a field.
    context = {"campaign": found.campaign, "encounter": found, "form": form, "seen": seen_for(form, quote(found.name))}
    return render(request, "play/encounters/rename.html", context, status=status_of(form))
