"""How a pack describes a game. Each file of a pack, and a GM's house rules, is one Layer."""

from typing import Any, Literal

from pydantic import Field, field_validator, model_validator

from rules.engine.fields import MAX_NUMBER, FormulaText, Id, Ids, Label, Model, Points, Text, Texts, Whole, listed
from rules.engine.ruleset.entries import Basis, Bonuses, Entry, Named, Option, Ratings, Rules, Selector

MAX_ENTRIES = 5_000
SettingValue = bool | Whole | Id | None


class Setting(Named):
    default: SettingValue
    help: Text = ""
    nullable: bool = False  # Left blank, it lifts the limit that it sets.
    min: Whole = 0
    max: Whole = MAX_NUMBER
    choices: tuple[Named, ...] = ()  # Its value is then the id of one of these.
    cost_of: Ids = ()  # Entries whose `cost` is the chosen id.
    group: Label = ""  # A heading in the GM's form.
    assumed: bool | Label = False  # Words say why, where it is not simply missing from the book.
    module: str = ""

    @field_validator("choices", mode="before")
    @classmethod
    def _from_names(cls, choices: Any) -> Any:
        return [{"name": choice} if isinstance(choice, str) else choice for choice in listed(choices)]

    @model_validator(mode="after")
    def _default_is_a_choice(self) -> "Setting":
        worded = self.choices or self.cost_of or isinstance(self.default, str)
        if worded and self.default not in [choice.id for choice in self.choices]:
            raise ValueError("the default must be a number, true, false or the id of one of `choices`")
        return self

    @property
    def type(self) -> Literal["choice", "switch", "number"]:
        return "choice" if self.choices else "switch" if isinstance(self.default, bool) else "number"

    def shown(self, value: SettingValue) -> bool | int | str | None:
        """A choice by its name, and any other value as it is."""
        return next((choice.name for choice in self.choices if choice.id == value), value)


class Pool(Named):
    start: FormulaText = "0"
    draws_on: Ids = ()


class Income(Model):
    """Further starting points for a pool."""

    pool: Id
    name: Label
    add: FormulaText


class Curve(Named):
    total: FormulaText  # The creation price of `level`.
    surcharge: Whole = 0  # What a new line costs on top, after creation.
    buy_off: FormulaText | None = None  # The price of lowering from `level`, for kinds that allow it.
    kinds: Ids = ()  # Lets two kinds have different curves of one name.
    assumed: bool = False


class Flat(Model):
    """Prices after creation for entries that have no levels."""

    surcharge: Whole = 0
    buy_off: FormulaText = "cost"


class Kind(Named):
    plural: Label
    summary: Text = ""
    pool: Id | None = None
    earns: bool = False  # Its price is gained, not paid.
    costs: Ids = ()  # Its curves, cheapest first.
    discount: bool = False  # Each further line of one entry is a curve cheaper.
    min: FormulaText = "0"
    max: FormulaText
    everyone: bool = False  # Every character has a line for each of these.
    default: Whole = 0
    start: Whole | None = None
    keyed_by_base: bool = False
    after_creation: Literal["raise", "buy-off", "fixed"] = "raise"
    raise_cost: FormulaText | None = None  # The price of reaching `level` after creation, in place of the curve's.
    # Every entry of the kind has these as well as its own.
    options: tuple[Option, ...] = ()
    rating: Ratings = ()
    rules: Rules = ()


class Value(Named):
    formula: FormulaText = "0"
    group: Id = "main"
    summary: Text = ""
    unit: Label = ""
    signed: bool = False
    hide_zero: bool = False
    capped: bool = False  # Its bonuses stop at the game's bonus cap.
    assumed: bool = False


class Grant(Model):
    """Free levels. Where several grant one entry, the largest counts."""

    trait: Id
    level: FormulaText
    name: Label
    # Bought levels are priced as the levels above these, and the entry's `max` counts both, unless `over_max` holds.
    first: bool = False
    over_max: FormulaText = "0"


class Limit(Named):
    of: Selector
    count: FormulaText | None = None
    points: FormulaText | None = None
    per_base: bool = False
    stage: Literal["always", "creation"] = "always"


class Quota(Named):
    """Points' worth that must be taken at creation; `pool` pays for a shortfall."""

    of: Selector
    points: FormulaText
    pool: Id


class Allowance(Model):
    pool: Id
    points: FormulaText


