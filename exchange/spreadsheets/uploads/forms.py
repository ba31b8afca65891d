"""The GM's choices in a preview. They travel in its address, so that a preview is the same whenever it is opened."""

import re
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from exchange.spreadsheets.uploads.plans import Importer
from rules.engine.fields import MAX_NAME

ENCODINGS = {
    "": _("Automatic"),
    "utf-8": _("Unicode (UTF-8)"),
    "utf-16": _("Unicode (UTF-16)"),
    "cp1252": _("Western European (Windows-1252)"),
    "mac-roman": _("Western European (Mac)"),
    "cp850": _("Western European (DOS)"),
    "cp1250": _("Central European (Windows-1250)"),
    "cp1251": _("Cyrillic (Windows-1251)"),
    "cp1253": _("Greek (Windows-1253)"),
    "cp1254": _("Turkish (Windows-1254)"),
    "cp1255": _("Hebrew (Windows-1255)"),
    "cp1256": _("Arabic (Windows-1256)"),
    "cp1257": _("Baltic (Windows-1257)"),
    "cp932": _("Japanese (Shift JIS)"),
    "gb18030": _("Chinese, simplified (GB 18030)"),
    "cp950": _("Chinese, traditional (Big5)"),
    "cp949": _("Korean (Windows-949)"),
}
HIDDEN = {
    "": _("Leave out hidden rows only"),
    "read": _("Read everything"),
    "skip": _("Leave out hidden rows and columns"),
}
LEAVE_OUT = "-"


class ReadingForm(forms.Form):
    """How the file is to be read, where the GM knows better."""

    encoding = forms.ChoiceField(
        label=_("Encoding"), choices=ENCODINGS, required=False, help_text=_("Change it if accented letters look wrong.")
    )
    sheet = forms.CharField(required=False, max_length=MAX_NAME)
    hidden = forms.ChoiceField(label=_("Hidden rows and columns"), choices=HIDDEN, required=False)

    def __init__(self, sent: QueryDict) -> None:
        super().__init__(sent)
        for name in sent:
            if re.fullmatch(r"column-[0-9]{1,5}", name):  # The heading to read it as, or LEAVE_OUT.
                self.fields[name] = forms.CharField(required=False, max_length=2 * MAX_NAME)


class Choices:
    def __init__(self, importer: Importer[Any], sent: QueryDict) -> None:
        self.reading, self.importing = ReadingForm(sent), importer.options(sent)
        self.valid = all([self.reading.is_valid(), self.importing.is_valid()])
        cleaned = {**self.reading.cleaned_data, **self.importing.cleaned_data}
        self.options = {name: value for name, value in cleaned.items() if value}
        self.as_sent = {name: sent[name] for name in self.options}


def meanings_in(options: dict[str, Any]) -> dict[int, str]:
    """By a column's index, the heading to read it as. It is empty for one that is to be left out."""
    answers = {int(name.removeprefix("column-")): text for name, text in options.items() if name.startswith("column-")}
    return {index: "" if text == LEAVE_OUT else text for index, text in answers.items()}
