"""Which tables and columns a campaign's file carries. A table that a later app adds is found by itself."""

from functools import cache, reduce
from graphlib import TopologicalSorter
from operator import or_
from typing import Any, TypeAlias

from django.apps import apps
from django.db.models import Field, Model, Q

from campaigns.models import Campaign

Table = type[Model]
Column: TypeAlias = "Field[Any, Any]"

# The packages whose tables make up a campaign, and the tables about a campaign that stay behind.
PACKAGES = ("campaigns", "characters", "play")
LEFT_OUT = {
    "campaigns.membership": "Accounts stay on their site, and so does a last visit: it is to this site, by an account.",
    "campaigns.invitation": "It would let the file's holder in.",
    "campaigns.invitation_barred": "It goes with an invitation.",
    "characters.privatenote": "Only its player reads it, and the file is for the GMs.",
    "announcements.webhook": "It would let the file's holder write in the Discord channel.",
    "announcements.post": "It goes with a webhook.",
    "episodes.calendarfeed": "It goes with a membership.",
    "exchange.handover": "It names an account, and what it passed on is in the other tables.",
    "exchange.upload": "What a spreadsheet brought is in the other tables.",
    "exchange.uploadjob": "It goes with an upload.",
    "exchange.annex": "It is no campaign of anyone's.",
    "printing.stamp": "A printed code leads to the site that printed it.",
    "printing.job": "A PDF can be made again.",
    "printing.chunk": "It goes with a job.",
    "printing.output": "It goes with a job.",
    "printing.lastprint": "Every sheet needs printing again, for its new code.",
}
# Left out as well: any column whose name ends in `token`.
COLUMNS_LEFT_OUT = {
    "campaigns.campaign.solo": "What is imported is a group.",
    "campaigns.campaign.importing": "Such a campaign has nobody to export it.",
    "campaigns.campaign.words_digest": "An import takes the words of the pack on its own site.",
    "campaigns.campaign.wordings": "They are worked out again on import.",
    "characters.character.lent_to": "A loan is to an account.",
    "characters.character.lent_until": "It goes with a loan.",
    "characters.character.unread_since": "It is about an account.",
    "characters.character.unanswered_since": "It is worked out again when its player arrives.",
    "auctions.auction.host": "Whoever imports takes over.",
}


def label_of(table: Table) -> str:
    return table._meta.label_lower


def name_of(column: Column) -> str:
    return f"{label_of(column.model)}.{column.name}"


def target_of(column: Column) -> Any:
    """The table that it refers to, if any."""
    return column.related_model


@cache  # An import asks for it at every row.
def carried() -> tuple[Table, ...]:
    """Each after those that it refers to."""
    ours = [app for app in apps.get_app_configs() if app.name.partition(".")[0] in PACKAGES]
    tables = [t for app in ours for t in app.get_models(include_auto_created=True) if label_of(t) not in LEFT_OUT]
    needs = {table: [target_of(c) for c in columns_of(table) if target_of(c) in tables] for table in tables}
    return tuple(TopologicalSorter(needs).static_order())


def columns_of(table: Table) -> tuple[Column, ...]:
    columns = table._meta.concrete_fields
    return tuple(c for c in columns if not c.name.endswith("token") and name_of(c) not in COLUMNS_LEFT_OUT)


def referred_to() -> frozenset[Table]:
    return frozenset(filter(None, (target_of(column) for table in carried() for column in columns_of(table))))


def parents_of(table: Table) -> tuple[Column, ...]:
    """The columns that tie a row to its campaign: one that is always set or, failing that, any of several."""
    links = [column for column in columns_of(table) if target_of(column) in carried()]
    return tuple([column for column in links if not column.null][:1] or links)


def belonging_to(campaign: Campaign, table: Table, path: str = "") -> Q:
    if table is Campaign:
        return Q(**{f"{path}pk": campaign.pk})
    return reduce(or_, (belonging_to(campaign, target_of(c), f"{path}{c.name}__") for c in parents_of(table)))
