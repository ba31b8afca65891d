"""Rituals and improvised effects. The book leaves their figures to the GM, so the player proposes them."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from play.fields import ProseField, whole_field
from play.workshops.protocol import Bench, ChoicesForm, Workshop
from rules.engine import Rules
from rules.engine.collation import by_name
from rules.engine.fields import MAX_NAME
from rules.engine.play_schemas import Play
from rules.engine.table import odds
from rules.engine.workshops.appraisal import Appraisal
from rules.engine.workshops.rules_to_live_by import rituals


def _count(label: Any, least: int, initial: int | None = None, help_text: Any = "") -> forms.IntegerField:
    """One that starts blank may be left so."""
    return whole_field(label, least, help_text=help_text, initial=initial, required=initial is not None)


class WorkingForm(ChoicesForm):
    effect = ProseField(3, label=_("What it does"))
    mana = _count(_("MANA"), 1, 1, _("Use more if it could change the course of the game."))
    minutes = _count(_("Minutes to cast"), 0, 0)
    required = _count(_("People required"), 1, 1, _("Counting the caster."))
    joining = _count(_("Taking part"), 1, help_text=_("If there are more than required."))
    resistance = _count(_("Resistance"), 0, help_text=_("Everyone’s levels of it, added up."))

    def __init__(self, bench: Bench, data: Mapping[str, Any] | None = None) -> None:
        super().__init__(bench, data)
        assert bench.play.rituals
        self.rituals = bench.play.rituals

    def working(self) -> rituals.Working:
        return rituals.Working(**{name: value for name, value in self.cleaned_data.items() if value is not None})

    def described(self, appraisal: Appraisal) -> Appraisal:
        """The figures show before the words are written, but nothing is approved without them."""
        if appraisal.text:
            return appraisal
        return appraisal.model_copy(update={"problems": (*appraisal.problems, str(_("Say what it does.")))})


class RitualForm(WorkingForm):
    parts = _count(_("Parts"), 1, help_text=_("They share the MANA and the time equally."))
    target = _count(_("Target number"), 1, help_text=_("If it calls for a challenge."))
    components = forms.CharField(
        label=_("What else it needs"),
        help_text=_("Ingredients, a chant, a Skill."),
        max_length=MAX_NAME,
        required=False,
    )

    def __init__(self, bench: Bench, data: Mapping[str, Any] | None = None) -> None:
        super().__init__(bench, data)
        self.fields["minutes"].initial = self.rituals.least_minutes
        if self.rituals.sanity in bench.rules.modules:
            self.fields["sanity"] = _count(_("SAN lost"), 0)
        if spells := by_name(each for each in bench.rules.on_offer if each.kind == self.rituals.spells):
            self.fields["spell"] = forms.ChoiceField(
                label=_("Spell that it casts"),
                help_text=_("Only the caster has to know it."),
                choices=[("", _("None")), *((each.id, each.name) for each in spells)],
                required=False,
            )

    def appraise(self) -> Appraisal:
        return self.described(rituals.ritual(self.rituals, self.bench.rules, self.bench.sheet.build, self.working()))


class EffectForm(WorkingForm):
    def __init__(self, bench: Bench, data: Mapping[str, Any] | None = None) -> None:
        super().__init__(bench, data)
        assert self.rituals.improvising
        self.improvising = self.rituals.improvising
        scale = ", ".join(f"{name.lower()} {low}+" for low, name in sorted(self.improvising.difficulties.items()))
        self.fields["target"] = _count(_("Target number"), 1, self.improvising.usual_target, f"{scale.capitalize()}.")
        self.order_fields(["effect", "target"])

    def appraise(self) -> Appraisal:
        bench = self.bench
        system = odds.system_named(bench.play.dice, bench.rules) if bench.play.dice else None
        found = rituals.improvised(
            self.rituals, self.improvising, bench.rules, bench.sheet.build, self.working(), system, bench.sheet.shown
        )
        return self.described(found)


class Ritual(Workshop):
    id = "ritual"
    name = _("Rituals")
    summary = _("Several people pool their MANA for one effect. You propose the figures, and the GM may amend them.")
    invitation = _("Write a ritual")
    form = RitualForm
    fields = "play/workshops/short_fields.html"

    def offered(self, play: Play, rules: Rules) -> bool:
        return bool(play.rituals and play.rituals.module in rules.modules)


class Effect(Workshop):
    id = "effect"
    name = _("High magic")
    summary = _("Any feat of magic that you can describe. You propose the figures, and the GM may amend them.")
    invitation = _("Describe an effect")
    form = EffectForm
    fields = "play/workshops/short_fields.html"

    def offered(self, play: Play, rules: Rules) -> bool:
        improvising = play.rituals.improvising if play.rituals else None
        return bool(improvising and improvising.module in rules.modules and improvising.craft in rules.entries)
