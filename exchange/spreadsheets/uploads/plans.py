"""What a kind of import provides to the flow of upload, preview and confirmation."""

import hashlib
import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic, Literal

from django import forms

from campaigns.models import Campaign
from exchange.spreadsheets.reader.spelling import Headings
from exchange.spreadsheets.reader.table import Table
from exchange.spreadsheets.uploads.writer import Item, Work, Writer

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

Cells = Sequence[Sequence[str | int]]
Watcher = Callable[[int, int], None]  # Is told how many are done, and of how many. It may raise, to stop the work.
_watcher: ContextVar[Watcher] = ContextVar("watcher", default=lambda done, total: None)


@contextmanager
def watched_by(watcher: Watcher) -> Iterator[None]:
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)


def counted(items: Sequence[Item]) -> Iterator[Item]:
    """For a long loop: whoever waits for it is told how far it has come."""
    tell = _watcher.get()
    for done, item in enumerate(items):
        tell(done, len(items))
        yield item


@dataclass(frozen=True)
class Outcome:
    """What becomes of a row, or of the rows that belong together."""

    row: int | str
    label: str
    status: Literal["new", "change", "skip", "wait", "error"]  # One waits for the answer to a question.
    text: str = ""
    warnings: Sequence[str] = ()
    details: Sequence[str] = ()  # Shown on request.
    key: str = ""  # Kept in `Upload.keys`, so that a row is known when it comes again, in whatever file.
    place: str = ""  # `row` in words, which the flow fills in.


@dataclass(frozen=True)
class Plan(Generic[Work]):
    outcomes: Sequence[Outcome]
    work: Work  # Whatever its `Writer` needs.
    notes: Sequence[str] = field(default_factory=list)  # About the file as a whole.
    unused: Mapping[int, str] = field(default_factory=dict)  # Why a column is not imported, by its index.
    questions: Sequence[str] = ()  # The options that this file calls for. Each needs an answer before it is imported.

    @property
    def errors(self) -> list[Outcome]:
        return [outcome for outcome in self.outcomes if outcome.status == "error"]

    @property
    def writes(self) -> list[Outcome]:
        return [outcome for outcome in self.outcomes if outcome.status in ("new", "change")]

    @property
    def skipped(self) -> list[Outcome]:
        return [outcome for outcome in self.outcomes if outcome.status == "skip"]

    @property
    def waiting(self) -> list[Outcome]:
        return [outcome for outcome in self.outcomes if outcome.status == "wait"]

    @property
    def warned(self) -> list[Outcome]:
        return [outcome for outcome in self.outcomes if outcome.warnings]

    @property
    def digest(self) -> str:
        """What the GM saw. A confirmation whose plan has another digest is stale."""
        return hashlib.sha256(json.dumps(list(map(vars, self.outcomes)), default=str).encode()).hexdigest()


class Importer(ABC, Generic[Work]):
    """To add a kind, list an instance in `kinds.py`."""

    slug: str
    title: "StrOrPromise"
    summary: "StrOrPromise"
    writer: type[Writer[Work]]
    options: type[forms.Form] = forms.Form  # Choices in the preview. No field may be required.
    asked_only: Sequence[str] = ()  # The options that are shown only as a plan's `questions`.
    templates: Mapping[str, "StrOrPromise"] = {}  # The label of each file to download, by its slug.

    @abstractmethod
    def headings(self, campaign: Campaign) -> Headings: ...

    @abstractmethod
    def meanings(self, campaign: Campaign) -> Mapping[str, Sequence[str]]:
        """The headings that a GM may choose for a column, under the labels of their groups."""

    @abstractmethod
    def template(self, campaign: Campaign, slug: str) -> Cells:
        """The headings, then any rows."""

    @abstractmethod
    def plan(self, campaign: Campaign, table: Table, options: Mapping[str, Any]) -> Plan[Work]:
        """Writes nothing. A bad row is an outcome; `Unreadable` is for the file as a whole."""