class PartKind(Named):
    """A kind of linked character. Its formulas read its owner."""

    summary: Text = ""
    through: Id  # The entry that brings it. Where that line is secret, so is the linked character.
    count: FormulaText
    # What it is built with: a new character's points, the `allowances`, or its owner's pools.
    points: Literal["fresh", "allowances", "owner"] = "fresh"
    allowances: tuple[Allowance, ...] = ()
    allowances_grow: bool = True  # If not, they are set by the level at which `through` was first taken.
    borrows: Literal["always", "if-played"] = "always"  # When it may spend its owner's experience.
    template: Id | None = None  # The tag of the ready-made creatures that it may start from.
    comes_with: Ids = ()  # Entries that it has free.
    mirrors: Ids = ()  # Entries that it must buy to its owner's level.
    holds: Selector | None = None  # If set, it has only these entries, and only the derived `values` named.
    values: Ids = ()
    own_face: bool = False  # The group meets it as a character of its own, and never through its owner.


class Awards(Model):
    pool: Id
    name: Label = "XP"
    # The rate starts at rates[first] and moves on each time `every` points have been gained.
    rates: tuple[Points, ...] = Field((1,), min_length=1)
    first: FormulaText = "0"
    every: Whole = Field(1, ge=1)

    @model_validator(mode="after")
    def _never_takes_away(self) -> "Awards":
        if min(self.rates) < 0:
            raise ValueError("a rate cannot be negative")
        return self


class Transfers(Model):
    pools: Ids
    give: FormulaText
    get: FormulaText
    even_into: Ids = ()


class Section(Model):
    """One block of the sheet: the lines of some kinds, or a group of values."""

    title: Label
    kinds: Ids = ()
    values: Id | None = None
    style: Literal["tiles", "table", "list"] = "table"
    before: Label = ""  # The title of an earlier section that it goes ahead of.


class Look(Model):
    style: Literal["classic", "modern"] = "classic"
    accent: str = Field("#7a2e2e", pattern="^#[0-9a-f]{6}$")


class Notice(Model):
    """A change to a pack's rules in its author's words, which a GM reads before moving a campaign to them."""

    text: Text
    module: str = ""  # Filled in when a ruleset is resolved.

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, fields: Any) -> Any:
        return {"text": fields} if isinstance(fields, str) else fields


class Layer(Model):
    name: Label = ""
    summary: Text = ""
    group: Literal["build", "play"] = "build"
    position: Whole = 100  # Layers apply in this order, then by id.
    requires: Ids = ()
    rulings: Texts = ()
    changes: tuple[Notice, ...] = ()

    # One of these with the id of an earlier one takes its place.
    settings: tuple[Setting, ...] = ()
    pools: tuple[Pool, ...] = ()
    curves: tuple[Curve, ...] = ()
    kinds: tuple[Kind, ...] = ()
    bases: tuple[Basis, ...] = ()
    values: tuple[Value, ...] = ()
    limits: tuple[Limit, ...] = ()
    quotas: tuple[Quota, ...] = ()
    parts: tuple[PartKind, ...] = ()
    entries: tuple[Entry, ...] = Field((), max_length=MAX_ENTRIES)

    incomes: tuple[Income, ...] = ()
    grants: tuple[Grant, ...] = ()
    bonuses: Bonuses = ()
    rules: Rules = ()
    sheet: tuple[Section, ...] = ()
    awards: Awards | None = None
    transfers: Transfers | None = None

    # Changes to what other layers declare. Requirements, rules and bonuses are added; other fields are replaced.
    traits: dict[Id, dict[str, Any]] = Field(default_factory=dict)
    kind_changes: dict[Id, dict[str, Any]] = Field(default_factory=dict)
    replaces: Selector | None = None


class Game(Layer):
    """A pack's `pack.yaml`. A resolved ruleset has the same shape, with every layer merged in."""

    format: Literal[1] = 1
    id: Id
    credit: Text = ""
    look: Look = Look()
    flat: Flat = Flat()
    bonus_cap: Whole | None = None
    new_stat_points: dict[Id, Whole] = Field(default_factory=dict)  # By pool: advice to a GM, and no part of a ruleset.

    # Filled in when a ruleset is resolved.
    modules: dict[Id, Label] = Field(default_factory=dict)
    setting_values: dict[Id, SettingValue] = Field(default_factory=dict)
