"""The links by which people join a campaign."""

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from campaigns.access import role_in
from campaigns.locks import lock_as_gm, lock_campaign
from campaigns.models import Campaign, Invitation, Membership, Role
from web.refusals import Refused


@transaction.atomic
def invite(campaign: Campaign, by: User, role: Role = Role.PLAYER) -> Invitation:
    """The campaign's working link for this role, made if there is none."""
    lock_as_gm(campaign, by)
    if campaign.solo:
        raise Refused(_("This campaign is only for building on your own. Start a new campaign to play with others."))
    return campaign.invitations.get_or_create(role=role, revoked_at=None, defaults={"created_by": by})[0]


@transaction.atomic
def revoke(invitation: Invitation, by: User) -> None:
    lock_as_gm(invitation.campaign, by)
    Invitation.objects.live().filter(pk=invitation.pk).update(revoked_at=timezone.now())


def revoke_links(campaign: Campaign, *roles: Role) -> None:
    """Someone who loses a role may have seen its link, and could take the role back through it."""
    Invitation.objects.live().filter(campaign=campaign, role__in=roles).update(revoked_at=timezone.now())


def admits(invitation: Invitation, user: User | None) -> bool:
    link = Invitation.objects.live().filter(pk=invitation.pk)
    return (link.exclude(barred=user) if user else link).exists()


@transaction.atomic
def join(invitation: Invitation, user: User) -> Membership:
    """Someone who is already a member keeps the role that they have."""
    campaign = lock_campaign(invitation.campaign)
    if membership := campaign.memberships.filter(user=user).first():
        return membership
    if not admits(invitation, user):
        raise Refused(_("This invitation has been revoked. Ask your GM for a new link."))
    return campaign.memberships.create(user=user, role=invitation.role)


def is_barred(campaign: Campaign, user: User) -> bool:
    """Whether they were once removed and are not a member now, so that only a new invitation lets them in."""
    return not role_in(user, campaign) and campaign.invitations.filter(barred=user).exists()
