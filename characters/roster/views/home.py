"""The home page, with what needs the user's attention."""

from django.contrib.auth.decorators import login_not_required
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.models import User
from campaigns.models import Campaign
from characters.cast import loans
from characters.models import Character, Review
from characters.roster import summaries
from characters.roster.showcase import showcase
from rules.games import games


@login_not_required
@require_safe
def home(request: HttpRequest) -> HttpResponse:
    if not isinstance(request.user, User):
        return render(request, "characters/roster/landing.html", {"games": games().values(), "showcase": showcase()})
    campaigns = list(Campaign.objects.listed_for(request.user))
    rows = summaries.rows_of(Character.objects.filter(owner=request.user))
    seated = {campaign.id for campaign in campaigns}
    mine_to_build = [row for row in rows if row.campaign_id in seated or not row.campaign_name]
    run = [campaign for campaign in campaigns if campaign.viewed_by_gm]
    waiting = Character.objects.filter(campaign__in=run, review=Review.WAITING)
    counts = dict(waiting.values_list("campaign_id").annotate(Count("id")))
    names = {id: pack.name for id, pack in games().items()}
    context = {
        "to_review": [(campaign, counts[campaign.id]) for campaign in run if campaign.id in counts],
        "returned": [row for row in mine_to_build if row.status == "returned"],
        "drafts": [row for row in mine_to_build if row.status == "draft"],
        "to_spend": [
            row for row in mine_to_build if row.status == "approved" and any(left > 0 for left in row.left.values())
        ],
        "characters": [row for row in rows if row.status != "archived"],
        "archived": [row for row in rows if row.status == "archived"],
        "lent": loans.lent_to(request.user),
        "campaigns": [(campaign, names.get(campaign.game, campaign.game)) for campaign in campaigns],
    }
    return render(request, "characters/roster/home.html", context)
