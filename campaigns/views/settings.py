from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.act_once import act_once, submit_once
from accounts.sessions import SignedInRequest
from campaigns import access, invitations, services
from campaigns.forms import DetailsForm, GameForm, NoteForm, RulesForm
from campaigns.house_rules import change_log, proposals
from campaigns.models import Campaign, Proposal, Role
from rules.engine import Rules
from rules.engine.ruleset.merge import CORE, HOUSE
from rules.games import games
from rules.pinning import pinned
from web.forms import is_stale, seen_for, seen_in, status_of
from web.refusals import Refused, Stale


def new(request: SignedInRequest) -> HttpResponse:
    posted = request.POST if request.method == "POST" else None
    details, game = DetailsForm(posted), GameForm(posted)
    if not (details.is_valid() and game.is_valid()):
        context = {"details": details, "game": game}
        return render(request, "campaigns/new.html", context, status=status_of(details, game))

    def create() -> str:
        rules, typed = game.chosen, details.cleaned_data
        campaign = services.create(
            request.user, typed["name"], rules.pack.id, rules.modules, rules.settings, typed["description"]
        )
        invitations.invite(campaign, request.user)
        messages.success(request, _("Your campaign is ready. Send your players the invitation link."))
        return campaign.id

    return redirect("overview", act_once(request, create))


@require_safe
def settings(request: SignedInRequest, id: str) -> HttpResponse:
    return _page(request, id)


@require_POST
def change_rules(request: SignedInRequest, id: str) -> HttpResponse:
    campaign = access.campaign_for(request.user, id, gm=True)
    form, note = RulesForm(services.pack_of(campaign.game), request.POST), NoteForm(request.POST)
    seen = seen_in(request)
    typed = {"rules_form": form, "note_form": note}
    if not (form.is_valid() and note.is_valid()):
        return _page(request, id, status_of(form, note), rules_seen=seen, **typed)
    try:
        proposal = proposals.save(
            campaign, request.user, seen, modules=form.modules, settings=form.settings, **note.cleaned_data
        )
    except Stale as refusal:
        return _page(request, id, refusal.status, rules_stale=refusal.message, **typed)
    except Refused as refusal:
        form.add_error(None, refusal.message)
        return _page(request, id, refusal.status, rules_seen=seen, **typed)
    if proposals.pending(proposal):
        return redirect("rules_preview", id)
    messages.info(request, _("That leaves the rules as they are, so there is nothing to confirm."))
    return redirect("campaigns:settings", id)


@require_http_methods(["GET", "HEAD", "POST"])
def rename(request: SignedInRequest, id: str) -> HttpResponse:
    campaign = access.group_for(request.user, id, gm=True)
    initial = {"name": campaign.name, "description": campaign.description}
    form = DetailsForm(request.POST if request.method == "POST" else None, initial=initial)

    def save() -> None:
        services.rename(campaign, request.user, seen_in(request), **form.cleaned_data)

    if submit_once(request, form, save, _("The name and description are saved.")):
        return redirect("all_settings", id)
    campaign.refresh_from_db(fields=["name", "description", "details_version"])
    context = {"campaign": campaign, "title": _("Name and description"), "form": form, "stale": is_stale(form)}
    context["seen"] = seen_for(form, campaign.details_version)
    return render(request, "campaigns/details.html", context, status=status_of(form))


def _proposed(proposal: Proposal, in_force: Rules) -> Rules:
    try:
        return proposals.rules_of(proposal)
    except Refused:  # An upgrade has taken away something that it names.
        return in_force


def _page(request: SignedInRequest, id: str, status: int = 200, **typed: Any) -> HttpResponse:
    campaign = access.campaign_for(request.user, id)
    version = campaign.current_version()
    rules, pack = pinned(campaign.rules_id), games().get(campaign.game)
    on = {CORE, HOUSE, *rules.modules}
    context: dict[str, Any] = {
        "campaign": campaign,
        "pack": pack,
        "log": change_log.log(campaign),
        "house_rules": change_log.in_force(campaign, version),
        "settings": [
            (setting, setting.shown(rules.setting_values[key]))
            for key, setting in rules.settings.items()
            if setting.module in on
        ],
        "modules": [(name, pack and pack.modules.get(key)) for key, name in rules.modules.items()],
    }
    if campaign.viewed_by_gm:
        proposal = proposals.current(campaign)
        others = Campaign.objects.open_to(request.user).filter(game=campaign.game).exclude(id=id)
        context |= {
            "rules_form": pack and RulesForm(pack, rules=_proposed(proposal, rules)),
            "rules_seen": proposal.version,
            "note_form": NoteForm(initial={"note": proposal.note}),
            "proposal": proposal,
            "waiting": change_log.waiting(proposal),
            "targets": [other for other in others if other.role == Role.GM],
        }
    return render(request, "campaigns/settings.html", context | typed, status=status)
