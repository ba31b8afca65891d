"""Changing a member's role, removing a member, and leaving."""

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from campaigns import hooks
from campaigns.access import role_in
from campaigns.invitations import revoke_links
from campaigns.locks import lock_as_gm, lock_campaign
from campaigns.models import Campaign, Invitation, Role
from web.refusals import Refused, Stale


@transaction.atomic
def set_role(campaign: Campaign, by: User, user: User, role: Role) -> None:
    lock_as_gm(campaign, by)
    held = role_in(user, campaign)
    if held is None:
        raise Stale(_("%(name)s is no longer in this campaign.") % {"name": user})
    if held == Role.GM and role != Role.GM:
        _step_down(campaign, user)
    if held == Role.STAFF and role == Role.PLAYER:
        revoke_links(campaign, Role.STAFF)
    campaign.memberships.filter(user=user).update(role=role)


@transaction.atomic
def remove_member(campaign: Campaign, by: User, user: User) -> None:
    """The link that let them in stops working for them, and for them alone."""
    lock_as_gm(campaign, by)
    if _depart(campaign, user, by):
        live = list(Invitation.objects.live().filter(campaign=campaign))
        # With no working link, one that never worked holds the record that `is_barred` reads.
        for invitation in live or [campaign.invitations.create(created_by=by, revoked_at=timezone.now())]:
            invitation.barred.add(user)


@transaction.atomic
def leave(campaign: Campaign, user: User) -> None:
    lock_campaign(campaign)
    _depart(campaign, user, user)


def _depart(campaign: Campaign, user: User, by: User) -> bool:
    held = role_in(user, campaign)
    if held is None:
        return False
    if held == Role.GM:
        _step_down(campaign, user)
    hooks.departing(campaign, user, by)
    campaign.memberships.filter(user=user).delete()
    return True


def _step_down(campaign: Campaign, user: User) -> None:
    if not campaign.memberships.filter(role=Role.GM).exclude(user=user).exists():
        raise Refused(_("A campaign needs a GM. Make someone else a co-GM first."))
    revoke_links(campaign, Role.GM, Role.STAFF)
    hooks.stepping_down(campaign, user)
