"""The staff's list of players' characters. It shows no points."""

from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.operations import SignedInRequest
from campaigns.access import campaign_for
from characters.models import Character
from characters.roster import summaries


@login_required
@require_safe
def desk(request: SignedInRequest, id: str) -> HttpResponse:
    campaign, query = campaign_for(request.user, id, staff=True), request.GET.get("q", "").strip()
    rows = summaries.rows_of(Character.objects.filter(Character.at_the_desk(), campaign=campaign))
    context = {"campaign": campaign, "query": query, "total": len(rows), "rows": summaries.matching(rows, query)}
    return render(request, "characters/roster/staff_desk.html", context)
