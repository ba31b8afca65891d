from django import forms
from django.http import QueryDict
from django.utils.html import format_html_join
from django.utils.translation import gettext as _

from characters.builder.views.line_terms import OPTION, TermsForm
from play.fields import whole_field
from rules.engine import Pick, Sheet
from rules.engine.editing.planner_moves import is_handicap, level_of
from rules.engine.fields import MAX_NUMBER
from rules.engine.points.price_terms import tariff_of
from rules.engine.ruleset.rules import MAX_LEVEL

NOT_TERMS = ("level", "text")


class GoalForm(forms.Form):
    """An entry and a level. Once the entry is known, the builder's own questions about it follow, all optional."""

    def __init__(self, sheet: Sheet, data: QueryDict | None) -> None:
        super().__init__(data, label_suffix="")
        self.sheet, self.asked = sheet, data.get("trait", "") if data else ""
        self.offered = _offered(sheet, self.asked)
        self.fields["trait"] = forms.ChoiceField(
            label=_("I want"),
            choices=list(self.offered.items()),
            error_messages={"invalid_choice": _("These rules have no such entry. Choose one from the list.")},
        )
        self.fields["level"] = whole_field(_("At level"), 0, MAX_LEVEL, required=False, placeholder=_("Next"))
        self.examples: list[str] = []
        if data and self.asked in sheet.rules.entries:
            self._ask_terms(self.asked, data)

    def _ask_terms(self, trait: str, data: QueryDict) -> None:
        entry, builder = self.sheet.rules.entries[trait], TermsForm(self.sheet, trait, data=data)
        held = [line.subject for line in self.sheet.build.held.get(trait, ()) if line.subject]
        self.examples = list(dict.fromkeys((*held, *builder.examples)))
        for name, field in builder.fields.items():
            if name not in NOT_TERMS and (name == "subject" or not is_handicap(self.sheet.rules, entry)):
                field.required = False
                self.fields[name] = field

    def entry_options(self) -> str:
        def options(entries: list[tuple[str, str]]) -> str:
            rows = ((id, " selected" * (id == self.asked), name) for id, name in entries)
            return format_html_join("", '<option value="{}"{}>{}</option>', rows)

        groups = ((kind, options(entries)) for kind, entries in self.offered.items())
        return format_html_join("", '<optgroup label="{}">{}</optgroup>', groups)

    @property
    def terms(self) -> list[forms.BoundField]:
        return [field for field in self if field.name not in ("trait", "level")]

    def goal(self) -> Pick:
        given = {name: value for name, value in self.cleaned_data.items() if value not in (None, "")}
        options = {name.removeprefix(OPTION): given.pop(name) for name in list(given) if name.startswith(OPTION)}
        goal = Pick(**given, options=options)
        return goal if "level" in given else goal.but(level=self._next_level(goal))

    def _next_level(self, goal: Pick) -> int:
        entry = self.sheet.rules.entries[goal.trait]
        if is_handicap(self.sheet.rules, entry):
            return 0 if level_of(self.sheet, goal) else 1
        return level_of(self.sheet, goal) + 1 if tariff_of(self.sheet.build, entry, goal).levelled else 1


class PaceForm(forms.Form):
    pace = forms.IntegerField(min_value=1, max_value=MAX_NUMBER, required=False)


def _offered(sheet: Sheet, asked: str) -> dict[str, list[tuple[str, str]]]:
    """By kind. The builder links here from any entry, so the one asked about is there even if it cannot be had."""
    rules, groups = sheet.rules, dict[str, list[tuple[str, str]]]()
    for entry in rules.entries.values():
        if entry.id == asked or sheet.build.bought(entry.id) or not (entry.unavailable or is_handicap(rules, entry)):
            groups.setdefault(rules.kinds[entry.kind].plural, []).append((entry.id, entry.name))
    return groups
