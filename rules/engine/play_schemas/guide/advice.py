"""What the Check step must be told, because no rule says it: which things are of use only together."""

from pydantic import Field

from rules.engine.fields import Id, Ids, Label, Model
from rules.engine.ruleset.entries import Selector


class Supply(Model):
    """Entries that are there to be used by others, such as a store of magic."""

    entries: Ids
    used_by: Selector
    lacking: Label  # Reads on from "and you have".


class WeaponSkill(Model):
    skill: Id
    items: Ids  # Of gear, the most usual first. An item that is listed under several skills needs only one of them.
    subjects: dict[Label, Ids] = Field(default_factory=dict)  # The items to suggest for a line with this subject.
    optional: bool = False  # The skill is of use with whatever comes to hand.


class Pairings(Model):
    supplies: tuple[Supply, ...] = ()
    weapons: tuple[WeaponSkill, ...] = ()
    everyday: Ids = ()  # Weapons that anyone might carry, with no skill for them.
    supernatural: tuple[Selector, ...] = ()  # Each is one sort of power, which most characters do without.
