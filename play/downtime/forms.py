"""The boxes of a player's page: one for each slot, and one for the journal."""

import re
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from play.downtime.actions import Writing
from play.fields import ProseField
from rules.engine.play_schemas.season import Downtime

JOURNAL = "journal"


class Box(forms.Form):
    text = ProseField(8, label=_("What has been happening, and where would you like the story to go?"))
    seen = forms.CharField(required=False, widget=forms.HiddenInput)

    rival = ""  # What has been saved from elsewhere since this box was filled.

    def writing(self) -> Writing:
        """Of what was typed, valid or not."""
        text = self.fields["text"].to_python(self["text"].data) or ""
        return Writing(text, self.data.get(self.add_prefix("category"), ""), self["seen"].data or "")


class ActionBox(Box):
    category = forms.ChoiceField(label=_("Category"), required=False)
    text = ProseField(3, label=_("What does the character do?"))

    def __init__(self, rules: Downtime, slot: int, data: Any = None, initial: Any = None) -> None:
        super().__init__(data, initial=initial, prefix=f"action{slot}")
        self.slot = slot
        choices = [("", _("Choose…")), *((category.id, category.name) for category in rules.categories)]
        self.fields["category"].choices = choices  # type: ignore[attr-defined]

    def clean(self) -> None:
        if self.cleaned_data.get("text") and self.cleaned_data.get("category") == "":
            self.add_error("category", _("Choose a category for this action."))


def posted_slots(fields: QueryDict) -> list[int]:
    return [int(found[1]) for name in fields if (found := re.fullmatch(r"action([1-9][0-9]{0,3})-text", name))]
