"""A character's choices, and the file that carries them."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, model_validator

from .errors import Unreadable, unknown
from .fields import MAX_NUMBER, Label, Model, Text, Whole
from .reading import parse_json, validate
from .ruleset import Rules

MAX_PICKS = 500
MAX_STEPS = 2_000


def _yes_or_no(value: Any) -> Any:
    return ("yes" if value else "no") if isinstance(value, bool) else value


def _as_id(value: Any) -> Any:
    """People write a cost as the pages show it: "Very Hard"."""
    return "-".join(value.lower().split()) if isinstance(value, str) else value


class Pick(Model):
    """One line as its player chose it."""

    trait: Label
    level: Whole = 1
    subject: Label = ""
    cost: Annotated[Whole | Label | None, BeforeValidator(_as_id)] = None
    based_on: Annotated[Text, Field(max_length=401)] = ""  # An entry's id, or `id:subject`.
    options: dict[Label, Annotated[Whole | Label, BeforeValidator(_yes_or_no)]] = Field(default_factory=dict)
    secret: bool | None = None  # Unset, it follows the entry.
    id: Annotated[str, Field(pattern=r"^[a-z0-9-]*$", max_length=220)] = ""
    part: Label = ""

    @model_validator(mode="before")
    @classmethod
    def _null_is_unset(cls, fields: Any) -> Any:
        return (
            {key: value for key, value in fields.items() if value is not None} if isinstance(fields, dict) else fields
        )

    def but(self, **changes: Any) -> "Pick":
        return self.model_copy(update=changes)


class Transfer(Model):
    source: Label = Field(alias="from")
    target: Label = Field(alias="to")
    points: Whole


class Draft(Model):
    """What a player is asking for: at creation every line, afterwards only the lines that change."""

    picks: tuple[Pick, ...] = Field((), max_length=MAX_PICKS)
    transfers: tuple[Transfer, ...] = Field((), max_length=MAX_PICKS)


class Event(Model):
    """One step of a file's history."""

    award: Annotated[Whole, Field(ge=0, le=MAX_NUMBER)] | None = None
    picks: tuple[Pick, ...] = Field((), max_length=MAX_PICKS)
    note: Text = ""


class Character(Model):
    format: Literal[1]
    ruleset: Label
    modules: tuple[Label, ...] = ()
    settings: dict[str, Any] = Field(default_factory=dict)
    house_rules: dict[str, Any] = Field(default_factory=dict)
    name: Label
    description: Text = ""
    biography: Text = ""
    picks: tuple[Pick, ...] = Field(max_length=MAX_PICKS)
    transfers: tuple[Transfer, ...] = Field((), max_length=MAX_PICKS)
    history: tuple[Event, ...] = Field((), max_length=MAX_STEPS)

    def placed_picks(self) -> Iterator[tuple[str, Pick]]:
        yield from ((f"picks[{number}]", pick) for number, pick in enumerate(self.picks))
        for step, event in enumerate(self.history):
            yield from ((f"history[{step}].picks[{number}]", pick) for number, pick in enumerate(event.picks))


def read_character(raw: bytes) -> Character:
    document = parse_json(raw)
    version = document.get("format", 1) if isinstance(document, dict) else 1
    if type(version) is int and version > 1:
        raise Unreadable(f"{version} is newer than this release reads, which is 1", "format")
    if version != 1 or version is True:
        raise Unreadable("must be the number 1", "format")
    return validate(Character, document)


def check_ids(rules: Rules, character: Character) -> None:
    for place, pick in character.placed_picks():
        if pick.trait not in rules.entries:
            raise unknown("trait", pick.trait, rules.entries, f"{place}.trait")
        base = pick.based_on.partition(":")[0].strip()
        if base and base not in rules.entries:
            raise unknown("trait", base, rules.entries, f"{place}.based_on")
        if pick.part:
            raise unknown("part", pick.part, (), f"{place}.part")
    for number, transfer in enumerate(character.transfers):
        for pool in (transfer.source, transfer.target):
            if pool not in rules.pools:
                raise unknown("pool", pool, rules.pools, f"transfers[{number}]")
