"""An auction is known to its campaign's GMs and, once it has opened, to the players of those who take part."""

from django.core.exceptions import PermissionDenied
from django.db.models import Exists, OuterRef, QuerySet, Subquery
from django.http import Http404

from accounts.models import User
from campaigns import clock, read_only
from campaigns.access import GMS_ONLY
from campaigns.models import Campaign, Membership, Role
from play.auctions.models import FEATURE, Auction, Entrant, Stage


def _entered_by(user: User) -> Exists:
    return Exists(Entrant.objects.filter(auction=OuterRef("pk"), excused=False, character__owner=user))


def known_in(campaign: Campaign, user: User) -> QuerySet[Auction]:
    """`campaign` comes from access, with the user's role."""
    if campaign.viewed_by_gm:
        return campaign.auctions.all()
    return campaign.auctions.filter(_entered_by(user)).exclude(stage=Stage.PREPARING)


def auction_for(user: User, id: str, gm: bool = False) -> Auction:
    """With the user's role on its campaign, in one query, since every phone at the table asks each second."""
    role = Subquery(Membership.objects.filter(campaign=OuterRef("campaign"), user=user).values("role"))
    auctions = Auction.objects.select_related("campaign").annotate(role=role, entered=_entered_by(user))
    auction = auctions.filter(id=id).first()
    if not auction or not auction.role or FEATURE not in auction.campaign.features:
        raise Http404
    auction.campaign.role = Role(auction.role)
    clock.follow(auction.campaign)
    if not auction.campaign.viewed_by_gm:
        if not auction.entered or auction.stage == Stage.PREPARING:
            raise Http404
        if gm:
            raise PermissionDenied(GMS_ONLY)
    read_only.refuse_change(auction.campaign)
    return auction


def require_bidder(user: User, auction: Auction, character: str) -> None:
    """Its player, or a GM, who may record a bid that was made at the table."""
    entrants = auction.entrants.filter(character=character)
    if not (entrants if auction.campaign.viewed_by_gm else entrants.filter(character__owner=user)).exists():
        raise Http404
