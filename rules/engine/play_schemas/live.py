"""How a game counts wounds, and what a character spends in play. docs/play-files.md explains each field."""

from collections.abc import Iterable
from typing import Annotated, Literal, TypeVar

from pydantic import Field, model_validator

from rules.engine.fields import FormulaText, Id, Ids, Label, Model, Text, Whole
from rules.engine.ruleset.entries import Named, Selector

Positive = Annotated[Whole, Field(ge=1)]
Amounts = dict[Id, Positive]
N = TypeVar("N", bound=Named)


def find(things: Iterable[N], id: str) -> N | None:
    return next((thing for thing in things if thing.id == id), None)


class Check(Model):
    """Each multiple of `every` on a track calls for a roll to stay awake, against a target that rises by `step`."""

    value: Id
    every: Positive
    target: Whole
    step: Whole
    spills: Id | None = None  # A track that gains 1 at each multiple.


class Band(Model):
    at: Positive
    text: Text


class Track(Named):
    unit: Label = ""
    sign: Label = ""
    colour: Literal["yellow", "red", "blue", "green", "purple"]
    summary: Text = ""
    module: Id | None = None
    rare: bool = False  # Shown only while it has something on it.
    stubborn: bool = False  # Natural healing passes it by.
    dampened_by: Id | None = None  # A number that is taken off each hit.
    pierced: bool = False  # A weapon's penetration lowers the armour against it.
    echoes: Id | None = None  # A track that takes at least as much from each hit, and keeps it until this one heals.
    check: Check | None = None
    bands: tuple[Band, ...] = ()


class Limit(Model):
    tracks: Ids
    at: Id  # A number.


class Wording(Model):
    """Other words, for a character whose number `when` is above 0."""

    when: Id
    text: Text


class Conversion(Named):
    source: Id
    into: Id
    rate: Positive
    fatal_at: Id  # A number: afterwards, so much on the tracks that kill is death.
    summary: Text = ""
    instead: tuple[Wording, ...] = ()  # Of the summary.


class Reversal(Model):
    """An entry that turns the penalty of drugs into a bonus, for some ratings or else for its own base."""

    trait: Id
    ratings: Selector | None = None
    most: FormulaText | None = None  # How many marks it turns, if not all.


class Penalty(Model):
    name: Label
    tracks: Ids
    every: Positive = 1
    ignored: Id | None = None  # A number of marks that do not count.
    ignored_name: Label = ""
    groups: Ids = ()  # With `values`, the derived values that it lowers. It lowers every rating.
    values: Ids = ()
    multiples: Amounts = Field(default_factory=dict)  # Values that are sums of lowered levels, and of how many.
    spares: Ids = ()  # Entries and values that it leaves alone.
    floor: Whole | None = None  # It takes no number below this.
    reversals: tuple[Reversal, ...] = ()


class Coping(Wording):
    """How some characters carry on with a reserve emptied: at a penalty to whatever wounds would lower."""

    name: Label
    penalty: Id  # A number.


class Reserve(Named):
    size: FormulaText
    span: Id | None = None  # What refills it.
    overfills: bool = False
    stands_for: Ids = ()  # Bases and values that fall as it is spent, and that wounds leave alone.
    emptied: Text = ""  # What holds from when it reaches 0 until it is refilled.
    coping: Coping | None = None
    kept_by: Id | None = None  # A number. While it is above 0, none of the reserve can be lost.
    summary: Text = ""


class Span(Named):
    """A stretch of play. To begin one is also to begin those listed before it."""

    uses: tuple[Label, ...] = ()  # The `per` of the uses that it gives back.
    heals: Id | None = None  # A number of marks, of the player's choice.
    mends: Amounts = Field(default_factory=dict)  # By track, what goes by itself besides.
    marks: dict[Id, Id] = Field(default_factory=dict)  # By track, a number.
    sobers: bool = False
    summary: Text = ""

    @property
    def accrues(self) -> bool:
        """Whether to begin it twice running does more than to begin it once."""
        return bool(self.heals or self.mends or self.marks)


class Armour(Named):
    dampens: Amounts = Field(default_factory=dict)
    softens: Positive | None = None  # How much of a hit goes back through the conversion, one for one.
    lasts: Positive | None = None
    bonuses: dict[Id, Whole] = Field(default_factory=dict)


