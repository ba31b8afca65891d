"""What random characters are made from: concepts, names and subjects."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from rules.engine.fields import Count, Id, Ids, Label, Model, Text, listed
from rules.engine.ruleset.entries import Named, Selector

# One of them is drawn, so a number that is listed twice is twice as likely.
Numbers = Annotated[tuple[Count, ...], BeforeValidator(listed), Field(min_length=1)]


class Weight(Selector):
    weight: Count


class Leaning(Model):
    needs: Ids = ()  # It applies only where these entries are on offer, and a new character has points for them.
    core: dict[Id, Numbers] = Field(default_factory=dict)  # Levels that are bought first, as far as the rules allow.
    weights: tuple[Weight, ...] = ()  # The last that fits an entry counts.
    subjects: dict[Id, tuple[Label, ...]] = Field(default_factory=dict)  # In place of an entry's examples.


class Concept(Named, Leaning):
    summary: Text = ""


class Generator(Model):
    given_names: tuple[Label, ...] = Field(min_length=1)
    family_names: tuple[Label, ...] = Field(min_length=1)
    weight: Count = 2  # Of an entry that no weight fits, such as a GM's own.
    levels: Numbers = (1, 2, 3)  # Of a new line.
    drawbacks: Numbers = (0,)  # How many a character has, if no quota asks for more.
    never: Selector = Selector()  # Bought only where a rule demands it.
    everyone: tuple[Leaning, ...] = ()
    fill: tuple[Leaning, ...] = ()  # For the rest of a player's draft, in place of the weights and core of `everyone`.
    concepts: tuple[Concept, ...] = Field(min_length=1)
