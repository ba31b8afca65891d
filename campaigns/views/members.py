"""The People page's actions: invitations, roles, removing and leaving."""

from collections.abc import Callable
from functools import wraps

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.act_once import act_once
from accounts.models import User
from accounts.sessions import SignedInRequest
from campaigns import access, invitations, members
from campaigns.models import Campaign, Role
from web.refusals import Refused, Stale


def action(act: Callable[[SignedInRequest, str], str]) -> Callable[[SignedInRequest, str], HttpResponse]:
    """A POST that acts once, then goes to the address that `act` gives.

    Permission is asked inside, so that the twin of a request that gave up a role follows it instead of being refused.
    """

    @wraps(act)
    def view(request: SignedInRequest, id: str) -> HttpResponse:
        return redirect(act_once(request, lambda: act(request, id)))

    return require_POST(view)


@action
def invite(request: SignedInRequest, id: str) -> str:
    role = Role.STAFF if request.POST.get("role") == Role.STAFF else Role.PLAYER
    invitations.invite(access.campaign_for(request.user, id, gm=True), request.user, role)
    return _done(request, id, _("Your invitation link is ready to share."))


@action
def revoke(request: SignedInRequest, id: str) -> str:
    campaign = access.campaign_for(request.user, id, gm=True)
    invitation = campaign.invitations.filter(pk=_number(request, "invitation")).first()
    if invitation is None:
        raise Http404
    invitations.revoke(invitation, request.user)
    return _done(request, id, _("That link no longer works. Everyone who joined through it is still a member."))


@action
def set_role(request: SignedInRequest, id: str) -> str:
    campaign = access.campaign_for(request.user, id, gm=True)
    if request.POST.get("role") not in Role.values:
        raise Refused(_("Choose one of the listed roles."))
    user, role = _member(request, campaign), Role(request.POST["role"])
    members.set_role(campaign, request.user, user, role)
    told = _("%(name)s is now on the staff.") if role == Role.STAFF else _("%(name)s is now a %(role)s.")
    return _done(request, id, told % {"name": _told_apart(user), "role": role.label})


@action
def remove(request: SignedInRequest, id: str) -> str:
    campaign = access.campaign_for(request.user, id, gm=True)
    user = _member(request, campaign)
    if user == request.user:
        return _leave(request, campaign)
    members.remove_member(campaign, request.user, user)
    return _done(request, id, _("%(name)s was removed, and needs a new link to return.") % {"name": _told_apart(user)})


@action
def leave(request: SignedInRequest, id: str) -> str:
    return _leave(request, access.campaign_for(request.user, id))


def _leave(request: SignedInRequest, campaign: Campaign) -> str:
    members.leave(campaign, request.user)
    messages.success(request, _("You have left %(campaign)s.") % {"campaign": campaign})
    return reverse("home")


def _member(request: SignedInRequest, campaign: Campaign) -> User:
    membership = campaign.memberships.select_related("user").filter(pk=_number(request, "member")).first()
    if membership is None:
        raise Stale(_("That person is no longer in this campaign."))
    return membership.user


def _number(request: SignedInRequest, name: str) -> int:
    try:
        return int(request.POST.get(name, ""))
    except ValueError:
        raise Refused(_("The form arrived incomplete. Reload the page and try again.")) from None


def _told_apart(user: User) -> str:
    return f"{user} (@{user.username})"


def _done(request: SignedInRequest, id: str, message: str) -> str:
    messages.success(request, message)
    return reverse("campaigns:members", args=[id], query=request.GET)
