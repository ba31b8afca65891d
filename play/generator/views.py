"""A GM's page for many NPCs at once, and a player's for the rest of a draft."""

import hashlib
import json
import secrets
from typing import Any, NamedTuple
from urllib.parse import urlencode

from django.contrib import messages
from django.core.exceptions import PermissionDenied, ValidationError
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_http_methods

from accounts.act_once import act_once
from accounts.sessions import SignedInRequest
from campaigns.access import campaign_for
from campaigns.models import Campaign
from characters import access, sheets
from characters.builder.drafts import Ticket
from characters.create.services import NPCS_NEED_A_GM
from characters.models import Character
from play.generator import services
from play.generator.forms import MAX_AT_ONCE, CastForm, ConceptForm
from play.tools import play_of
from rules.engine import Sheet
from rules.engine.fields import MAX_NUMBER
from rules.engine.generator.generate import Generated, Impossible, generate
from rules.engine.generator.weights import concepts_for
from rules.engine.play_schemas.generator import Generator
from rules.pinning import pinned
from web.forms import refusals_on, status_of
from web.refusals import Refused


class Card(NamedTuple):
    name: str
    concept: str
    sheet: Sheet
    url: str = ""


def _generator_of(campaign: Campaign) -> Generator:
    if not (generator := play_of(campaign).generator):
        raise Http404
    return generator


@require_http_methods(["GET", "HEAD", "POST"])
def npcs(request: SignedInRequest, id: str) -> HttpResponse:
    campaign = campaign_for(request.user, id, gm=True)
    generator, rules = _generator_of(campaign), pinned(campaign.rules_id)
    if campaign.solo:
        raise PermissionDenied(NPCS_NEED_A_GM)
    posted = request.POST if request.method == "POST" else None
    form = CastForm(rules, concepts_for(generator, rules), posted)
    context: dict[str, Any] = {"campaign": campaign, "form": form}
    if form.is_valid():
        asked, verb = form.cleaned_data, request.POST.get("do")
        seed = secrets.randbelow(MAX_NUMBER) if asked["seed"] is None or verb == "others" else asked["seed"]
        with refusals_on(form):
            try:
                cast = list(generate(generator, rules, seed, asked["count"], asked["concept"], asked.get("xp") or 0))
            except Impossible as fault:
                raise Refused(str(fault)) from None
            overtaken = verb == "keep" and request.POST.get("shown") != _digest(cast)
            if verb not in ("preview", "others") and not overtaken:
                made = act_once(request, lambda: _receipt(services.enlist(campaign, cast)))
                words = ngettext("%(count)s NPC is on the roster.", "%(count)s NPCs are on the roster.", len(cast))
                messages.success(request, words % {"count": len(cast)})
                return redirect(f"{request.path}?{made}")
            form = context["form"] = CastForm(rules, form.concepts, {**request.POST.dict(), "seed": seed})
            context["preview"] = [Card(each.name, each.concept.name, each.sheet) for each in cast]
            # Keeping has a form of its own, which no edit of the fields can reach.
            context["shown"] = {**{name: form.data.get(name, "") for name in form.fields}, "shown": _digest(cast)}
            if overtaken:
                stale = _("The rules have changed since that preview, so no NPCs were saved. Check this new preview.")
                form.add_error(None, ValidationError(stale, "stale"))
    elif posted is None:
        context["made"] = _made(campaign, request.GET.get("made", ""))
    return render(request, "play/generator/npcs.html", context, status=status_of(form))


def _digest(cast: list[Generated]) -> str:
    people = [(each.name, each.concept.name, sheets.stored(each.sheet.state), each.sheet.rules.hash) for each in cast]
    return hashlib.sha256(json.dumps(people).encode()).hexdigest()


def _receipt(npcs: list[Character]) -> str:
    return urlencode({"made": ".".join(npc.id for npc in npcs)})


def _made(campaign: Campaign, receipt: str) -> list[Card]:
    ids = [id for id in receipt.split(".")[:MAX_AT_ONCE] if id.isprintable()]
    found = Character.objects.filter(campaign=campaign, id__in=ids, draft__exempt=True).select_related("campaign")
    ordered = sorted(found, key=lambda npc: ids.index(npc.id))
    return [Card(npc.name, npc.description, sheets.draft_sheet(npc), npc.get_absolute_url()) for npc in ordered]


@require_http_methods(["GET", "HEAD", "POST"])
def fill(request: SignedInRequest, id: str) -> HttpResponse:
    character = access.character_for(request.user, id, edit=True)
    generator = _generator_of(character.campaign)
    concepts = concepts_for(generator, pinned(sheets.draft_rules_id(character)))
    form = ConceptForm(concepts, request.POST if request.method == "POST" else None)
    if form.is_valid():
        ticket = Ticket.of(request)
        with refusals_on(form):
            services.fill(character, ticket, generator, secrets.randbits(64), form.cleaned_data["concept"])
            messages.success(request, _("The rest is filled in. Change whatever you like, or Undo it all at once."))
            return redirect("builder", character.id)
    sheet = sheets.draft_sheet(character)
    context = {"character": character, "form": form, "sheet": sheet, "unspent": any(p.left > 0 for p in sheet.pools)}
    return render(request, "play/generator/fill.html", context, status=status_of(form))
