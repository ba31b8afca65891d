"""The list of a campaign's settings, and its search."""

from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.sessions import SignedInRequest
from builder.navigation.pages import SETTINGS
from campaigns.access import group_for


@require_safe
def settings(request: SignedInRequest, id: str) -> HttpResponse:
    campaign = group_for(request.user, id, gm=True)
    groups = [
        (heading, [(page, page.address(campaign)) for page in pages if page.shown(campaign)])
        for heading, pages in SETTINGS
    ]
    return render(request, "builder/navigation/settings.html", {"campaign": campaign, "groups": groups})
