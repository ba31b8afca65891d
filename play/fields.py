"""The fields that the forms of play have in common."""

import re
from typing import Any

from django import forms

from rules.engine.fields import MAX_NUMBER, MAX_TEXT


def whole_field(
    label: Any, least: int = 0, most: int = MAX_NUMBER, placeholder: object = "", **options: Any
) -> forms.IntegerField:
    """`placeholder` shows what an empty field stands for."""
    field = forms.IntegerField(label=label, min_value=least, max_value=most, **options)
    if placeholder != "":
        field.widget.attrs["placeholder"] = placeholder
    return field


class ProseField(forms.CharField):
    """Browsers send a line break as two characters, so an untouched box would look edited, and a full one too long."""

    def __init__(self, rows: int, required: bool = False, most: int = MAX_TEXT, **options: Any) -> None:
        widget = forms.Textarea({"rows": rows, "dir": "auto"})
        super().__init__(max_length=most, required=required, widget=widget, **options)

    def to_python(self, value: Any) -> str:
        return re.sub(r"\r\n?", "\n", super().to_python(value) or "")
