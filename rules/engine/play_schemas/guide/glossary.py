"""`play/glossary.yaml`: a game's terms, how it works, and what its numbers mean."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from rules.engine.fields import Id, Ids, Label, Model, Text, Whole, listed
from rules.engine.ruleset.entries import Named

Spellings = Annotated[tuple[Annotated[Label, Field(pattern=r"^\w")], ...], BeforeValidator(listed)]
# By the lowest number that each describes. The first also takes anything lower.
Bands = dict[Whole, Label]


class Term(Named):
    meaning: Annotated[Text, Field(min_length=1)]
    also: Spellings = ()  # Its other names.
    # The words that become links, where they are not its names. Capitals must match; a plural in -s needs no mention.
    links: Spellings | None = None
    modules: Ids = ()  # It is left out unless one of these is on,
    entry: Id | None = None  # and unless this is on offer.


class Point(Model):
    """One paragraph of "How this game works"."""

    title: Label
    text: Text
    # Figures from the rules in force, which follow the text: the starting points, or what one rating means.
    pools: bool = False
    rating: Whole | None = None
    modules: Ids = ()  # It is left out unless one of these is on,
    unless: Ids = ()  # and if one of these is.


class Scale(Model):
    """What the levels of some entries mean. A scale that names an entry comes before one for its kind."""

    entries: Ids = ()
    kinds: Ids = ()
    bands: Annotated[Bands, Field(min_length=1)]


class Glossary(Model):
    how: Annotated[tuple[Point, ...], Field(max_length=20)] = ()
    levels: tuple[Scale, ...] = ()
    ratings: Bands = Field(default_factory=dict)
    rated_kinds: Ids = ()  # The kinds whose ratings those words describe. With none, every kind.
    terms: Annotated[tuple[Term, ...], Field(max_length=1_000)] = ()

    @model_validator(mode="after")
    def _one_of_each(self) -> Self:
        for id, count in Counter(term.id for term in self.terms).items():
            if count > 1:
                raise ValueError(f"two terms have the id {id!r}")
        return self

    def names(self) -> Iterator[tuple[str, str, str]]:
        """Whatever it names in the rules: the sort of thing, its id, and the place that names it."""
        for term in self.terms:
            yield from (("module", id, term.name) for id in term.modules)
            yield from (("entry", id, term.name) for id in filter(None, [term.entry]))
        for point in self.how:
            yield from (("module", id, point.title) for id in (*point.modules, *point.unless))
        yield from (("kind", id, "rated_kinds") for id in self.rated_kinds)
        for scale in self.levels:
            yield from (("entry", id, "levels") for id in scale.entries)
            yield from (("kind", id, "levels") for id in scale.kinds)
