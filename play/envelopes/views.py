from django.contrib import messages
from django.http import HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.act_once import act_once
from accounts.sessions import SignedInRequest
from campaigns.models import Campaign
from characters.access import character_for
from characters.roster.listing import Listing
from characters.roster.picker import Picker
from play import tools
from play.envelopes import services, triggers
from play.envelopes.forms import EnvelopeForm
from play.envelopes.models import Copy, Envelope
from rules.engine.collation import by_name
from web.forms import is_stale, refusals_on, seen_for, seen_in, status_of
from web.refusals import Refused

# On one page.
ENVELOPES, COPIES = 20, 100


def _desk(campaign: Campaign, envelope: str = "", place: QueryDict | None = None) -> HttpResponse:
    fragment = f"envelope-{envelope}" if envelope else None
    return redirect(reverse("envelopes:desk", args=[campaign.id], query=place, fragment=fragment))


@require_safe
def desk(request: SignedInRequest, id: str) -> HttpResponse:
    campaign = tools.campaign_using("envelopes", request.user, id)
    envelopes = {each.id: each for each in Envelope.objects.filter(campaign=campaign).order_by("-created", "id")}
    copies = Copy.objects.filter(envelope__in=envelopes).select_related("character", "opened_by")
    held: dict[str, list[Copy]] = {id: [] for id in envelopes}
    for copy in by_name(copies.order_by("id"), lambda copy: copy.character.name):
        copy.envelope, copy.character.campaign = envelopes[copy.envelope_id], campaign
        held[copy.envelope_id].append(copy)
    # An envelope with more holders than fit leads to a page of its own, where they are searched and paged.
    if alone := envelopes.get(request.GET.get("envelope", "")):
        listing = Listing(request, held[alone.id], lambda copy: copy.character.name, COPIES)
        shown = {alone.id: list(listing)}
    else:
        names_on = {
            id: " ".join([each.label, *(copy.character.name for copy in held[id])]) for id, each in envelopes.items()
        }
        ids = Listing(request, list(envelopes), names_on.__getitem__, ENVELOPES)
        shown = {id: held[id][: COPIES // len(ids)] for id in ids}
    ready = triggers.ready(copy for some in shown.values() for copy in some)
    names = triggers.subjects(campaign)
    rows = [
        {
            "envelope": envelopes[id],
            "trigger": triggers.described(envelopes[id], names),
            "copies": shown[id],
            "holders": len(held[id]),
            "opened": sum(bool(copy.opened_at) for copy in held[id]),
            "sealed": any(not copy.opened_at for copy in held[id]),
            "barred": sum(not copy.opened_at and not copy.allowed for copy in held[id]),
        }
        for id in shown
    ]
    context = {"campaign": campaign, "rows": rows, "ready": ready, "alone": alone, "listing": listing if alone else ids}
    return render(request, "play/envelopes/desk.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def write(request: SignedInRequest, id: str, envelope: str = "") -> HttpResponse:
    campaign = tools.campaign_using("envelopes", request.user, id)
    old = get_object_or_404(Envelope, campaign=campaign, id=envelope) if envelope else None
    picker = Picker(request, "holders")
    form = EnvelopeForm(campaign, old, picker.data)
    picker.offer(form.options, form, initial=form.initial.get("holders", ()))

    def save() -> str:
        holders = form.cleaned_data["holders"]
        if old:
            return services.rewrite(old, seen_in(request), form.written(), holders).id
        return services.write(campaign, form.written(), holders).id

    if form.is_valid():
        with refusals_on(form):
            return _desk(campaign, act_once(request, save))
    seen = seen_for(form, seen_in(request) if picker.browsing else old.version if old else 0)
    context = {
        "campaign": campaign,
        "envelope": old,
        "form": form,
        "picker": picker,
        "seen": seen,
        "stale": is_stale(form),
    }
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

    return _desk(campaign, act_once(request, do), request.GET)


@require_POST
def unseal(request: SignedInRequest, id: str, envelope: str) -> HttpResponse:
    character = character_for(request.user, id, edit=True)
    tools.require("envelopes", character.campaign)
    found = get_object_or_404(Envelope, id=envelope, copies__character=character)
    services.unseal(character, found, request.user)
    return redirect(reverse("live:page", args=[character.id], fragment=f"envelope-{found.id}"))
