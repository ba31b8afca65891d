"""The inventor's workshop. A blueprint is approved first, and its gadget is an item once it has been built."""

from collections.abc import Mapping, Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from play.fields import whole_field
from play.workshops.models import Design, DesignEvent
from play.workshops.protocol import Bench, ChoicesForm, Deed, Progress, Workshop
from play.workshops.rules_to_live_by.gadget_work import Gadget, Work
from rules.engine import Rules, Term
from rules.engine.character.wording import label_of
from rules.engine.play_schemas import Play
from rules.engine.workshops.appraisal import Appraisal, Reckoning, reckoned, summed
from rules.engine.workshops.rules_to_live_by.gadgets import rating_terms

MAX_OF_A_TYPE = 50
MAX_TIME_FACTOR = 100_000


class BlueprintForm(ChoicesForm):
    def __init__(self, bench: Bench, data: Mapping[str, Any] | None = None) -> None:
        super().__init__(bench, data)
        assert bench.play.gadgets
        self.book, build = bench.play.gadgets, bench.sheet.build
        self.lines = {line.id: line for line in build.held.get(self.book.skill, ()) if build.total(line)}
        self.fields["discipline"] = forms.ChoiceField(
            label=_("Discipline"),
            choices=[(id, label_of(build.rules, line)) for id, line in self.lines.items()],
            required=False,
            error_messages={"invalid_choice": _("The maker no longer has this discipline.")},
        )
        for part in self.book.parts:
            self._add_number(f"parts_{part.id}", part.plural, part.summary, self.book.least_of_each, 0, MAX_OF_A_TYPE)
        longer = _("Minutes to add or subtract.")
        self._add_number("time_factor", _("Time factor"), longer, 0, -MAX_TIME_FACTOR, MAX_TIME_FACTOR)
        harder = _("Added to the target for building.")
        self._add_number("difficulty", _("Difficulty"), harder, 0, -MAX_OF_A_TYPE, MAX_OF_A_TYPE)

    def _add_number(self, name: str, label: str, help_text: str, usual: int, least: int, most: int) -> None:
        self.fields[name] = whole_field(
            label, least, most, help_text=help_text, initial=usual, required=False, placeholder=usual
        )

    def clean(self) -> dict[str, Any]:
        """An empty field stands for its usual value, which is stored so that no later rule can change it."""
        values = self.cleaned_data
        values.update({name: self.fields[name].initial for name, value in values.items() if value is None})
        if values.get("discipline") == "":
            values["discipline"] = next(iter(self.lines), "")
        return values

    @property
    def parts(self) -> list[forms.BoundField]:
        return [self[f"parts_{part.id}"] for part in self.book.parts]

    def appraise(self) -> Appraisal:
        book, blueprint = self.book, Gadget().blueprint(self.book, self.cleaned_data)
        counts = [Term(part.plural, blueprint.parts[part.id]) for part in book.parts]
        time = [
            Term(_("Minutes for the parts"), blueprint.count * book.minutes_per_part),
            Term(_("Time factor"), blueprint.time_factor),
        ]
        target = [Term(_("Parts"), blueprint.count), Term(_("Difficulty"), blueprint.difficulty)]
        figures = reckoned(
            summed(_("Parts"), counts), summed(_("Time to build"), time, _("min")), summed(_("Target to build"), target)
        )
        figures = (figures[0], figures[1].model_copy(update={"text": duration(blueprint.minutes)}), figures[2])
        problems, warnings = blueprint.faults, []
        if line := self.lines.get(self.cleaned_data["discipline"]):
            penalised = book.blueprint_tag not in self.bench.rules.entries[book.skill].tags
            terms = rating_terms(book, int(self.bench.sheet.shown.rating(book.skill, line)), None, creating=penalised)
            words = {"rating": sum(term.value for term in terms), "target": blueprint.count}
            shown = (*((term.label, term.text) for term in terms), (_("Target"), book.grade(blueprint.count)))
            text = _("%(rating)s against %(target)s") % words
            figures += (Reckoning(name=_("Drawing it up"), text=text, terms=shown),)
            warnings.append(
                _(
                    "The GM’s approval counts as winning the challenge to draw it up. That is done without "
                    "helpers, with one try per period."
                )
            )
        else:
            skill = self.bench.rules.entries.get(book.skill)
            words_of = {"name": self.bench.character.name, "skill": skill.name if skill else book.skill}
            problems.append(_("A blueprint takes %(skill)s, which %(name)s lacks.") % words_of)
        return Appraisal(
            figures=figures,
            problems=tuple(problems),
            warnings=tuple(warnings),
            facts=tuple((term.label, str(term.value)) for term in counts),
        )


def duration(minutes: int) -> str:
    hours, rest = divmod(max(0, minutes), 60)
    parts = (_("%(count)s h") % {"count": hours} if hours else "", _("%(count)s min") % {"count": rest})
    return parts[0] if hours and not rest else " ".join(parts).strip()


class WeirdScience(Workshop):
    id = "weird-science"
    name = gettext_lazy("Weird science")
    summary = gettext_lazy("Draw up a blueprint, build the gadget, and keep its parts in repair.")
    invitation = gettext_lazy("Draw up a blueprint")
    form = BlueprintForm
    fields = "play/workshops/rules_to_live_by/blueprint_fields.html"
    panel = "play/workshops/rules_to_live_by/gadget_panel.html"
    item_on_approval = False

    def offered(self, play: Play, rules: Rules) -> bool:
        return bool(play.gadgets and play.gadgets.module in rules.modules)

    def progress(self, bench: Bench, design: Design, deeds: Sequence[DesignEvent]) -> Progress:
        return Work(bench, design, deeds).progress()

    def act(
        self, bench: Bench, design: Design, deeds: Sequence[DesignEvent], action: str, values: Mapping[str, Any]
    ) -> Deed:
        return Work(bench, design, deeds).do(action, values)
