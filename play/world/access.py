"""Who reads which page. A `campaign` here has the viewer's `role`."""

from collections.abc import Iterable

from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404

from accounts.models import User
from campaigns.models import Campaign
from characters.factions.access import joined_by
from play.world.models import Audience, Page


def pages_for(user: User, campaign: Campaign) -> QuerySet[Page]:
    """In the GMs' order, less the removed. Search and quote `text`, never `source`."""
    pages = Page.objects.filter(campaign=campaign, removed_at=None)
    if campaign.viewed_by_gm:
        return pages
    if not campaign.role:
        return pages.none()
    return pages.filter(written_for(user))


def written_for(user: User) -> Q:
    """Among the pages of the user's campaigns."""
    return Q(audience=Audience.EVERYONE) | Q(faction__in=joined_by(user))


def open_to_all(readers: tuple[str, str | None], pages: Iterable[Page]) -> list[Page]:
    """Those of the pages that everyone in this audience and faction may read."""
    if readers[0] == Audience.GMS:
        return list(pages)
    return [each for each in pages if each.audience == Audience.EVERYONE or (each.audience, each.faction_id) == readers]


def page_for(user: User, campaign: Campaign, id: str) -> Page:
    """A GM finds a removed one too."""
    pages = Page.objects.filter(campaign=campaign) if campaign.viewed_by_gm else pages_for(user, campaign)
    return get_object_or_404(pages.select_related("faction"), id=id)
