"""A GM's page for many NPCs at once, and a player's for the rest of a draft."""

import hashlib
import json
import secrets
from typing import Any, NamedTuple
from urllib.parse import urlencode

from django.contrib import messages
from django.core.exceptions import NON_FIELD_ERRORS, PermissionDenied, ValidationError
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_http_methods

from accounts.act_once import act_once
from accounts.sessions import SignedInRequest
from campaigns.access import campaign_for
from campaigns.models import Campaign
from characters import access, sheets
from characters.builder.drafts import Ticket
from characters.builder.views.page import FULL_LIST
from characters.create.services import NPCS_NEED_A_GM
from characters.gear.outfits import chooses_gear
from characters.models import Character, Review
from play.generator import services
from play.generator.forms import MAX_AT_ONCE, MAX_SEED, CastForm, FillForm
from play.generator.plan import plan_for
from play.tools import play_of
from rules.engine import Sheet
from rules.engine.fields import MAX_NUMBER
from rules.engine.generator.generate import Generated, Impossible, generate
from rules.engine.generator.weights import concepts_for
from rules.games import play_under
from rules.pinning import pinned
from web.forms import refusals_on, status_of
from web.refusals import Refused


class Card(NamedTuple):
    name: str
    concept: str
    sheet: Sheet
    url: str = ""


@require_http_methods(["GET", "HEAD", "POST"])
def npcs(request: SignedInRequest, id: str) -> HttpResponse:
    campaign = campaign_for(request.user, id, gm=True)
    generator, rules = play_of(campaign).generator, pinned(campaign.rules_id)
    if not generator:
        raise Http404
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
    rules = pinned(sheets.draft_rules_id(character))
    generator = play_under(rules).generator
    concepts = concepts_for(generator, rules) if generator else []
    form = FillForm(concepts, request.POST if request.method == "POST" else request.GET)
    valid = form.is_valid()
    seed, concept = form.cleaned_data.get("seed") or 0, form.cleaned_data.get("concept", "")
    if valid and request.method == "POST":
        with refusals_on(form):
            sheet = services.fill(character, Ticket.of(request), seed, concept, request.POST.get("shown", "")).sheet
            messages.success(request, _("The rest is filled in. Change whatever you like, or Undo it all at once."))
            onward = sheet.creation and chooses_gear(character) and not request.COOKIES.get(FULL_LIST)
            return redirect(reverse("builder", args=[character.id], query={"step": "gear"} if onward else None))
    context: dict[str, Any] = {"character": character, "form": form, "concept": concept}
    with refusals_on(form):
        if not (character.review == Review.WAITING or form.has_error(NON_FIELD_ERRORS, "refused")):
            unlike = request.GET.get("unlike", "")
            plan = context["plan"] = plan_for(character, seed, concept, unlike)
            context |= {"next_seed": (plan.seed + 1) % MAX_SEED, "only_one": plan.digest == unlike}
    return render(request, "play/generator/fill.html", context, status=status_of(form))
