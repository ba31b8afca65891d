"""Potions. The form asks only what the chosen ability leaves open."""

from collections.abc import Mapping, Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from play.fields import whole_field
from play.workshops.models import Design, DesignEvent
from play.workshops.protocol import Action, Bench, ChoicesForm, Deed, Progress, Workshop
from rules.engine import Rules
from rules.engine.collation import by_name
from rules.engine.fields import MAX_NAME
from rules.engine.play_schemas import Play
from rules.engine.ruleset.entries import Entry
from rules.engine.workshops.appraisal import Appraisal
from rules.engine.workshops.rules_to_live_by import potions

OPTION = "option-"


class PotionForm(ChoicesForm):
    def __init__(self, bench: Bench, data: Mapping[str, Any] | None = None) -> None:
        super().__init__(bench, data)
        assert bench.play.brewing
        self.brewing = bench.play.brewing
        entries = {entry.id: entry for entry in potions.brewable(self.brewing, bench.rules)}
        groups: dict[str, list[tuple[str, str]]] = {}
        for entry in by_name(entries.values()):
            groups.setdefault(bench.rules.kinds[entry.kind].plural, []).append((entry.id, entry.name))
        chosen = entries.get(self.data.get("trait", ""))
        self.fields["trait"] = forms.ChoiceField(
            label=_("Ability"),
            help_text=chosen.summary if chosen else _("The drinker gains it for a while. A spell is cast on them."),
            choices=[("", _("Choose…")), *by_name(groups.items(), lambda group: group[0])],
            error_messages={
                "required": _("Choose what the potion does."),
                "invalid_choice": _("These rules have no such ability to brew."),
            },
        )
        if chosen:
            self._ask_about(chosen)
            # A field that has only just appeared starts from its usual value.
            self.data = {name: self.data.get(name, field.initial) for name, field in self.fields.items()}

    def _ask_about(self, entry: Entry) -> None:
        brewing, rules, fields = self.brewing, self.bench.rules, self.fields
        casting = potions.casting_of(brewing, entry)
        if label := entry.subject or (entry.base.label if entry.base else ""):
            fields["subject"] = forms.CharField(label=label, max_length=MAX_NAME, required=False)
        for option in (option for option in entry.options if option.choices):
            choices = [(choice.id, choice.name) for choice in option.choices]
            fields[OPTION + option.id] = forms.ChoiceField(label=option.name, choices=choices, initial=choices[0][0])
        if potions.tariff(rules, entry, {}).levelled:
            top = potions.highest_level(brewing, entry)
            fields["level"] = whole_field(_("Level"), 1, top, initial=1)
        if casting:
            least = int(rules.at(casting.least, 1))
            fields["mana"] = whole_field(_("Spell’s MANA"), 1, initial=least)
        if not (casting and casting.minutes):
            fields["minutes"] = whole_field(_("Minutes it lasts"), brewing.least_minutes, initial=brewing.least_minutes)
        if len(fluids := potions.fluids_for(brewing, rules, entry)) > 1:
            # Named after the ability, so that a fluid chosen for one is not carried over to the next.
            fields[f"fluid-{entry.id}"] = forms.ChoiceField(
                label=_("Base fluid"), choices=[(fluid.id, fluid.name) for fluid in fluids], initial=fluids[0].id
            )
        fields["extras"] = whole_field(_("Extras"), help_text=_("Ingredients beyond the usual three."), initial=0)

    def appraise(self) -> Appraisal:
        values = dict(self.cleaned_data)
        fluid = values.pop(f"fluid-{values['trait']}", "")
        options = {name.removeprefix(OPTION): values.pop(name) for name in list(values) if name.startswith(OPTION)}
        recipe = potions.Recipe(fluid=fluid, options=options, **values)
        return potions.appraise(self.brewing, self.bench.rules, self.bench.sheet.build, recipe)


class Alchemy(Workshop):
    id = "potion"
    name = _("Alchemy")
    summary = _("A potion lends its drinker an ability for a while, or casts a spell on them.")
    invitation = _("Design a potion")
    form = PotionForm
    fields = "play/workshops/short_fields.html"

    def offered(self, play: Play, rules: Rules) -> bool:
        return bool(play.brewing and play.brewing.module in rules.modules and play.brewing.craft in rules.entries)

    def progress(self, bench: Bench, design: Design, deeds: Sequence[DesignEvent]) -> Progress:
        again = Action("brew", _("Add another dose"), _("Do this after spending the time and the MANA again."), gm=True)
        return Progress(actions=[again])

    def act(
        self, bench: Bench, design: Design, deeds: Sequence[DesignEvent], action: str, values: Mapping[str, Any]
    ) -> Deed:
        return Deed(str(_("Dose %(number)s is brewed.")) % {"number": len(deeds) + 2}, gives_item=True)
