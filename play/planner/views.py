"""A character's goals, and the plan for one."""

from django.contrib import messages
from django.http import Http404, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from accounts.act_once import act_once
from accounts.sessions import SignedInRequest
from characters.access import character_for
from characters.builder.drafts import Ticket
from characters.models import Character, Review
from characters.sheets import draft_sheet
from play import tools
from play.planner import services
from play.planner.forms import GoalForm, PaceForm
from play.planner.outlook import outlook, per_episode
from rules.engine import Pick
from web.forms import status_of
from web.refusals import Refused


@require_http_methods(["GET", "HEAD", "POST"])
def goals(request: SignedInRequest, id: str) -> HttpResponse:
    character = _character(request, id, edit=request.method == "POST")
    if request.method != "POST":
        return _page(request, character, request.GET)
    form = GoalForm(draft_sheet(character), request.POST)
    if not form.is_valid():
        return _page(request, character, request.POST, status_of(form))
    try:
        if "adopt" in request.POST:
            services.adopt(character, Ticket.of(request), form.goal())
            messages.success(request, _("The plan is in the builder. Undo removes it."))
            return redirect("builder", character.id)
        act_once(request, lambda: services.keep(character, form.goal()))
        messages.success(request, _("The goal is saved."))
        return redirect("planner:goals", character.id)
    except Refused as refusal:
        messages.error(request, refusal.message)
        return _page(request, character, request.POST, refusal.status)


@require_POST
def drop(request: SignedInRequest, id: str, goal: str) -> HttpResponse:
    character = _character(request, id, edit=True)
    services.drop(character, goal)
    messages.success(request, _("The goal is removed."))
    return redirect("planner:goals", character.id)


def _character(request: SignedInRequest, id: str, edit: bool) -> Character:
    character = character_for(request.user, id, edit=edit)
    tools.require("goals", character.campaign)
    if character.npc:
        raise Http404
    return character


def _page(request: SignedInRequest, character: Character, asked: QueryDict, status: int = 200) -> HttpResponse:
    sheet, paced = draft_sheet(character), PaceForm(asked, label_suffix="")
    awards = sheet.rules.game.awards
    unit = awards.name if awards else _("points")
    paced.fields["pace"].label = _("%(unit)s per episode") % {"unit": unit}
    usual = per_episode(character.campaign) if character.role else None
    paced.fields["pace"].widget.attrs["placeholder"] = usual or ""
    pace = (paced.is_valid() and paced.cleaned_data["pace"]) or usual
    form = GoalForm(sheet, asked if "trait" in asked else None)
    goal = form.goal() if form.is_valid() else None
    kept = {row.id: Pick.model_validate(row.pick) for row in character.goals.all()}
    context = {
        "character": character,
        "form": form,
        "paced": paced,
        "pace": pace,
        "unit": unit,
        "creation": sheet.creation,
        "in_hand": not sheet.creation and not sheet.step.empty,
        "waiting": character.review == Review.WAITING,
        "may_act": character.editable and character.in_play,
        "asked": outlook(sheet, goal, pace) if goal else None,
        "is_kept": goal in kept.values(),
        "goals": [(id, outlook(sheet, pick, pace)) for id, pick in kept.items()],
    }
    return render(request, "play/planner/goals.html", context, status=status)
