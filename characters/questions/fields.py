"""The GMs' questions as fields of the story's form."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from characters.models import CampaignQuestion, Character, QuestionKind, Tie
from characters.questions import stored, ties
from characters.questions.stored import AS_WRITTEN, Reply
from rules.engine.character.answers import MAX_ANSWER

ANSWER, CHOICE, GROUP = "answer-", "choice-", "group-"


class Words(forms.CharField):
    def to_python(self, value: Any) -> str:
        # Browsers send each line break as two characters, which would count twice toward the limit.
        return (super().to_python(value) or "").replace("\r\n", "\n")

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return {"dir": "auto"}  # With `maxlength`, a browser would cut a long paste short in silence.


class Choices(forms.MultipleChoiceField):
    """The page sends an empty value too, which tells a cleared answer from a page that lacks the question."""

    def to_python(self, value: Any) -> list[str]:
        return [each for each in ([value] if isinstance(value, str) else value or ()) if each]


@dataclass
class Asked:
    """One question on the form. A tie has no field, since it is made on a page of its own."""

    question: CampaignQuestion
    form: forms.Form
    saved: Mapping[str, Any]
    tie: Tie | None = None

    @property
    def name(self) -> str:
        return (CHOICE if self.question.has_choices else ANSWER) + self.question.key

    @property
    def field(self) -> forms.BoundField:
        return self.form[self.name]

    @property
    def for_group(self) -> bool:
        """Whether its sender has been told that the group will read it."""
        if self.form.is_bound and self.name in self.form.data:
            return self.form.data.get(GROUP + self.question.key) == "on"
        return not self.saved or bool(self.saved.get("for_group"))

    @property
    def needs_consent(self) -> bool:
        """The question is for the group, and the answer was given, or is being given, in private."""
        agreed = self.for_group and (not self.saved or self.saved.get("for_group"))
        return self.question.open_to_group and not self.question.is_tie and not agreed

    def keep_if_unsent(self) -> None:
        """A page that does not have the question must not empty it."""
        if self.form.is_bound and self.name not in self.form.data:
            kept = {self.name: self.form.initial[self.name], GROUP + self.question.key: "on" * self.for_group}
            self.form.data = {**self.form.data, **kept}

    def add_field(self) -> None:
        question, text = self.question, self.saved.get("text", "")
        words: dict[str, Any] = {"label": question.name, "help_text": question.ask, "required": False}
        if question.has_choices:
            held = self.saved.get("choices") or [AS_WRITTEN] * bool(text)
            self.form.fields[self.name], self.form.initial[self.name] = self._choices(held, words), held
            return
        # An import may have brought more than a line, which a one-line field would spoil.
        short = question.kind == QuestionKind.SHORT and len(text) <= stored.limit_of(question) and "\n" not in text
        widget = forms.TextInput() if short else forms.Textarea({"rows": 3})
        most = stored.limit_of(question) if short else MAX_ANSWER
        self.form.fields[self.name], self.form.initial[self.name] = Words(widget=widget, max_length=most, **words), text

    def _choices(self, held: list[str], words: dict[str, Any]) -> Choices:
        kept = {*held, *self.form.data.get(self.name, ())}
        choices = [
            (each["id"], each["text"]) for each in self.question.choices if not each["removed"] or each["id"] in kept
        ]
        if AS_WRITTEN in held:
            choices.append((AS_WRITTEN, _("%(text)s (not one of the choices)") % {"text": self.saved["text"]}))
        if self.question.kind == QuestionKind.SEVERAL:
            return Choices(choices=choices, widget=forms.CheckboxSelectMultiple, **words)
        none = [] if self.question.required and not self.question.removed_at else [("", _("No answer"))]
        return Choices(choices=choices + none, widget=forms.RadioSelect, **words)

    def reply(self) -> Reply:
        value = self.form.cleaned_data[self.name]
        if not self.question.has_choices:
            return Reply(self.question.key, text=value, for_group=self.for_group)
        chosen = value if self.question.kind == QuestionKind.SEVERAL else value[-1:]
        return Reply(self.question.key, choices=chosen, for_group=self.for_group)


def add_to(form: forms.Form, character: Character, questions: list[CampaignQuestion]) -> list[Asked]:
    """Those that are asked, and any removed one that it has answered or is answering."""
    proposed = ties.proposed_by(character) if any(each.is_tie for each in questions) else {}
    found = []
    for question in questions:
        asked = Asked(question, form, character.answers.get(question.key, {}), proposed.get(question.key))
        if question.removed_at and not (asked.saved or asked.tie or any(form.data.get(asked.name, ()))):
            continue
        if not question.is_tie:
            asked.add_field()
            asked.keep_if_unsent()
        found.append(asked)
    return found
