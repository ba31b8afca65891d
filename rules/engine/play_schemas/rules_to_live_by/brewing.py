"""How a potion is put together and priced."""

from pydantic import Field

from rules.engine.fields import FormulaText, Id, Label, Model, Whole
from rules.engine.ruleset.entries import Named


class Ingredient(Named):
    points: Whole = 1


class Casting(Model):
    """What a spell's own text fixes. A formula reads `level` and, as `cost`, the MANA spent."""

    least: FormulaText = "1"
    most: FormulaText | None = None
    minutes: FormulaText | None = None


class Brewing(Model):
    module: Id
    craft: Id  # The entry whose level is the brewer's.
    power: Id  # The STAT that pays.
    cast: Id  # The kind that a potion casts on its drinker, rather than lends.
    highest_level: Whole
    fluids: dict[Id, Ingredient]  # By STAT.
    any_fluid: Ingredient
    plain_fluid: Ingredient  # For an ability that rests on no STAT.
    agents: dict[Id, Ingredient]  # By kind. A kind without one cannot be brewed.
    domains: dict[Label, Ingredient]  # By category.
    other_domain: Label  # For a category that is not listed.
    extra_points: Whole  # For each further ingredient.
    least_minutes: Whole = Field(ge=1)
    minutes_a_point: Whole = Field(ge=1)
    least_points: Whole
    brewing_minutes: Whole  # For each point.
    spells: dict[Id, Casting] = Field(default_factory=dict)
