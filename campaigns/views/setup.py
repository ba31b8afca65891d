from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts.operations import key_of, once
from accounts.refusals import Refused, Stale
from campaigns import access, services
from campaigns.access import SignedInRequest
from campaigns.forms import DetailsForm, GameForm, NoteForm, RulesForm
from rules.engine.resolving import CORE, HOUSE
from rules.pinning import pinned
from rules.shelf import games


@login_required
def new(request: SignedInRequest) -> HttpResponse:
    posted = request.POST if request.method == "POST" else None
    details, game = DetailsForm(posted), GameForm(posted)
    if not (details.is_valid() and game.is_valid()):
        context = {"details": details, "game": game}
        return render(request, "campaigns/new.html", context, status=200 if posted is None else 422)

    def create() -> str:
        rules, typed = game.chosen, details.cleaned_data
        campaign = services.create(
            request.user, typed["name"], rules.pack.id, rules.modules, rules.settings, typed["description"]
        )
        services.invite(campaign, request.user)
        messages.success(request, _("Your campaign is ready. Send your players the invitation link."))
        return campaign.id

    return redirect("campaigns:members", once(request.user, key_of(request), create))


@login_required
@require_safe
def settings(request: SignedInRequest, id: str) -> HttpResponse:
    return _page(request, id)


@login_required
@require_POST
def change_rules(request: SignedInRequest, id: str) -> HttpResponse:
    campaign = access.campaign_for(request.user, id, gm=True)
    form, note, seen = RulesForm(services.pack_of(campaign.game), request.POST), NoteForm(request.POST), _seen(request)
    typed = {"rules_form": form, "note_form": note}
    if not (form.is_valid() and note.is_valid()):
        return _page(request, id, 422, rules_seen=seen, **typed)
    try:
        version = services.change_rules(
            campaign, request.user, seen, form.modules, form.settings, note=note.cleaned_data["note"]
        )
    except Stale as refusal:
        return _page(request, id, refusal.status, rules_stale=refusal.message, **typed)
    except Refused as refusal:
        form.add_error(None, refusal.message)
        return _page(request, id, refusal.status, rules_seen=seen, **typed)
    if version.number == seen:
        messages.info(request, _("The rules are as they were, so there is no new version."))
    else:
        messages.success(request, _("The rules are saved. No existing character was changed."))
    return redirect("campaigns:settings", id)


@login_required
@require_POST
def rename(request: SignedInRequest, id: str) -> HttpResponse:
    campaign = access.campaign_for(request.user, id, gm=True)
    form, seen = DetailsForm(request.POST), _seen(request)
    if not form.is_valid():
        return _page(request, id, 422, details=form, details_seen=seen)
    try:
        services.rename(campaign, request.user, seen, **form.cleaned_data)
    except Stale as refusal:
        return _page(request, id, refusal.status, details=form, details_stale=refusal.message)
    messages.success(request, _("The name and description are saved."))
    return redirect("campaigns:settings", id)


def _seen(request: SignedInRequest) -> int:
    """The version that the form was filled in against. One that cannot be read matches none."""
    try:
        return int(request.POST.get("seen", ""))
    except ValueError:
        return 0


def _page(request: SignedInRequest, id: str, status: int = 200, **typed: Any) -> HttpResponse:
    campaign = access.campaign_for(request.user, id)
    versions = list(campaign.versions.select_related("by").defer("house_rules").order_by("-number"))
    rules, pack = pinned(versions[0].rules_id), games().get(campaign.game)
    on = {CORE, HOUSE, *rules.modules}
    context: dict[str, Any] = {
        "campaign": campaign,
        "pack": pack,
        "versions": versions,
        "settings": [
            (setting, setting.shown(rules.setting_values[key]))
            for key, setting in rules.settings.items()
            if setting.module in on
        ],
        "modules": [(name, pack and pack.modules.get(key)) for key, name in rules.modules.items()],
    }
    if campaign.viewed_by_gm:
        context |= {
            "details": DetailsForm(initial={"name": campaign.name, "description": campaign.description}),
            "details_seen": campaign.details_version,
            "rules_form": pack and RulesForm(pack, rules=rules),
            "rules_seen": versions[0].number,
            "note_form": NoteForm(),
        }
    return render(request, "campaigns/settings.html", context | typed, status=status)
