"""A campaign's Overview, and the home page, which gathers the same from all of a user's campaigns."""

from datetime import timedelta

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from accounts.act_once import act_once
from accounts.models import User
from accounts.sessions import SignedInRequest
from campaigns.access import group_for
from campaigns.experience import has_awards, unit_of
from campaigns.models import Campaign, Role
from characters.cast import loans
from characters.models import Character
from characters.overview import agenda, set_up
from characters.roster import summaries
from characters.roster.showcase import showcase
from characters.sheet.biography import as_html
from rules.games import games
from web.addresses import whole_address, works_only_here

# A longer description is cut short at the top, so that what waits is on a phone's first screen.
LONGEST_OPENING = 240
# For so long, a set-up list that was dismissed can be brought back.
NEW_FOR = timedelta(days=30)


@require_http_methods(["GET", "HEAD", "POST"])
def overview(request: SignedInRequest, id: str) -> HttpResponse:
    campaign = group_for(request.user, id, gm=request.method == "POST")
    if request.method == "POST":
        shown = "show" in request.POST
        done = "" if shown else _("The set-up list is hidden. Everything on it is under Settings, Games or People.")
        act_once(request, lambda: set_up.show(campaign, request.user, shown), done)
        return redirect("overview", id)
    rows = summaries.rows_of(Character.objects.filter(campaign=campaign, owner=request.user, archived_at=None))
    scope, running = agenda.scope_of(request.user, [campaign], rows), campaign.viewed_by_gm and not campaign.archived_at
    context = {
        "campaign": campaign,
        "description": as_html(campaign.description),
        "opening": LONGEST_OPENING if len(campaign.description) > LONGEST_OPENING else None,
        "tasks": [(task, "") for task in agenda.tasks_in(scope)],
        "characters": rows,
        "running": running,
        "unit": has_awards(campaign) and unit_of(campaign),
        "is_new": scope.now - campaign.created < NEW_FOR,
    }
    if running and campaign.setting_up:
        context |= _set_up_list(campaign)
    return render(request, "characters/overview/page.html", context)


def _set_up_list(campaign: Campaign) -> dict[str, object]:
    steps = set_up.steps_for(campaign)
    invitation = None if steps[0].done else campaign.invitations.live().filter(role=Role.PLAYER).first()
    return {
        "steps": steps,
        "done": sum(step.done for step in steps),
        "invitation": invitation and whole_address(invitation.get_absolute_url()),
        "only_here": works_only_here(),
    }


@login_not_required
@require_safe
def home(request: HttpRequest) -> HttpResponse:
    if not isinstance(request.user, User):
        return render(request, "characters/roster/landing.html", {"games": games().values(), "showcase": showcase()})
    campaigns = list(Campaign.objects.listed_for(request.user))
    rows = summaries.rows_of(Character.objects.filter(owner=request.user))
    scope, ended = agenda.scope_of(request.user, campaigns, rows), {each.id for each in campaigns if each.archived_at}
    names = {id: pack.name for id, pack in games().items()}
    folded = {row.id for row in rows if row.status == "archived" or row.campaign_id in ended}
    cards = [(campaign, names.get(campaign.game, campaign.game)) for campaign in campaigns]
    context = {
        "scope": scope,
        "tasks": [(task, scope.campaigns.get(task.campaign_id, _("On your own"))) for task in agenda.tasks_in(scope)],
        "characters": [row for row in rows if row.id not in folded],
        "archived": [row for row in rows if row.id in folded],
        "lent": [each for each in loans.lent_to(request.user) if each.campaign_id not in ended],
        "campaigns": [card for card in cards if card[0].id not in ended],
        "ended": [card for card in cards if card[0].id in ended],
    }
    return render(request, "characters/overview/home.html", context)
