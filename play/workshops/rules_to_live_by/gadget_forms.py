"""The fields of what can be done to a gadget."""

import re
from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from play.fields import whole_field
from rules.engine.fields import MAX_NAME
from rules.engine.play_schemas.rules_to_live_by.gadgets import Gadgets

MAX_SPENT = 100
MAX_LISTED = 2000  # Characters, in a list of numbers.
LASTING = "*"
Fields = dict[str, forms.Field]


def form_of(fields: Mapping[str, forms.Field]) -> type[forms.Form]:
    return type("GadgetForm", (forms.Form,), dict(fields))


class Numbers(forms.CharField):
    """From 1 to `highest`, each with whether it bears a star."""

    def __init__(self, highest: int, least: int, most: int | None = None, **options: Any) -> None:
        super().__init__(max_length=MAX_LISTED, **options)
        self.highest, self.least, self.most = highest, least, most

    def clean(self, value: Any) -> list[tuple[int, bool]]:
        found = []
        for word in super().clean(value).replace(",", " ").split():
            digits = word.removesuffix(LASTING)
            if not re.fullmatch("[0-9]{1,3}", digits) or not 1 <= int(digits) <= self.highest:
                words = {"word": word, "highest": self.highest}
                raise forms.ValidationError(_("“%(word)s” is not a number from 1 to %(highest)s.") % words)
            found.append((int(digits), digits != word))
        if (found or self.required) and not self.least <= len(found) <= (self.most or len(found)):
            counts = {"count": self.least, "given": len(found)}
            raise forms.ValidationError(_("Give a number for each part: %(count)s, not %(given)s.") % counts)
        return found


def qualities(book: Gadgets, needed: Mapping[str, int]) -> Fields:
    return {
        f"parts_{part.id}": Numbers(
            book.best_quality,
            count,
            label=_("%(parts)s (%(count)s): the Quality of each") % {"parts": part.plural, "count": count},
            initial=" ".join([str(book.best_quality)] * count),
        )
        for part in book.parts
        if (count := needed[part.id])
    }


def wear(book: Gadgets, count: int) -> Fields:
    dice = _("One for each part, in order. Leave it empty to have them rolled.")
    spectacular = _("The GM’s option: a ruined part costs every other part %(loss)s Quality.")
    return {
        "dice": Numbers(book.wear_die, count, count, label=_("Your dice"), help_text=dice, required=False),
        "spectacular": forms.BooleanField(
            label=_("Spectacular failure"), help_text=spectacular % {"loss": book.spectacular.loss}, required=False
        ),
    }


def part(choices: Mapping[int, str]) -> Fields:
    return {"part": forms.TypedChoiceField(label=_("Part"), choices=list(choices.items()), coerce=int)}


def new_part(book: Gadgets) -> Fields:
    return {
        "quality": whole_field(_("Quality of the new part"), 1, book.best_quality),
        "lasting": forms.BooleanField(label=_("The new part never wears"), required=False),
    }


def part_type(book: Gadgets) -> Fields:
    return {"type": forms.ChoiceField(label=_("Type of part"), choices=[(each.id, each.name) for each in book.parts])}


def side_effect(book: Gadgets) -> Fields:
    examples = _("The book has: %(list)s.") % {"list": ", ".join(book.side_effects)}
    return {"side_effect": forms.CharField(label=_("Side effect"), help_text=examples, max_length=MAX_NAME)}


def collaborators() -> Fields:
    return {"helpers": _amount(_("Helpers’ levels, added up"), _("Only disciplines that suit the gadget count."))}


def challenge(book: Gadgets, strained: bool) -> Fields:
    worth = _("+%(bonus)s for every %(spend)s. Mark it on the live sheet too.")
    fields: Fields = {
        f"strain_{each.id}": _amount(
            _("%(name)s spent") % {"name": each.name}, worth % {"spend": each.spend, "bonus": each.bonus}
        )
        for each in (book.strains if strained else ())
    }
    outcomes = [("", _("Roll it now")), ("won", _("Won at the table")), ("lost", _("Lost at the table"))]
    return {**fields, "outcome": forms.ChoiceField(label=_("The challenge"), choices=outcomes, required=False)}


def _amount(label: str, help_text: str) -> forms.IntegerField:
    return whole_field(label, 0, MAX_SPENT, help_text=help_text, required=False)
