"""The interface of a workshop. Shared code does the rest: pages, history, approval, XP, the item and its card."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from django import forms

from characters.models import Character
from play.workshops.models import Design, DesignEvent
from rules.engine import Rules, Sheet
from rules.engine.play_schemas import Play
from rules.engine.workshops.appraisal import Appraisal

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class Bench:
    """Who is at work, and under which rules."""

    character: Character
    sheet: Sheet  # The sheet in play. Rolls come from its `shown`, and caps and requirements from its `build`.
    rules: Rules  # The present rules, as this character may know them. Offer entries from these.
    play: Play


class ChoicesForm(forms.Form):
    """A workshop's own fields. The frame adds a name, a description and secrecy.

    `cleaned_data` is stored as JSON, and bound to the form again whenever the design is shown or judged. The form is
    drawn again after each change, so its fields may follow from `self.data`.
    """

    def __init__(self, bench: Bench, data: Mapping[str, Any] | None = None) -> None:
        super().__init__(data)
        self.bench = bench

    def appraise(self) -> Appraisal:
        """Called on a valid form only."""
        raise NotImplementedError


@dataclass(frozen=True)
class Action:
    """Something that can be done with an approved design: a button, with the fields of `form` if there is one."""

    id: str  # Unique among the design's actions, so it may say which part it is about.
    label: "StrOrPromise"
    help: "StrOrPromise" = ""
    form: type[forms.Form] | None = None
    gm: bool = False  # For a GM alone, or for someone who has none.


@dataclass(frozen=True)
class Deed:
    """What an action came to. It is kept as a `DesignEvent`."""

    text: str
    record: Mapping[str, Any] = field(default_factory=dict)  # JSON.
    gives_item: bool = False
    item_fact: tuple[str, str] | None = None  # A name and a text, to go on the item from now on, whoever holds it.


@dataclass(frozen=True)
class Progress:
    """Where an approved design stands, worked out from its deeds."""

    actions: Sequence[Action] = ()
    facts: Sequence[tuple[str, str]] = ()  # Shown on its page, and added to its card.
    context: Mapping[str, Any] = field(default_factory=dict)  # For the workshop's `panel`, as `progress.context`.


class Workshop(ABC):
    id: str
    name: "StrOrPromise"
    summary: "StrOrPromise"
    invitation: "StrOrPromise"  # On the button that starts a design.
    form: type[ChoicesForm]
    fields = "play/workshops/fields.html"  # The template that lays out `form`.
    panel = ""  # A template for an approved design's page. It gets `design` and `progress`.
    item_on_approval = True  # Otherwise a deed gives the item.

    @abstractmethod
    def offered(self, play: Play, rules: Rules) -> bool: ...

    def progress(self, bench: Bench, design: Design, deeds: Sequence[DesignEvent]) -> Progress:
        return Progress()

    def act(
        self, bench: Bench, design: Design, deeds: Sequence[DesignEvent], action: str, values: Mapping[str, Any]
    ) -> Deed:
        """Called under the character's lock, for an action that `progress` offers. It may raise `Refused`."""
        raise NotImplementedError
