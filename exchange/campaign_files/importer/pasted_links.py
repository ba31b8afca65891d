"""Links in the GMs' Markdown that were pasted from the campaign's own pages, whose addresses an import changes."""

import re
from typing import Any

from django.db.models import QuerySet

from campaigns.models import Campaign
from exchange.campaign_files.importer.rows import Rows
from exchange.campaign_files.tables import label_of
from play.world.models import Edition


def follow(campaign: Campaign, rows: Rows) -> None:
    """Once every row has its new id."""
    [old_id] = rows.known[label_of(Campaign)]
    old, new = f"/campaigns/{old_id}/", campaign.get_absolute_url()
    link = re.compile(rf"\]\([^()\s\[\]]*?{re.escape(old)}([^()\s]*)\)")
    written: list[tuple[QuerySet[Any], str]] = [
        (campaign.world_pages.all(), "source"),
        (Edition.objects.filter(page__campaign=campaign), "source"),
        (campaign.announcements.all(), "text"),
    ]
    for table, column in written:
        for id, text in table.filter(**{f"{column}__contains": old}).values_list("pk", column):
            table.filter(pk=id).update(**{column: link.sub(lambda found: f"]({new}{rows.rekeyed(found[1])})", text)})
