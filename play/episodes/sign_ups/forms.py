from collections.abc import Mapping, Sequence
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from campaigns.models import NAME_LIMIT
from play.episodes import calendar
from play.episodes.models import Asks, Episode, SignUpAnswer, SignUpQuestion
from play.episodes.sign_ups.questions import Wording
from play.fields import ProseField

MOST_CHOICES, LONGEST_CHOICE = 20, 100


class QuestionForm(forms.Form):
    text = forms.CharField(label=_("Question"), max_length=NAME_LIMIT, widget=forms.TextInput({"dir": "auto"}))
    kind = forms.ChoiceField(label=_("Kind of answer"), choices=Asks.choices)
    choices = ProseField(4, label=_("Choices"), help_text=_("One per line. Only for a question with choices."))
    required = forms.BooleanField(label=_("Required"), required=False)
    sensitive = forms.BooleanField(
        label=_("Sensitive, such as health or an emergency contact"),
        required=False,
        help_text=_(
            "Only GMs read the answers, which are erased 30 days after the episode. "
            "Answers stay sensitive even if you untick this later."
        ),
    )

    def clean_choices(self) -> str:
        if self.cleaned_data.get("kind") not in (Asks.ONE, Asks.SEVERAL):
            return ""
        lines = [line.strip() for line in self.cleaned_data["choices"].splitlines() if line.strip()]
        if not 1 <= len(lines) <= MOST_CHOICES:
            raise forms.ValidationError(_("Give from 1 to %(most)s choices, one per line.") % {"most": MOST_CHOICES})
        for number, line in enumerate(lines, 1):
            words = {"number": number, "most": LONGEST_CHOICE}
            if len(line) > LONGEST_CHOICE:
                raise forms.ValidationError(_("Choice %(number)s is over %(most)s characters.") % words)
            if line in lines[: number - 1]:
                raise forms.ValidationError(_("Choice %(number)s is the same as an earlier one.") % words)
        return "\n".join(lines)

    def wording(self) -> Wording:
        return Wording(**self.cleaned_data)


class AnswersForm(forms.Form):
    """Each field carries what it was opened with, so that a player and a GM overwrite only what they change."""

    def __init__(
        self,
        episode: Episode,
        questions: Sequence[SignUpQuestion],
        given: Mapping[str, SignUpAnswer],
        posted: QueryDict | None,
        strict: bool,
    ) -> None:
        """Unless `strict`, a required answer may be left out: a GM may know only some of a player's."""
        super().__init__(posted)
        when = calendar.written(episode.erased_at, episode.campaign.zone)
        promise = _("Sensitive: only the player and the GMs can read this. It is erased on %(when)s.") % {"when": when}
        self.sensitive = set(posted.getlist("sensitive") if posted else ()) & {each.id for each in questions}
        for question in questions:
            answer = given.get(question.id)
            if question.sensitive or (answer and answer.sensitive):
                self.sensitive.add(question.id)
            self.fields[question.id] = _field(
                question,
                answer.text if answer else "",
                label=question.text if question.required else _("%(question)s (optional)") % {"question": question},
                required=question.required and strict,
                help_text=promise if question.id in self.sensitive else "",
                show_hidden_initial=True,
            )

    def texts(self) -> dict[str, str]:
        changed = {id: self.cleaned_data[id] for id in self.changed_data}
        return {id: "\n".join(value) if isinstance(value, list) else value for id, value in changed.items()}


def _field(question: SignUpQuestion, text: str, **options: Any) -> forms.Field:
    if not question.has_choices:
        # An answer may date from when the question was of another kind.
        if question.kind == Asks.LONG or "\n" in text or len(text) > NAME_LIMIT:
            return ProseField(4, initial=text, **options)
        return forms.CharField(max_length=NAME_LIMIT, initial=text, widget=forms.TextInput({"dir": "auto"}), **options)
    chosen = text.splitlines() if question.kind == Asks.SEVERAL else [" ".join(text.splitlines())]
    # A choice that has been taken away stays on offer to whoever made it.
    choices = [(each, each) for each in dict.fromkeys([*question.choices.splitlines(), *chosen]) if each]
    if question.kind == Asks.SEVERAL:
        return forms.MultipleChoiceField(
            choices=choices, initial=chosen, widget=forms.CheckboxSelectMultiple, **options
        )
    blank = [] if options["required"] else [("", _("No answer"))]
    return forms.ChoiceField(choices=[*choices, *blank], initial=chosen[0], widget=forms.RadioSelect, **options)
