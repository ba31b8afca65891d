"""Magic that several people work together, and magic that is made up on the spot."""

from pydantic import Field

from rules.engine.fields import Id, Label, Model, Whole


class Improvising(Model):
    module: Id
    craft: Id  # The entry whose rating is rolled.
    usual_target: Whole
    difficulties: dict[Whole, Label] = Field(min_length=1)  # By the lowest target number of each.


class Rituals(Model):
    module: Id
    power: Id  # The STAT that pays.
    spells: Id  # The kind that can be cast as a ritual.
    resistance: Id  # The entry that adds its level to the cost, and bars its holder from leading.
    sanity: Id  # The module under which a ritual may cost sanity.
    least_minutes: Whole
    long_minutes: Whole  # More than this is worth a warning.
    share: Whole = Field(ge=1)  # What each person must give.
    extra_bonus: Whole  # For each person beyond those required.
    extra_minutes: Whole
    average_power: tuple[Whole, Whole]  # What a usual caster has, at the least and at the most.
    improvising: Improvising | None = None
