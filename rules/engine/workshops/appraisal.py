"""A workshop's figures and problems for a design."""

from collections.abc import Iterable

from rules.engine.character.ratings import Figure, Term
from rules.engine.fields import Model
from rules.engine.formulas import exact
from rules.engine.play_schemas.money import ItemBonus


class Reckoning(Model):
    """A figure as it is kept: in words, so that it reads the same whatever becomes of the rules."""

    name: str
    text: str
    terms: tuple[tuple[str, str], ...] = ()


class Appraisal(Model):
    figures: tuple[Reckoning, ...] = ()
    problems: tuple[str, ...] = ()  # Any of these bars approval.
    warnings: tuple[str, ...] = ()
    text: str = ""  # What the thing does. It goes on the card.
    facts: tuple[tuple[str, str], ...] = ()  # The card's lines, as (name, text).
    xp: int = 0  # Charged on approval.
    bonuses: tuple[ItemBonus, ...] = ()  # What the item adds to the sheet of whoever carries it.


def summed(name: str, terms: Iterable[Term], unit: str = "") -> Figure:
    kept = tuple(term for term in terms if term.value)
    return Figure("", name, exact(sum(term.value for term in kept)), kept, unit)


def reckoned(*figures: Figure) -> tuple[Reckoning, ...]:
    return tuple(
        Reckoning(name=each.name, text=each.text, terms=tuple((term.label, term.text) for term in each.terms))
        for each in figures
    )
