"""What it takes to design, build and repair a gadget."""

from pydantic import Field

from rules.engine.fields import Id, Label, Model, Text, Whole
from rules.engine.ruleset.entries import Named


class PartType(Named):
    plural: Label
    summary: Text = ""


class Strain(Named):
    """Sanity spent for a bonus."""

    spend: Whole = Field(ge=1)
    bonus: Whole


class Spectacular(Model):
    """The optional way to break down."""

    loss: Whole  # Of Quality, in every other part.
    blast: Text  # When more than half of the parts are ruined.


class Gadgets(Model):
    module: Id
    skill: Id
    parts: tuple[PartType, ...] = Field(min_length=1)
    least_of_each: Whole = Field(ge=0)
    minutes_per_part: Whole
    creating: Whole  # Added to the rating for building.
    blueprint_tag: Label = ""  # Where a campaign's `skill` lacks this tag, `creating` is added for a blueprint too.
    best_quality: Whole = Field(ge=1)
    wear_die: Whole = Field(ge=2)
    repair_target: Whole  # Before the part's Quality is added.
    repair_minutes: Whole
    repairs_per_action: Whole
    grades: dict[Label, Whole] = Field(min_length=1)  # The lowest target of each.
    strain_module: Id
    strains: tuple[Strain, ...] = ()
    spectacular: Spectacular
    side_effects: tuple[Label, ...] = ()

    def grade(self, target: int) -> str:
        reached = [(lowest, name) for name, lowest in self.grades.items() if lowest <= target]
        return max(reached)[1] if reached else min(self.grades, key=self.grades.__getitem__)
