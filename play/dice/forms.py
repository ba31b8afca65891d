"""The roller's forms. They are sent by GET, since a roll changes nothing."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from play.fields import whole_field
from rules.engine import Sheet, Term
from rules.engine.fields import MAX_NUMBER
from rules.engine.play_schemas.tables import Chart, Choice
from rules.engine.table.charts import asked_by
from rules.engine.table.cheat_sheet import effect
from rules.engine.table.odds import System
from rules.engine.table.rollables import Rollable
from rules.engine.table.rolls import Attempt
from rules.engine.table.tables_in_use import Tabletop

MOST_REROLLS = 10


def _whole(label: str, low: int = -MAX_NUMBER, high: int = MAX_NUMBER, hint: str = "", help: str = "") -> forms.Field:
    return whole_field(label, low, high, hint, required=False, help_text=help)


class NumbersForm(forms.Form):
    def __init__(self, top: Tabletop, query: QueryDict) -> None:
        super().__init__(query, auto_id="roll-%s", label_suffix="")
        self.top = top
        self.fields["modifier"] = _whole(_("Other modifier"), hint="0")
        for id, number in top.numbers.items():
            self.fields[f"n-{id}"] = _whole(number.name, number.min, number.max, str(number.default), number.help)

    def value(self, name: str) -> Any:
        """Nothing for a field that is at fault, so that the rest can still be shown."""
        self.is_valid()
        return self.cleaned_data.get(name)

    @property
    def numbers(self) -> dict[str, int]:
        given = {id: self.value(f"n-{id}") for id in self.top.numbers}
        return {id: self.top.numbers[id].default if value is None else value for id, value in given.items()}

    def asking(self, ids: Sequence[str]) -> list[forms.BoundField]:
        faulty = [id for id in self.top.numbers if f"n-{id}" in self.errors]
        return [self[f"n-{id}"] for id in dict.fromkeys((*ids, *faulty))]


class ChartForm(NumbersForm):
    def __init__(self, top: Tabletop, chart: Chart, query: QueryDict) -> None:
        super().__init__(top, query)
        self.chart = chart

    @property
    def asked(self) -> list[forms.BoundField]:
        return [*self.asking(asked_by(self.chart)), self["modifier"]]


class RollForm(NumbersForm):
    def __init__(self, top: Tabletop, rollable: Rollable, systems: Sequence[System], query: QueryDict) -> None:
        super().__init__(top, query)
        self.rollable, self.systems, self.choices = rollable, systems, top.choices_for(rollable)
        self.targeted = rollable.id not in top.tables.untargeted
        self.fields["target"] = _whole(_("Target number"))
        general = set(self.fields)
        self.weapons = {item.id: (each, item) for each in top.weapons_for(rollable) for item in top.items(each)}
        if self.weapons:
            groups = [(each.name, [(x.id, x.name) for x in top.items(each)]) for each in top.weapons_for(rollable)]
            self.fields["weapon"] = forms.ChoiceField(label=_("Weapon"), required=False, choices=[("", "—"), *groups])
        for choice in self.choices:
            self.fields[f"pick-{choice.id}"] = self._picker(choice)
        if self.targeted and len(systems) > 1:
            ways = [(system.id, system.name) for system in systems]
            self.fields["system"] = forms.ChoiceField(label=_("Dice"), required=False, choices=ways)
        if self.targeted and top.dice and top.dice.rerolls in top.rules.modules:
            told = _("Used only on a failure. Mark them off on the live sheet.")
            self.fields["rerolls"] = _whole(_("Rerolls to use"), 0, MOST_REROLLS, "0", told)
        self.pickers = [self[name] for name in self.fields if name not in general]

    def _picker(self, choice: Choice) -> forms.Field:
        briefs = ((option, effect(self.top, option)) for option in choice.options)
        options = [(option.id, f"{option.name} ({brief})" if brief else option.name) for option, brief in briefs]
        if choice.pick == "one":
            return forms.ChoiceField(label=choice.name, required=False, choices=[("", "—"), *options])
        widget = forms.CheckboxSelectMultiple
        return forms.MultipleChoiceField(label=choice.name, required=False, choices=options, widget=widget)

    @property
    def system(self) -> System:
        return next((system for system in self.systems if system.id == self.value("system")), self.systems[0])

    def attempt(self, sheet: Sheet, condition: Sequence[Term]) -> Attempt:
        picked = []
        for choice in self.choices:
            value = self.value(f"pick-{choice.id}")
            picked += [(choice, x) for x in choice.options if x.id in (value if isinstance(value, list) else [value])]
        return Attempt(
            self.top,
            sheet.shown,
            self.rollable,
            condition,
            picked,
            self.weapons.get(self.value("weapon")),
            self.numbers,
            self.value("modifier") or 0,
            self.value("target") if self.targeted else None,
        )
