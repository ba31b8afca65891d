"""Deleting a campaign. One short transaction puts it out of reach, and `cleanup` does the rest in short steps."""

from contextlib import suppress
from dataclasses import dataclass

from django.db import DatabaseError, transaction
from django.db.models import Count, Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.notifications import notify
from campaigns.locks import lock_as_gm
from campaigns.models import Campaign
from exchange.campaign_files.importer import cleanup
from exchange.campaign_files.models import CampaignImport
from exchange.ending.aftermath import LINKS_TO_MEND
from exchange.models import UploadJob
from jobs.leases import State


@dataclass(frozen=True)
class Prospect:
    members: int
    episodes: int
    kept: int  # Characters with a player,
    players: int  # and how many those players are.
    npcs: int
    unclaimed: int


def prospect_of(campaign: Campaign) -> Prospect:
    npc = Q(summary__has_key="npc")
    characters = campaign.characters.aggregate(
        kept=Count("owner"),
        players=Count("owner", distinct=True),
        npcs=Count("id", filter=npc),
        unclaimed=Count("id", filter=Q(owner=None) & ~npc),
    )
    return Prospect(campaign.memberships.count(), campaign.episodes.count(), **characters)


@transaction.atomic
def delete(campaign: Campaign, by: User) -> CampaignImport:
    """Until its copy is made, each character stays its player's to read."""
    lock_as_gm(campaign, by)
    # The others hear of it with their copies.
    players = campaign.characters.exclude(owner=None).values("owner")
    told = campaign.memberships.exclude(user=by).exclude(user__in=players).values_list("user_id", flat=True)
    notify(told, _("%(campaign)s has been deleted by a GM.") % {"campaign": campaign.name}, reverse("home"))
    UploadJob.objects.filter(upload__campaign=campaign).delete()
    Campaign.objects.filter(id=campaign.id).update(archived_at=timezone.now())
    return cleanup.discard(campaign, bookmark={LINKS_TO_MEND: True})


def hurry(campaign_id: str) -> None:
    """One turn in the request, outside any transaction, which is enough for a small campaign."""
    with suppress(DatabaseError):
        for job in CampaignImport.objects.filter(new_id=campaign_id, swept=False, state=State.FAILED):
            cleanup.sweep(job)
