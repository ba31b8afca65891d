from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.access import campaign_for


@require_safe
@login_required
def campaign_data(request: HttpRequest, id: str) -> HttpResponse:
    return render(request, "exchange/campaign.html", {"campaign": campaign_for(request.user, id, gm=True)})
