"""The GMs' setting for default sharing, and where a player is told of it."""

from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods

from accounts.act_once import act_once
from accounts.sessions import SignedInRequest
from campaigns.access import group_for
from campaigns.models import DefaultSharing
from characters.models import Character, Sharing
from characters.models.character import PlannedSharing
from characters.sheet import default_sharing
from characters.sheet.views.sharing import MEANINGS, chosen_sharing

FOR_THE_GM = {
    DefaultSharing.SUMMARY: _("Players see its name, portrait, description, player and answers meant for the group."),
    DefaultSharing.SHEET: _("Players also see its levels, ratings and figures, without the secret lines."),
    DefaultSharing.PRIVATE: _("Players are not told that it exists. For games of secret identities."),
}


@require_http_methods(["GET", "HEAD", "POST"])
def setting(request: SignedInRequest, id: str) -> HttpResponse:
    campaign = group_for(request.user, id, gm=True)
    if request.method == "POST":
        choice = DefaultSharing(chosen_sharing(request))
        done = _("Saved. It applies to characters that are submitted or claimed from now on.")
        act_once(request, lambda: default_sharing.set_default(campaign, request.user, choice), done)
        return redirect("default_sharing", id)
    played = campaign.characters.filter(position__gt=0, archived_at=None).exclude(owner=None)
    context = {
        "campaign": campaign,
        "choices": [(choice.value, choice.label, meaning) for choice, meaning in FOR_THE_GM.items()],
        **played.aggregate(approved=Count("id"), shared=Count("id", filter=~Q(sharing=Sharing.PRIVATE))),
    }
    return render(request, "characters/sheet/sharing/default.html", context)


def plan_notice(request: HttpRequest, character: Character) -> str:
    """On the sharing page, whose form shows what is in force."""
    if character.campaign.archived_at or not character.planned_sharing:
        return ""
    if (plan := default_sharing.once_approved(character)) == character.sharing:
        return ""
    return render_to_string("characters/sheet/sharing/plan.html", {"character": character, "plan": plan})


def check_step_line(request: HttpRequest, character: Character) -> str:
    return _in_check_step(request, character, "line")


def check_step_field(request: HttpRequest, character: Character) -> str:
    return _in_check_step(request, character, "field")


def _in_check_step(request: HttpRequest, character: Character, part: str) -> str:
    if character.approved or character.self_approved:
        return ""
    sent, follows = request.POST.get("sharing"), character.planned_sharing == PlannedSharing.DEFAULT
    chosen = sent if sent in Sharing.values else default_sharing.once_approved(character)
    context = {
        "chosen": chosen,
        "choices": [(choice.value, choice.label, meaning) for choice, meaning in MEANINGS.items()],
        "disguised": follows and not sent and chosen != character.campaign.default_sharing,
        "circle": character.circle_id,
    }
    return render_to_string(f"characters/sheet/sharing/check_step.html#{part}", context)
