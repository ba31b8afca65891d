from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.act_once import act_once
from accounts.sessions import SignedInRequest
from campaigns.models import Campaign
from characters.access import character_for
from play import tools
from play.envelopes import services, triggers
from play.envelopes.forms import EnvelopeForm
from play.envelopes.models import Copy, Envelope
from rules.engine.collation import by_name
from web.forms import is_stale, refusals_on, seen_for, seen_in, status_of
from web.refusals import Refused


def _desk(campaign: Campaign, envelope: str = "") -> HttpResponse:
    return redirect(reverse("envelopes:desk", args=[campaign.id]) + (f"#envelope-{envelope}" if envelope else ""))


@require_safe
def desk(request: SignedInRequest, id: str) -> HttpResponse:
    campaign = tools.campaign_using("envelopes", request.user, id)
    envelopes = {each.id: each for each in Envelope.objects.filter(campaign=campaign).order_by("-created", "id")}
    copies = Copy.objects.filter(envelope__in=envelopes).select_related("character", "opened_by")
    held: dict[str, list[Copy]] = {id: [] for id in envelopes}
    for copy in by_name(copies.order_by("id"), lambda copy: copy.character.name):
        copy.envelope, copy.character.campaign = envelopes[copy.envelope_id], campaign
        held[copy.envelope_id].append(copy)
    ready = triggers.ready(copy for id in held for copy in held[id])
    names = triggers.subjects(campaign)
    rows = [
        {
            "envelope": envelope,
            "trigger": triggers.described(envelope, names),
            "copies": held[id],
            "opened": sum(bool(copy.opened_at) for copy in held[id]),
            "sealed": any(not copy.opened_at for copy in held[id]),
            "barred": sum(not copy.opened_at and not copy.allowed for copy in held[id]),
        }
        for id, envelope in envelopes.items()
    ]
    return render(request, "play/envelopes/desk.html", {"campaign": campaign, "rows": rows, "ready": ready})


@require_http_methods(["GET", "HEAD", "POST"])
def write(request: SignedInRequest, id: str, envelope: str = "") -> HttpResponse:
    campaign = tools.campaign_using("envelopes", request.user, id)
    old = get_object_or_404(Envelope, campaign=campaign, id=envelope) if envelope else None
    form = EnvelopeForm(campaign, old, request.POST if request.method == "POST" else None)

    def save() -> str:
        holders = form.cleaned_data["holders"]
        if old:
            return services.rewrite(old, seen_in(request), form.written(), holders).id
        return services.write(campaign, form.written(), holders).id

    if form.is_valid():
        with refusals_on(form):
            return _desk(campaign, act_once(request, save))
    seen = seen_for(form, old.version if old else 0)
    context = {"campaign": campaign, "envelope": old, "form": form, "seen": seen, "stale": is_stale(form)}
    return render(request, "play/envelopes/form.html", context, status=status_of(form))


@require_POST
def act(request: SignedInRequest, id: str, envelope: str) -> HttpResponse:
    campaign = tools.campaign_using("envelopes", request.user, id)

    def do() -> str:
        found = get_object_or_404(Envelope, campaign=campaign, id=envelope)
        match request.POST.get("do", "").split(":"):
            case ["allow", copy]:
                services.allow(found, copy)
            case ["bar", copy]:
                services.allow(found, copy, allowed=False)
            case ["take-back"]:
                services.take_back(found)
                messages.success(request, _("The sealed copies are taken back."))
                return ""
            case _:
                raise Refused(_("Choose whether to allow the envelope or take it back."))
        return found.id

    return _desk(campaign, act_once(request, do))


@require_POST
def unseal(request: SignedInRequest, id: str, envelope: str) -> HttpResponse:
    character = character_for(request.user, id, edit=True)
    tools.require("envelopes", character.campaign)
    found = get_object_or_404(Envelope, id=envelope, copies__character=character)
    services.unseal(character, found, request.user)
    return redirect(reverse("live:page", args=[character.id], fragment=f"envelope-{found.id}"))
