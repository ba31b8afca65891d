"""How a pack describes one thing that can be bought. docs/packs.md explains each field."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, model_validator

from rules.engine.fields import FormulaText, Id, Ids, Label, Model, Template, Text, Texts, Whole, listed, slug

# What `cost` may say in place of a curve or a number.
VARIES, FROM_BASE, FROM_OPTIONS, PROPOSED = "varies", "base", "options", "proposed"


class Named(Model):
    """Something whose id follows from its name unless it is given."""

    id: Id
    name: Label

    @model_validator(mode="before")
    @classmethod
    def _id_from_name(cls, fields: Any) -> Any:
        if isinstance(fields, dict) and "id" not in fields and isinstance(fields.get("name"), str):
            if not (id := slug(fields["name"])):
                raise ValueError("needs an `id`, as its name has no Latin letter or digit to make one from")
            return {**fields, "id": id}
        return fields


class Selector(Model):
    """The named entries, and those that fit every one of kinds, categories, tags and modules that is given."""

    entries: Ids = ()
    kinds: Ids = ()
    categories: Annotated[tuple[Label, ...], BeforeValidator(listed)] = ()
    tags: Ids = ()
    modules: Ids = ()
    without: Ids = ()

    def matches(self, entry: "Entry") -> bool:
        if entry.id in self.without:
            return False
        return entry.id in self.entries or (
            bool(self.kinds or self.categories or self.tags or self.modules)
            and (not self.kinds or entry.kind in self.kinds)
            and (not self.categories or entry.category in self.categories)
            and (not self.tags or any(tag in self.tags for tag in entry.tags))
            and (not self.modules or entry.module in self.modules)
        )


class Requirement(Model):
    """One node of a requirement tree. A bare id stands for `{trait: id}`."""

    trait: Id | None = None
    level: FormulaText = "1"
    holds: Selector | None = None
    test: FormulaText | None = None
    all: tuple["Requirement", ...] = ()
    any: tuple["Requirement", ...] = ()
    none: tuple["Requirement", ...] = ()
    of: tuple["Requirement", ...] = ()
    at_least: Whole | None = None
    at_most: Whole | None = None
    # What to call this node in "Needs …". `holds` and `test` have no words of their own.
    text: Template = ""

    @model_validator(mode="before")
    @classmethod
    def _from_id(cls, fields: Any) -> Any:
        return {"trait": fields} if isinstance(fields, str) else fields

    @model_validator(mode="after")
    def _one_form(self) -> "Requirement":
        if sum(map(bool, (self.trait, self.holds, self.test, self.all, self.any, self.none, self.of))) != 1:
            raise ValueError("a requirement has exactly one of trait, holds, test, all, any, none and of")
        if bool(self.of) != (self.at_least is not None or self.at_most is not None):
            raise ValueError("`of` goes with at_least or at_most")
        if (self.holds or self.test) and not self.text:
            raise ValueError("`holds` and `test` need a `text` that says what is required")
        return self


class Rule(Model):
    """A requirement with its own severity, stage or wording."""

    needs: Requirement
    when: FormulaText = "1"
    message: Template = ""
    code: Id = "needs"
    severity: Literal["error", "warning"] = "error"
    stage: Literal["always", "creation"] = "always"
    rated_on: Ids = ()  # On a kind: only for its entries whose `rating` names one of these.


class Bonus(Model):
    """Adds to, or sets, derived values (`to`) or the ratings of some entries (`ratings`)."""

    to: Ids = ()
    ratings: Selector | None = None
    add: FormulaText | None = None
    set: FormulaText | None = None
    when: FormulaText = "1"
    name: Label = ""

    @model_validator(mode="after")
    def _has_target_and_amount(self) -> "Bonus":
        if not (self.to or self.ratings) or (self.add is None) == (self.set is None):
            raise ValueError("a bonus has `to` or `ratings`, and either `add` or `set`")
        return self


class Basis(Named):
    """What a rating starts from, where that is more than one entry's level."""

    formula: FormulaText
    add_level: bool = True
    when: FormulaText = "1"
    # When it applies, the line has no other rating.
    alone: bool = False


class Choice(Named):
    cost: FormulaText = "0"
    times: Whole = 1


class Option(Named):
    """A choice made when buying. With no `choices` it is a number from `min` to `max`, which adds to the price."""

    choices: tuple[Choice, ...] = ()
    min: Whole = 0
    max: Whole | None = None
    default: Id | None = None
    help: Text = ""

    @property
    def span(self) -> str:
        return f"{self.min} or more" if self.max is None else f"{self.min} to {self.max}"


class Base(Selector):
    """What a pick's `based_on` may name."""

    label: Label = "Based on"
    # The character must hold the base at this line's level or more.
    owned: bool = True
    optional: bool = False


class LineValue(Model):
    """A derived number that each line has for itself. The sheet lists it, under the line's label, in `group`."""

    name: Label
    formula: FormulaText
    group: Id
    summary: Text = ""


class Uses(Model):
    count: FormulaText
    per: Label
    name: Label = "Uses"


Ratings = Annotated[tuple[Id | Basis, ...], BeforeValidator(listed)]
Requirements = Annotated[tuple[Requirement, ...], BeforeValidator(listed)]
Rules = Annotated[tuple[Rule, ...], BeforeValidator(listed)]
Bonuses = Annotated[tuple[Bonus, ...], BeforeValidator(listed)]


class Entry(Named):
    kind: Id
    category: Label = ""
    tags: Ids = ()

    cost: Whole | Id
    costs: Ids = ()  # The curves that `cost: varies` allows; by default, all of its kind's.
    pool: Id | None = None  # Where that is not its kind's.
    min: FormulaText | None = None
    max: FormulaText | None = None
    default: Whole | None = None  # The level of a character that does not mention it.
    start: Whole | None = None  # The level that a new draft gives it.
    unskilled: bool = False  # Usable at level 0, so that it is never "new".
    discount: bool = True

    subject: Label = ""  # The label of its blank.
    subject_optional: bool = False
    examples: tuple[Label, ...] = ()
    describe: Label = ""  # The label of a longer blank, in which the player says what it does.
    single: bool = False  # One line at most, whatever the subject.
    options: tuple[Option, ...] = ()
    base: Base | None = None

    at_most: Ids = ()
    needs: Requirements = ()
    excludes: Ids = ()
    rules: Rules = ()
    required: bool = False
    fixed: bool = False  # Chosen at creation and never after.
    review: Text = ""  # Why a GM should look at it; raises a warning.
    secret: bool = False
    mutual: bool = False  # Its subject names other characters, one a level, who must each hold it and name this one.
    banned: bool = False
    hidden: bool = False  # On offer only to characters that a GM chooses, and always secret.
    needs_modules: Ids = ()

    rating: Ratings = ()
    bonuses: Bonuses = ()
    uses: Annotated[tuple[Uses, ...], BeforeValidator(listed)] = ()
    values: Annotated[tuple[LineValue, ...], BeforeValidator(listed)] = ()
    facts: dict[Label, Template] = Field(default_factory=dict)

    summary: Text = ""
    effect: Text = ""
    challenge: Text = ""
    time: Text = ""
    rulings: Texts = ()
    assumed: bool = False  # Its price is not in the book.

    # Filled in when a ruleset is resolved.
    module: str = ""
    unavailable: Text = ""
