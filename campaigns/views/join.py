from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from accounts.throttles import Limit, network_of
from campaigns import access, invitations
from campaigns.models import Invitation
from rules.games import games

# Room for 200 players behind one address to mistype a link.
WRONG_LINKS = 300
SECONDS = 10 * 60


def too_many_wrong_links(request: HttpRequest) -> bool:
    return Limit("wrong-links", WRONG_LINKS, SECONDS).reached(network_of(request))


def count_wrong_link(request: HttpRequest) -> None:
    Limit("wrong-links", WRONG_LINKS, SECONDS).take(network_of(request))


@login_not_required
@require_http_methods(["GET", "HEAD", "POST"])
def join(request: HttpRequest, token: str) -> HttpResponse:
    if too_many_wrong_links(request):
        return _closed(request, "throttled", 429)
    invitation = Invitation.objects.select_related("campaign").filter(token=token).first()
    if invitation is None:
        count_wrong_link(request)
        return _closed(request, "unknown", 404)
    campaign = invitation.campaign
    user = request.user if request.user.is_authenticated else None
    if access.role_in(request.user, campaign):
        return redirect(campaign.home_url)
    if campaign.archived_at and not invitation.revoked_at:
        return _closed(request, "archived", 410)
    if not invitations.admits(invitation, user):
        return _closed(request, "revoked" if invitation.revoked_at else "barred", 410)
    if request.method != "POST":
        context = {"invitation": invitation, "campaign": campaign, "game": games().get(campaign.game)}
        return render(request, "campaigns/join.html", {**context, "come_back": True})
    if user is None:
        return redirect_to_login(request.path)
    invitations.join(invitation, user)
    messages.success(request, _("Welcome to %(campaign)s.") % {"campaign": campaign})
    return redirect(campaign.home_url)


def _closed(request: HttpRequest, reason: str, status: int) -> HttpResponse:
    return render(request, "campaigns/join_closed.html", {"reason": reason}, status=status)
