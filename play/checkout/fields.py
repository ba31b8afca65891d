"""What check-out's forms share."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _

from accounts.numbers import whole_in
from rules.engine.fields import MAX_NUMBER


class WholeField(forms.IntegerField):
    """A text input, because a number input would drop a mistyped value instead of showing it again."""

    def __init__(self, least: int = 0, most: int = MAX_NUMBER, **options: Any) -> None:
        # A phone's number pad may have no minus sign.
        widget = forms.TextInput({"autocomplete": "off", "inputmode": "numeric" if least >= 0 else "text"})
        super().__init__(widget=widget, **options)
        self.least, self.most = least, most

    def clean(self, value: Any) -> Any:
        text = str("" if value is None else value).strip()
        return whole(text, self.least, self.most) if text or self.required else None


def whole(text: str, least: int = 0, most: int = MAX_NUMBER) -> int:
    if (number := whole_in(text, least, most)) is None:
        words = {"least": f"{least:,}", "most": f"{most:,}"}
        raise forms.ValidationError(_("Give a whole number from %(least)s to %(most)s.") % words)
    return number
