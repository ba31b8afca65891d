"""A character's choices, and the file that carries them."""

import re
from collections.abc import Collection, Iterator
from typing import Annotated, Any, Literal
from unicodedata import normalize

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from rules.engine.cache import cached
from rules.engine.character.answers import Answers
from rules.engine.errors import Unreadable, unknown
from rules.engine.fields import MAX_NUMBER, Count, Id, Ids, Label, Model, Text, Whole
from rules.engine.parsing import parse_json, validate
from rules.engine.ruleset.rules import Rules

MAX_PICKS = 500
MAX_STEPS = 2_000
MAX_PARTS = 20
MAX_KITS_TAKEN = 50
MAX_WRITE_IN = 1_000
MAX_ITEM_NOTE = 10_000


def _picture(text: str) -> str:
    if text and not re.match(r"data:image/[a-z]+;base64,", text):
        raise ValueError("should be a picture, starting with data:image/jpeg;base64,")
    return text


Portrait = Annotated[str, AfterValidator(_picture)]


def _yes_or_no(value: Any) -> Any:
    return ("yes" if value else "no") if isinstance(value, bool) else value


def _as_id(value: Any) -> Any:
    """People write a cost as the pages show it: "Very Hard"."""
    return "-".join(normalize("NFKC", value).lower().rstrip(". ").split()) if isinstance(value, str) else value


class Pick(Model):
    """One line as its player chose it."""

    trait: Label
    level: Whole = 1
    subject: Label = ""
    cost: Annotated[Whole | Label | None, BeforeValidator(_as_id)] = None
    based_on: Annotated[Text, Field(max_length=401)] = ""  # An entry's id, or `id:subject`.
    options: dict[Label, Annotated[Whole | Label, BeforeValidator(_yes_or_no)]] = Field(default_factory=dict)
    text: Annotated[Text, Field(max_length=MAX_WRITE_IN)] = ""  # What a write-in does.
    alias: Label = ""  # The player's own name for it.
    secret: bool | None = None  # Unset, it follows the entry.
    id: Annotated[str, Field(pattern=r"^[a-z0-9-]*$", max_length=220)] = ""
    locked: bool = False  # It came in a lot: it costs nothing, fills no quota, and its player cannot change it.

    @model_validator(mode="before")
    @classmethod
    def _null_is_unset(cls, fields: Any) -> Any:
        if isinstance(fields, dict) and None in fields.values():
            return {key: value for key, value in fields.items() if value is not None}
        return fields

    def __eq__(self, other: object) -> bool:
        """Several times quicker than pydantic's, and one click compares hundreds."""
        return self is other or (type(other) is Pick and self.__dict__ == other.__dict__)

    @property
    def base_trait(self) -> str:
        """The entry that `based_on` names, if any."""
        return self.based_on.partition(":")[0].strip()


@cached(size=1_200)  # `sheet` and `check` make the same few for every build.
def bare_pick(trait: str, level: int, id: str) -> Pick:
    """A line that the engine supplies itself."""
    return Pick(trait=trait, level=level, id=id)


class Transfer(Model):
    source: Label = Field(alias="from")
    target: Label = Field(alias="to")
    points: Whole


class Lot(Model):
    """What an auction or a draw dealt to a character: locked lines, a payment, or both."""

    id: Id
    label: Text
    pool: Label = ""
    points: Whole = 0
    picks: tuple[Pick, ...] = Field((), max_length=MAX_PICKS)


class Part(Model):
    """A linked character, such as a familiar or another form."""

    id: Id
    kind: Label = ""  # Only needed where it first appears.
    name: Label = ""
    template: Label = ""  # What it starts from, by name,
    base: tuple[Pick, ...] = Field((), max_length=MAX_PICKS)  # the lines that it has free for that,
    extras: dict[Id, Whole] = Field(default_factory=dict)  # what that adds to its derived values,
    lacks: Ids = ()  # and the entries in which it has no free levels or default rating.


class PartDraft(Part):
    picks: tuple[Pick, ...] = Field((), max_length=MAX_PICKS)


Parts = Annotated[tuple[PartDraft, ...], Field(max_length=MAX_PARTS)]


def _not_blank(name: str) -> str:
    if not name.strip():
        raise ValueError("cannot be empty")
    return name


class StartingItem(Model):
    """Something that a new character carries. It costs money, and no points."""

    id: Id  # Its id in the game's gear, unless it is a write-in.
    name: Annotated[Label, AfterValidator(_not_blank)]
    quantity: Annotated[Whole, Field(ge=1)] = 1
    price: Count = 0  # For one, as it was when it was taken.
    note: Annotated[Text, Field(max_length=MAX_ITEM_NOTE)] = ""
    secret: bool = False
    write_in: bool = False


def _each_once(items: tuple[StartingItem, ...]) -> tuple[StartingItem, ...]:
    if len({item.id for item in items}) < len(items):
        raise ValueError("lists one id twice")
    return items


StartingGear = Annotated[tuple[StartingItem, ...], Field(max_length=MAX_PICKS), AfterValidator(_each_once)]


