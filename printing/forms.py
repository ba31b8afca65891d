from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from printing.badges.codes import MOST_CODES
from rules.engine import Rules
from rules.engine.collation import by_name
from rules.engine.fields import MAX_NAME, MAX_TEXT


class EnvelopeForm(forms.Form):
    holder = forms.CharField(label=_("For"), max_length=MAX_NAME, required=False, help_text=_("Optional."))
    condition = forms.CharField(
        label=_("On the outside"), max_length=MAX_NAME, help_text=_("Such as “Open when you see the red gem”.")
    )
    contents = forms.CharField(
        label=_("On the inside"),
        max_length=MAX_TEXT,
        required=False,
        widget=forms.Textarea({"rows": 5}),
        help_text=_("Leave it empty to make a decoy. The site keeps no copy."),
    )


class CodesForm(forms.Form):
    """The entries that badges tell of in code."""

    def __init__(self, rules: Rules, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.rules = rules
        kinds: dict[str, list[tuple[str, str]]] = {}
        for entry in by_name(rules.on_offer):
            kinds.setdefault(rules.kinds[entry.kind].plural, []).append((entry.id, entry.name))
        self.groups = list(kinds.items())
        self.fields["code"] = forms.MultipleChoiceField(choices=self.groups, required=False)

    def clean_code(self) -> dict[str, str]:
        chosen = {id: self.rules.entries[id].name for id in sorted(self.cleaned_data["code"])}
        if not chosen and "key" in self.data:
            raise forms.ValidationError(_("Tick at least one entry to have a key."))
        if len(chosen) > MOST_CODES:
            raise forms.ValidationError(_("A badge has room for %(most)d codes.") % {"most": MOST_CODES})
        return chosen
