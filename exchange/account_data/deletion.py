"""Deletes an account. Campaigns keep their characters and ledgers; what belonged only to the user is deleted."""

from dataclasses import dataclass

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, Subquery
from django.utils.translation import gettext as _

from accounts import administration, password_resets
from accounts.models import User
from campaigns.locks import locked_campaigns
from campaigns.members import leave
from campaigns.models import Campaign, Membership, Role
from characters.cast.assignment import pass_on
from characters.cast.departures import hand_over
from characters.locks import lock
from characters.models import Character, FrozenText, Message
from characters.review import story_changes
from characters.sheet import authorship
from exchange.campaign_files.importer import cleanup
from exchange.campaign_files.models import CampaignImport
from play.auctions.models import Auction
from play.downtime.models import Journal
from play.goods.models import Outcome, Trade
from printing.jobs.services import discard_those_of
from web.refusals import Refused, Stale


@dataclass(frozen=True)
class Prospect:
    """What deleting the account would do to each of the user's campaigns."""

    needing_a_gm: list[Campaign]
    emptied: list[Campaign]  # Groups with no other member.
    solo: list[Campaign]
    left: list[Campaign]

    @property
    def mark(self) -> str:
        return " ".join(campaign.id for campaign in self.emptied)


def prospect_of(user: User) -> Prospect:
    others = Membership.objects.filter(campaign=OuterRef("pk")).exclude(user=user)
    theirs = Campaign.objects.filter(memberships__user=user).order_by("created", "id")
    shared = theirs.filter(Exists(others))
    other_gm = Exists(others.filter(role=Role.GM, user__is_active=True))
    return Prospect(
        needing_a_gm=list(shared.filter(~other_gm)),
        emptied=list(theirs.filter(~Exists(others), solo=False)),
        solo=list(theirs.filter(solo=True)),
        left=list(shared.filter(other_gm)),
    )


def needs_a_successor(user: User) -> bool:
    return _administers_others(user) and not administration.administrators().exclude(pk=user.pk).exists()


def _administers_others(user: User) -> bool:
    return user.is_superuser and administration.accounts().exclude(pk=user.pk).exists()


def delete_account(user: User, seen: str = "") -> None:
    """`seen` is the `mark` of the prospect that the user was shown, so that no campaign goes without a warning."""
    for job in _delete(user, seen):
        cleanup.sweep_whole(job)


@transaction.atomic
def _delete(user: User, seen: str) -> list[CampaignImport]:
    if _administers_others(user):
        administration.require_another_administrator(user)
        password_resets.cancel_those_made_by(user)
    concerned = Q(id__in=Membership.objects.filter(user=user).values("campaign"))
    concerned |= Q(id__in=user.characters.values("campaign"))
    concerned |= Q(id__in=Character.objects.filter(authorships__by=user).values("campaign"))
    concerned |= Q(id__in=FrozenText.objects.filter(by=user).values("story__character__campaign"))
    list(locked_campaigns().filter(concerned))
    prospect = prospect_of(user)
    if prospect.needing_a_gm:
        names = ", ".join(campaign.name for campaign in prospect.needing_a_gm)
        raise Refused(_("You are the only GM of %(names)s. Make someone else a co-GM first.") % {"names": names})
    if seen != prospect.mark:
        raise Stale(_("Your campaigns have changed since you opened this page. Read it again, then confirm."))

    # Before leaving, which would put their name on each character and make them a copy of it.
    for character in user.characters.order_by("id"):
        lock(character)
        if character.owner_id == user.pk:
            pass_on(character, None)
    discard_those_of(authorship.erase(user))
    story_changes.erase(user)
    for campaign in prospect.left:
        leave(campaign, user)
    for campaign in prospect.emptied:
        # Someone who left under an earlier release may still own a character here, and gets a copy.
        for owner in User.objects.filter(id__in=Character.objects.filter(campaign=campaign).values("owner")):
            hand_over(campaign, owner, user)
    discarded = [cleanup.discard(campaign) for campaign in prospect.emptied + prospect.solo]

    # Whatever points at the account by now is found below, and nothing more can. It comes last, as a change that waits
    # for it may hold a campaign or a character.
    list(User.objects.filter(pk=user.pk).select_for_update().values("id"))
    # Without its maker's name, an offer would pass for one that a GM had made for the character.
    Trade.objects.filter(proposer_owner=user, outcome=Outcome.OPEN).update(outcome=Outcome.WITHDRAWN)
    gms = Membership.objects.filter(campaign=OuterRef("campaign"), role=Role.GM).order_by("created", "id")
    Auction.objects.filter(host=user, campaign__importing=True).delete()  # It has no GM to take over.
    Auction.objects.filter(host=user).update(host=Subquery(gms.values("user")[:1]))
    Journal.objects.filter(player=user).delete()
    Message.objects.filter(player=user, from_gms=False).delete()
    User.objects.filter(pk=user.pk).delete()
    return discarded