class Effect(Named):
    """A drug, or something else that a character does to itself."""

    group: Label
    summary: Text = ""
    unless: Ids = ()  # Numbers. It is withheld while any of them is above 0.
    retry: Positive | None = None  # Added to the next try of a failed roll to stay awake, which uses it up.
    dose: Annotated[Whole, Field(ge=0)] = 0  # Marks on the track of drugs, which wear off one by one.
    every: Positive = 1  # Only each so-manieth dose leaves them.
    marks: Amounts = Field(default_factory=dict)
    clears: Ids = ()
    spends: Amounts = Field(default_factory=dict)
    gives: Amounts = Field(default_factory=dict)
    refills: Ids = ()
    bonuses: dict[Id, Whole] = Field(default_factory=dict)
    masks: Ids = ()  # Tracks whose penalty it lifts: `masked` marks, that many for each of its own, or else all.
    masked: Positive | None = None
    for_each: bool = False
    stacks: bool = True
    lasts: Label = ""  # Without it, the effect is over at once.
    lingers: bool = False  # It outlasts its marks.
    until: Id | None = None  # The span whose beginning ends it, once its marks are gone.


class Drugs(Model):
    track: Id
    extra: Id | None = None  # A number that is added to each dose.
    harmless: Id | None = None  # A number of their marks that count for nothing.
    harmless_name: Label = ""


class Live(Model):
    numbers: dict[Id, FormulaText] = Field(default_factory=dict)
    levels: dict[Id, Id] = Field(default_factory=dict)  # More numbers: the levels of all lines of an entry.
    tracks: tuple[Track, ...] = Field(min_length=1)
    penalty: Penalty
    knockout: Limit | None = None
    death: Limit
    conversion: Conversion | None = None
    absorbs: Limit | None = None  # So much of each hit is stopped, from these tracks in turn.
    reserves: tuple[Reserve, ...] = ()
    spans: tuple[Span, ...] = ()
    armour: tuple[Armour, ...] = ()
    drugs: Drugs | None = None
    effects: tuple[Effect, ...] = ()

    def begun_with(self, span: str) -> tuple[Span, ...]:
        last = find(self.spans, span)
        return self.spans[: self.spans.index(last) + 1] if last else ()

    @model_validator(mode="after")
    def _names_are_known(self) -> "Live":
        limits = [limit for limit in (self.knockout, self.death, self.absorbs) if limit]
        tracks: list[str | None] = [*self.penalty.tracks, *(id for limit in limits for id in limit.tracks)]
        numbers = [self.penalty.ignored, *(limit.at for limit in limits)]
        for track in self.tracks:
            tracks += [track.echoes, track.check.spills if track.check else None]
            numbers.append(track.dampened_by)
        for span in self.spans:
            tracks += [*span.marks, *span.mends]
            numbers += [span.heals, *span.marks.values()]
        if self.conversion:
            tracks += [self.conversion.source, self.conversion.into]
            numbers += [self.conversion.fatal_at, *(wording.when for wording in self.conversion.instead)]
        for reserve in self.reserves:
            numbers += [reserve.kept_by, *((reserve.coping.when, reserve.coping.penalty) if reserve.coping else ())]
        numbers += [id for effect in self.effects for id in effect.unless]
        if self.drugs:
            tracks.append(self.drugs.track)
            numbers += [self.drugs.extra, self.drugs.harmless]
        tracks += [id for armour in self.armour for id in armour.dampens]
        tracks += [id for effect in self.effects for id in (*effect.marks, *effect.clears, *effect.masks)]
        reserves = [id for effect in self.effects for id in (*effect.spends, *effect.gives, *effect.refills)]
        spans = [*(reserve.span for reserve in self.reserves), *(effect.until for effect in self.effects)]
        _all_among("track", tracks, [track.id for track in self.tracks])
        _all_among("number", numbers, [*self.numbers, *self.levels, *(reserve.id for reserve in self.reserves)])
        _all_among("reserve", reserves, [reserve.id for reserve in self.reserves])
        _all_among("span", spans, [span.id for span in self.spans])
        return self


def _all_among(what: str, named: Iterable[str | None], known: list[str]) -> None:
    if twice := next((id for id in known if known.count(id) > 1), None):
        raise ValueError(f"the {what} {twice!r} is listed twice")
    if stranger := next((id for id in named if id and id not in known), None):
        raise ValueError(f"there is no {what} {stranger!r}")
