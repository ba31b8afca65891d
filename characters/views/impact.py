"""What a change of the rules would do to the cast, and confirming it."""

from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect

from campaigns.access import SignedInRequest, campaign_for


@login_required
def preview(request: SignedInRequest, id: str) -> HttpResponse:
    return redirect("campaigns:settings", campaign_for(request.user, id, gm=True).id)
