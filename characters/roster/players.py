"""Who plays which characters, for the People page."""

from collections import defaultdict

from django.db.models import Q

from accounts.models import User
from campaigns.hooks import Played
from campaigns.models import Campaign
from characters.factions.access import shared_to
from characters.models.character import standing_label, status_label, status_of
from rules.engine.collation import fold


def characters_by_player(campaign: Campaign, viewer: User) -> dict[int, list[Played]]:
    """Those that the viewer may know of. Only the owner and the GMs learn where one stands with the GMs."""
    characters = campaign.characters.filter(archived_at=None).exclude(owner=None)
    if not campaign.viewed_by_gm:
        characters = characters.filter(Q(owner=viewer) | shared_to(viewer))
    found = defaultdict(list)
    rows = characters.values_list("name", "id", "owner", "standing", "review", "position")
    for name, id, owner, standing, review, position in sorted(rows, key=lambda row: (fold(row[0]), row[1])):
        status = status_of(False, standing, "none" if position else review, position > 0, False)
        inside = campaign.viewed_by_gm or owner == viewer.pk
        label = status_label(status, False) if inside and status != "approved" else standing_label(standing)
        found[owner].append(Played(id, name, label))
    return found
