"""A task is something that waits for a user, with the page on which it is dealt with."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from enum import IntEnum
from functools import cached_property
from typing import Any, NamedTuple

from django.db.models import Count, QuerySet
from django.utils.html import conditional_escape, format_html
from django.utils.safestring import SafeString

from accounts.models import User
from campaigns.models import Campaign
from characters.roster.summaries import Row


class Urgency(IntEnum):
    AWAITED = 0  # Someone else cannot go on without it.
    DUE = 1
    OPTIONAL = 2


class Task(NamedTuple):
    urgency: Urgency
    campaign_id: str
    text: SafeString
    button: str
    url: str
    note: str = ""


class SetUpStep(NamedTuple):
    label: str
    hint: str
    url: str
    done: bool


@dataclass(frozen=True)
class Scope:
    """Whose tasks are sought, and where. Each kind is found for all these campaigns at once."""

    user: User
    now: datetime
    campaigns: dict[str, Campaign]  # Groups that are not archived, each with the user's `role`.
    characters: dict[str, Row]  # The user's own that are in play: in those, or made alone.
    played_in: set[str]  # The campaigns where they have any character.

    @cached_property
    def run(self) -> list[str]:
        """The ids of the campaigns where the user is a GM."""
        return [id for id, campaign in self.campaigns.items() if campaign.viewed_by_gm]


def about(row: Row, urgency: Urgency, text: str, button: str, url: str, note: str = "", **words: object) -> Task:
    """For one of the user's characters. `text` may hold `%(name)s` and any of `words`."""
    note = " · ".join(filter(None, (row.namesake, note)))
    return Task(urgency, row.campaign_id, worded(text, name=strong(row.name), **words), button, url, note)


def worded(text: str, **words: object) -> SafeString:
    return SafeString(
        conditional_escape(text) % {key: format_html("<bdi>{}</bdi>", each) for key, each in words.items()}
    )


def strong(text: object) -> SafeString:
    return format_html("<strong>{}</strong>", text)


def counted(rows: QuerySet[Any], *fields: str) -> Iterator[Any]:
    """Each value of the fields, then how many rows have it."""
    yield from rows.values_list(*fields).annotate(Count("pk")).order_by(*fields)
