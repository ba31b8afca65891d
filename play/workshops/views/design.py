"""One design: its figures, its history, and what can be done with it next."""

from django import forms
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts.act_once import act_once
from accounts.sessions import SignedInRequest
from campaigns.access import GMS_ONLY
from play.workshops import appraisals, registry, services
from play.workshops.access import design_of, maker_for, may_change, may_rule
from play.workshops.forms import VerdictForm
from play.workshops.models import Design, Happening, Stage
from play.workshops.protocol import Action
from rules.pinning import pinned
from web.forms import require_valid, seen_in, status_of
from web.refusals import Refused, Stale


@require_safe
def page(request: SignedInRequest, id: str, design: str) -> HttpResponse:
    return _page(request, design_of(maker_for(request.user, id), design))


@require_POST
def move(request: SignedInRequest, id: str, design: str) -> HttpResponse:
    found = design_of(maker_for(request.user, id, edit=True), design)
    moves = {
        "submit": (services.submit, _("Sent to the GM.")),
        "withdraw": (services.withdraw, _("It is a draft again.")),
        "shelve": (services.shelve, _("The design is shelved.")),
    }
    try:
        if not (chosen := moves.get(request.POST.get("do", ""))):
            raise Refused(_("Choose what to do with the design."))
        service, done = chosen
        act_once(request, lambda: service(found, request.user, seen_in(request)), done)
    except Refused as refusal:
        return _refused(request, found, refusal)
    return redirect(found)


@require_POST
def decide(request: SignedInRequest, id: str, design: str) -> HttpResponse:
    found, form = design_of(maker_for(request.user, id), design), VerdictForm(request.POST)
    if not may_rule(found.character):
        raise PermissionDenied(GMS_ONLY)
    seen, do, figures = seen_in(request), request.POST.get("do"), request.POST.get("figures", "")
    try:
        require_valid(form)
        comment = form.cleaned_data["comment"]
        if do == "approve":
            act_once(request, lambda: services.approve(found, request.user, seen, comment, figures), _("Approved."))
        elif do == "return":
            act_once(request, lambda: services.send_back(found, request.user, seen, comment), _("Returned."))
        else:
            raise Refused(_("Choose whether to approve or return the design."))
    except Refused as refusal:
        return _refused(request, found, refusal, verdict=form)
    return redirect(found)


@require_POST
def act(request: SignedInRequest, id: str, design: str) -> HttpResponse:
    found, wanted = design_of(maker_for(request.user, id), design), request.POST.get("action", "")
    progress = appraisals.progress_of(appraisals.bench_of(found.character), found)
    action = next((each for each in progress.actions if each.id == wanted), None)
    if action and not _may_do(found, action):
        raise PermissionDenied(GMS_ONLY)
    form = (action.form if action and action.form else forms.Form)(request.POST, prefix=wanted)

    # Judged inside `once`, as a repeat must succeed even though its action is no longer on offer.
    def do() -> None:
        if not action:
            raise Stale(_("That cannot be done with this design now."))
        require_valid(form)
        messages.success(request, services.act(found, request.user, seen_in(request), wanted, form.cleaned_data))

    try:
        act_once(request, do)
    except Refused as refusal:
        return _refused(request, found, refusal, tried=form)
    return redirect(found)


def _may_do(design: Design, action: Action) -> bool:
    return not action.gm or may_rule(design.character)


def _refused(request: SignedInRequest, design: Design, refusal: Refused, **typed: forms.Form) -> HttpResponse:
    # Read again, since the instances hold whatever was rolled back.
    design = design_of(maker_for(request.user, design.character_id), design.id)
    return _page(request, design, refusal, **typed)


def _page(
    request: SignedInRequest,
    design: Design,
    refusal: Refused | None = None,
    verdict: forms.Form | None = None,
    tried: forms.Form | None = None,
) -> HttpResponse:
    character, bench = design.character, appraisals.bench_of(design.character)
    workshop = registry.offered(bench.play, bench.rules).get(design.workshop)
    appraisal = appraisals.judge(bench, design) if workshop and not design.approved else design.appraisal
    progress, events = appraisals.progress_of(bench, design), list(design.events.select_related("by").defer("record"))
    actions = [
        (each, tried if tried and tried.prefix == each.id else (each.form or forms.Form)(prefix=each.id))
        for each in progress.actions
        if _may_do(design, each) and character.in_play
    ]
    returns = [event for event in events if event.kind in (Happening.RETURNED, Happening.REVERSED)]
    context = {
        "rules": pinned(character.campaign.rules_id),
        "character": character,
        "design": design,
        "workshop": workshop,
        "appraisal": appraisal,
        "figures": appraisals.digest(appraisal),
        "moved": design.stage == Stage.WAITING and appraisal != design.appraisal,
        "progress": progress,
        "actions": actions,
        "events": events[::-1],
        "returned": returns[-1] if design.stage == Stage.RETURNED and returns else None,
        "may_change": workshop and may_change(design) and not design.approved,
        "verdict": verdict or VerdictForm(),
        "refusal": refusal,
    }
    return render(request, "play/workshops/design.html", context, status=status_of(refusal))
