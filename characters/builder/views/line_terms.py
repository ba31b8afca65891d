"""The form for what a line needs beyond a level: its subject, base, cost and options."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from characters.builder.drafts import line_in
from characters.builder.views import base_choice
from rules.engine import Pick, Sheet
from rules.engine.catalogue.price_lists import price_verb
from rules.engine.character.line_keys import base_of, reference_to
from rules.engine.character.picks import MAX_WRITE_IN
from rules.engine.character.ratings import Scope
from rules.engine.character.wording import base_text, curve_text, label_of, points_text
from rules.engine.fields import MAX_NAME, MAX_NUMBER
from rules.engine.points.price_terms import options_of, priced_as, tariff_of
from rules.engine.ruleset.entries import FROM_BASE, PROPOSED, VARIES, Entry, Option
from rules.engine.sheet.legality import level_range
from web.refusals import Refused

MAX_RADIOS = 5
OPTION = "option-"


def entry_in(sheet: Sheet, trait: str) -> Entry:
    if trait not in sheet.rules.entries:
        raise Refused(_("These rules have no entry called “%(trait)s”.") % {"trait": trait})
    return sheet.rules.entries[trait]


class TermsForm(forms.Form):
    """For a new line or, given its id, a held one."""

    examples: tuple[str, ...] = ()

    def __init__(self, sheet: Sheet, trait: str, line: str = "", data: QueryDict | None = None) -> None:
        self.sheet, self.entry = sheet, entry_in(sheet, trait)
        self.held = line_in(sheet, trait, line) if line else None
        pick = self.held or Pick(trait=trait)
        initial = {**pick.model_dump(), **{OPTION + id: choice for id, choice in pick.options.items()}}
        super().__init__(data, initial=initial, auto_id=f"t-{trait}-%s", label_suffix="")
        # What has been paid for keeps its cost and its base.
        self.settled = bool(sheet.prior and any(p.id == line and p.level for p in sheet.prior.held.get(trait, ())))
        self.borrows = self.entry.cost == FROM_BASE and not self.settled
        if self.borrows:
            pick = self._ask_lender(pick)
        else:
            if self.entry.subject:
                self._ask_subject(self.entry)
            if self.entry.describe:
                self.fields["text"] = forms.CharField(
                    label=self.entry.describe,
                    max_length=MAX_WRITE_IN,
                    required=False,
                    widget=forms.Textarea({"rows": 3, "dir": "auto"}),
                )
            if self.entry.base and not self.settled:
                pick = self._ask_base(pick)
        self.source = priced_as(sheet.build, self.entry, pick)
        if not self.settled:
            self._ask_cost(self.source)
        for option in options_of(sheet.build, self.entry, pick):
            self._ask_option(option, pick)
        tariff = tariff_of(sheet.build, self.entry, pick)
        highest = level_range(Scope(sheet.build, pick, 1), self.entry, tariff)[1]
        self.levelled = tariff.levelled
        if not self.held and highest > 1 and not self.borrows:
            self.fields["level"] = forms.IntegerField(label=_("Level"), min_value=1, max_value=highest)
        if self.held:
            self.fields["alias"] = forms.CharField(
                label=_("Your own name for it"),
                help_text=_("Optional and free. The sheet shows the real name beside it."),
                max_length=MAX_NAME,
                required=False,
                widget=forms.TextInput({"autocomplete": "off", "dir": "auto"}),
            )

    def _ask_subject(self, entry: Entry, longest: int = MAX_NAME) -> None:
        self.examples = entry.examples
        self.fields["subject"] = forms.CharField(
            label=_("%(label)s (optional)") % {"label": entry.subject} if entry.subject_optional else entry.subject,
            max_length=longest,
            required=not entry.subject_optional,
            widget=forms.TextInput({"list": f"examples-{self.entry.id}", "autocomplete": "off", "dir": "auto"}),
            help_text=_("Such as: %(examples)s") % {"examples": ", ".join(entry.examples)} if entry.examples else "",
        )

    def _ask_lender(self, pick: Pick) -> Pick:
        """A line that is priced by its base starts as that one question. The answer brings any others."""
        # Otherwise a browser would insist on the last base's questions before letting another be chosen.
        self.use_required_attribute = False
        field = self.fields["based_on"] = base_choice.base_field(self.sheet, self.entry)
        self.initial["based_on"] = kept = base_of(self.sheet.rules, pick)[0]
        sent = self.data.get("based_on", kept)
        if sent != kept and field.valid_value(sent):
            pick = pick.but(based_on=sent)
        base = priced_as(self.sheet.build, self.entry, pick)
        if base is not self.entry and base.subject and self.entry.subject:
            self._ask_subject(base, base_choice.room_for_detail(base))
            self.initial["subject"] = base_choice.detail_in(base, pick.subject)
        return pick

    def full_clean(self) -> None:
        super().full_clean()
        # Nobody is at fault for leaving out what they have not been shown.
        chosen = self.borrows and self.source is not self.entry
        self.follow_ups = [name for name in self.errors if chosen and name not in self.data]
        for name in self.follow_ups:
            del self.errors[name]

    def _ask_base(self, pick: Pick) -> Pick:
        """Gives the pick with the base that was sent, since a base can bring a cost and options of its own."""
        assert self.entry.base
        rules, build = self.sheet.rules, self.sheet.build
        held, others = dict[str, str](), dict[str, str]()
        for id in rules.base_choices[self.entry.id]:
            lines = [line for line in build.held.get(id, ()) if build.total(line)]
            held.update((reference_to(line), label_of(rules, line)) for line in lines)
            if not lines:
                others[id] = rules.entries[id].name
        if pick.based_on and pick.based_on not in held:
            others.setdefault(pick.based_on, base_text(rules, pick))
        choices = held | others
        groups = [(_("On your sheet"), list(held.items())), (_("Not on your sheet"), list(others.items()))]
        optional = self.entry.base.optional
        blank = [("", _("Not specified") if optional else _("Choose…"))]
        self.fields["based_on"] = forms.ChoiceField(
            label=self.entry.base.label,
            required=not optional,
            choices=blank * (optional or len(choices) > 1) + [group for group in groups if group[1]],
        )
        sent = self.data.get("based_on", "")
        return pick.but(based_on=sent) if sent in choices else pick

    def _ask_cost(self, source: Entry) -> None:
        rules, confirm = self.sheet.rules, _("You propose it, and the GM confirms it.")
        if source.cost == PROPOSED:
            self.fields["cost"] = forms.IntegerField(
                label=_("Price in points"), min_value=0, max_value=MAX_NUMBER, help_text=confirm
            )
        elif source.cost == VARIES:
            verb, words = price_verb(rules, self.entry), _("%(tier)s price: %(points)s")
            choices = [
                (curve.id, words % {"tier": curve.name, "points": f"{verb} {curve_text(rules, curve)}"})
                for curve in filter(None, (rules.curve(source.kind, id) for id in source.costs))
            ]
            advice = [_("The more it will matter in play, the higher the price."), confirm]
            if not self.sheet.creation and not rules.kinds[self.entry.kind].earns:
                advice.append(_("Starting something new after creation may cost extra."))
            self.fields["cost"] = _one_of(choices, label=_("Cost"), help_text=" ".join(advice))

    def _ask_option(self, option: Option, pick: Pick) -> None:
        words: dict[str, Any] = {"label": option.name, "help_text": option.help, "initial": option.default}
        if not option.choices:
            most = MAX_NUMBER if option.max is None else option.max
            self.fields[OPTION + option.id] = forms.IntegerField(min_value=option.min, max_value=most, **words)
            return
        scope, choices = Scope(self.sheet.build, pick, pick.level), []
        for choice in option.choices:
            points = scope.run(choice.cost)
            notes = [points_text(points)] * bool(points) + [f"× {choice.times}"] * (choice.times != 1)
            choices.append((choice.id, f"{choice.name} ({', '.join(notes)})" if notes else choice.name))
        self.fields[OPTION + option.id] = _one_of(choices, **words)

    def pick(self) -> Pick:
        if not self.is_valid() or self.follow_ups:
            raise Unfinished(self)
        terms = {name: value for name, value in self.cleaned_data.items() if not name.startswith(OPTION)}
        options = {name.removeprefix(OPTION): value for name, value in self.cleaned_data.items() if name not in terms}
        pick = self.held or Pick(trait=self.entry.id)
        if not self.settled:
            terms = {"cost": None, "based_on": "", **terms}
        if self.borrows and not self.levelled:
            terms["level"] = 1
        if self.borrows and self.entry.subject:
            same = all(self.initial.get(name) == terms[name] for name in terms.keys() & {"based_on", "subject"})
            named = base_choice.subject_of(self.source, terms.get("subject", ""))
            terms["subject"] = pick.subject if same and pick.subject else named
        # A default that is merely sent back must not count as a change of option.
        defaults = {id: self.fields[OPTION + id].initial for id in options.keys() - pick.options.keys()}
        return pick.but(**terms, options={id: value for id, value in options.items() if str(value) != defaults.get(id)})


class Unfinished(Refused):
    def __init__(self, form: TermsForm) -> None:
        faults = [f"{field.label}: {error}" for field in form for error in field.errors]
        super().__init__(" ".join(faults) or _("%(name)s needs more details.") % {"name": form.source.name})


def _one_of(choices: list[tuple[str, str]], **words: Any) -> forms.ChoiceField:
    if len(choices) <= MAX_RADIOS:
        return forms.ChoiceField(choices=choices, widget=forms.RadioSelect, **words)
    return forms.ChoiceField(choices=[("", _("Choose…")), *choices], **words)
