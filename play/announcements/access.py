"""Who reads which announcement. It goes by who is in the audience today, as a faction's notes do."""

from collections.abc import Iterable

from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404
from django.utils import timezone

from accounts.models import User
from campaigns.models import Campaign, Membership, Role
from characters.factions.access import joined_by
from characters.models import Standing
from play.announcements.models import Announcement, Audience
from play.episodes.models import SignUp


def readable_by(user: User, campaign_ids: Iterable[str]) -> QuerySet[Announcement]:
    """The pinned first, then the newest, less the withdrawn. Each has what its template shows."""
    memberships = Membership.objects.filter(user=user, campaign__in=campaign_ids)
    theirs = addressed_to(user) | Q(campaign__in=memberships.filter(role=Role.GM).values("campaign"))
    return _whole().filter(theirs, campaign__in=memberships.values("campaign"), withdrawn_at=None)


def addressed_to(user: User) -> Q:
    """Among the announcements of the user's campaigns."""
    episodes = coming().filter(character__owner=user).values("episode")
    return Q(audience=Audience.EVERYONE) | Q(faction__in=joined_by(user)) | Q(episode__in=episodes)


def listed_for(user: User, campaign: Campaign) -> QuerySet[Announcement]:
    """A GM has the withdrawn too. `campaign` has the viewer's `role`."""
    if campaign.viewed_by_gm:
        return _whole().filter(campaign=campaign).select_related("post")
    return readable_by(user, [campaign.id])


def announcement_for(user: User, campaign: Campaign, id: str) -> Announcement:
    return get_object_or_404(listed_for(user, campaign), id=id)


def coming() -> QuerySet[SignUp]:
    """Those with a place. They keep it when the episode is cancelled, so that they can be told why.

    A character that has left play counts only for a game that has begun, which may have been its last.
    """
    able = Q(character__standing=Standing.ACTIVE) | Q(episode__starts__lte=timezone.now())
    return SignUp.objects.placed().filter(able, character__archived_at=None)


def _whole() -> QuerySet[Announcement]:
    return Announcement.objects.select_related("by", "faction", "episode")
