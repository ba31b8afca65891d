"""Writes a confirmed import to the database without blocking other requests."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import Any, Generic, TypeVar

from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts.models import User
from campaigns.models import Campaign
from web.refusals import Stale

Work = TypeVar("Work")
Item = TypeVar("Item")


def overtaken() -> Stale:
    return Stale(
        _("Nothing was imported: the campaign or a choice has changed since that preview. Check this new preview.")
    )


class Writer(ABC, Generic[Work]):
    receipt_template: str  # Included in the last page, with what `receipt` gives.

    def __init__(self, campaign: Campaign, by: User) -> None:
        self.campaign, self.by = campaign, by
        self.later: list[Any] = []  # The batches that `commit` leaves for `resume`, as JSON.

    def begin(self) -> None:
        """Runs before the plan is made, to note what that will rest on."""

    @abstractmethod
    def prepare(self, work: Work) -> None:
        """All that takes time. It runs in no transaction, and nothing that it stores can be seen."""

    @abstractmethod
    def commit(self) -> Any:
        """Brief, under the campaign's lock. Refuses if what the plan rests on has moved. Gives JSON for `receipt`."""

    def resume(self, batch: Any) -> Callable[[Any], Any]:
        """Prepares one of `later`. What it gives writes that under the lock, and brings the result up to date."""
        raise NotImplementedError

    @classmethod
    def receipt(cls, request: HttpRequest, campaign: Campaign, result: Any) -> dict[str, Any]:
        return {"result": result}


def batches(items: Iterable[Item], weight: Callable[[Item], int], limit: int) -> list[list[Item]]:
    """In order, none heavier than the limit unless one item is."""
    found: list[list[Item]] = [[]]
    load = 0
    for item in items:
        if found[-1] and load + weight(item) > limit:
            found.append([])
            load = 0
        found[-1].append(item)
        load += weight(item)
    return found