class KitLine(Model):
    id: Annotated[str, Field(pattern=r"^[a-z0-9-]*$", max_length=220)]
    was: Whole = 0  # Its bought level before the kit,
    level: Whole  # and the level that the kit gave it or relies on.


class TakenKit(Model):
    """A kit that a draft was built with. It prices nothing, and is kept so that the kit can be taken off again."""

    id: Id
    name: Label
    lines: tuple[KitLine, ...] = Field((), max_length=MAX_PICKS)


class Draft(Model):
    """What a player is asking for: at creation every line, afterwards only the lines that change."""

    picks: tuple[Pick, ...] = Field((), max_length=MAX_PICKS)
    transfers: tuple[Transfer, ...] = Field((), max_length=MAX_PICKS)
    parts: Parts = ()
    # A GM's own creature keeps no build rule, and may have derived values set outright. Both are fixed at creation.
    exempt: bool = False
    overrides: dict[Id, Whole] = Field(default_factory=dict)
    waived: tuple[str, ...] = ()  # Waivers that are not in the ledger yet, or that a rework keeps.
    lots: tuple[Lot, ...] = ()  # At creation, the only source of locked lines.
    # Whether each line that the rules give, with no pick to mark, is secret. See `public.free_key`.
    free_marks: dict[str, bool] = Field(default_factory=dict, exclude=True)
    since: Annotated[int, Field(ge=0, le=MAX_STEPS)] = 0  # In a rework, how many ledger steps it has taken in.
    gear: StartingGear = ()  # Only until a first approval, which makes these the character's items.
    kits: tuple[TakenKit, ...] = Field((), max_length=MAX_KITS_TAKEN)

    def with_part(self, part: PartDraft) -> "Draft":
        return self.but(parts=tuple({**{held.id: held for held in self.parts}, part.id: part}.values()))

    def without_part(self, id: str) -> "Draft":
        return self.but(parts=tuple(part for part in self.parts if part.id != id))


class Event(Model):
    """One step of a file's history."""

    award: Annotated[Whole, Field(ge=0, le=MAX_NUMBER)] | None = None
    picks: tuple[Pick, ...] = Field((), max_length=MAX_PICKS)
    parts: Parts = ()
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
    concept: Label = ""
    answers: Answers = ()
    picks: tuple[Pick, ...] = Field(max_length=MAX_PICKS)
    transfers: tuple[Transfer, ...] = Field((), max_length=MAX_PICKS)
    parts: Parts = ()
    history: tuple[Event, ...] = Field((), max_length=MAX_STEPS)
    portrait: Portrait = ""
    record: dict[str, Any] | None = None  # What an export adds: a `record.Record`, which is built on these models.

    def placed_parts(self) -> Iterator[tuple[str, PartDraft]]:
        for place, step in self._steps():
            yield from ((f"{place}parts[{number}]", part) for number, part in enumerate(step.parts))

    def placed_picks(self) -> Iterator[tuple[str, Pick]]:
        lists = [(f"{place}picks", step.picks) for place, step in self._steps()]
        for place, part in self.placed_parts():
            lists += [(f"{place}.base", part.base), (f"{place}.picks", part.picks)]
        return ((f"{place}[{number}]", pick) for place, picks in lists for number, pick in enumerate(picks))

    def _steps(self) -> list[tuple[str, "Character | Event"]]:
        return [("", self), *((f"history[{number}].", event) for number, event in enumerate(self.history))]


def read_character(raw: bytes) -> Character:
    document = parse_json(raw, portraits=True)
    version = document.get("format", 1) if isinstance(document, dict) else 1
    if type(version) is int and version > 1:
        raise Unreadable(f"{version} is newer than this release reads, which is 1", "format")
    if version != 1 or version is True:
        raise Unreadable("must be the number 1", "format")
    character = validate(Character, document)
    for place, pick in character.placed_picks():
        if pick.locked:
            raise Unreadable("only an auction or a draw can lock a line", f"{place}.locked")
    return character


def check_pick_ids(pick: Pick, entries: Collection[str], place: str) -> None:
    if pick.trait not in entries:
        raise unknown("trait", pick.trait, entries, f"{place}.trait")
    if pick.base_trait and pick.base_trait not in entries:
        raise unknown("trait", pick.base_trait, entries, f"{place}.based_on")


def check_ids(rules: Rules, character: Character) -> None:
    for place, pick in character.placed_picks():
        check_pick_ids(pick, rules.entries, place)
    known: set[str] = set()
    for place, part in character.placed_parts():
        if part.id not in known and part.kind not in rules.parts:
            raise unknown("kind of linked character", part.kind, rules.parts, f"{place}.kind")
        if part.id in known and place.startswith("parts"):
            raise Unreadable(f"{part.id!r} is used twice", f"{place}.id")
        known.add(part.id)
        if len(known) > MAX_PARTS:
            raise Unreadable(f"a character may have at most {MAX_PARTS} linked characters", place)
    for number, transfer in enumerate(character.transfers):
        for pool in (transfer.source, transfer.target):
            if pool not in rules.pools:
                raise unknown("pool", pool, rules.pools, f"transfers[{number}]")
