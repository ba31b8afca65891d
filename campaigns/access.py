from django.contrib.auth.models import AnonymousUser
from django.core.exceptions import PermissionDenied
from django.http import Http404
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.models import User
from campaigns import clock, read_only, visits
from campaigns.models import Campaign, Membership, Role

GMS_ONLY = gettext_lazy("Only a GM of this campaign can do that.")


def role_in(user: User | AnonymousUser, campaign: Campaign) -> Role | None:
    if not user.is_authenticated:
        return None
    role = Membership.objects.filter(campaign=campaign, user=user).values_list("role", flat=True).first()
    return Role(role) if role else None


def campaign_for(user: User | AnonymousUser, id: str, gm: bool = False, staff: bool = False) -> Campaign:
    """The campaign, with the user's `role` set. Only members may learn that it exists. `staff` admits GMs too."""
    # PostgreSQL raises on a NUL in a query instead of finding nothing.
    if not user.is_authenticated or "\0" in id:
        raise Http404
    try:
        membership = Membership.objects.select_related("campaign").get(campaign_id=id, user=user)
    except Membership.DoesNotExist:
        raise Http404 from None
    if gm and membership.role != Role.GM:
        raise PermissionDenied(GMS_ONLY)
    if staff and membership.role not in (Role.GM, Role.STAFF):
        raise PermissionDenied(_("Only a GM of this campaign, or its staff, can do that."))
    campaign = membership.campaign
    campaign.role = Role(membership.role)
    clock.follow(campaign)
    read_only.refuse_change(campaign)
    visits.notice(campaign, user.pk, membership.last_visit)
    return campaign


def group_for(user: User | AnonymousUser, id: str, gm: bool = False) -> Campaign:
    """As `campaign_for`, for a page that someone who builds alone does not have."""
    campaign = campaign_for(user, id, gm=gm)
    if campaign.solo:
        raise Http404
    return campaign
