from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _
from pydantic import ValidationError

from rules.engine.fields import MAX_NUMBER
from rules.engine.play_schemas.live import Track
from rules.engine.table.live.changes import Change
from web.forms import require_valid
from web.numbers import whole_in
from web.refusals import Refused


def tapped(posted: QueryDict) -> Change:
    """A button's value is its kind of change, then the amount, then what it is about."""
    kind, amount, what = (*posted.get("do", "").split(" ", 2), "", "")[:3]
    try:
        return Change.model_validate(
            {"kind": kind, "amount": whole_in(amount, most=MAX_NUMBER) if amount else 1, "what": what}
        )
    except ValidationError:
        raise Refused(_("The live sheet did not recognise that action. Reload the page and try again.")) from None


def _amount(label: str) -> forms.IntegerField:
    widget = forms.NumberInput({"inputmode": "numeric", "placeholder": "0"})
    return forms.IntegerField(label=label, required=False, min_value=0, max_value=MAX_NUMBER, widget=widget)


class HitForm(forms.Form):
    def __init__(self, tracks: list[Track], data: Any = None) -> None:
        super().__init__(data, prefix="hit", label_suffix="")
        self.tracks = [track for track in tracks if not track.rare]
        for track in self.tracks:
            self.fields[f"on-{track.id}"] = _amount(track.name)
        if any(track.pierced for track in tracks):
            self.fields["penetration"] = _amount(_("Penetration"))
        self.fields["bare"] = forms.BooleanField(label=_("It missed the armour"), required=False)

    def change(self) -> Change:
        require_valid(self)
        given = self.cleaned_data
        amounts = {track.id: amount for track in self.tracks if (amount := given[f"on-{track.id}"])}
        return Change(kind="hit", amounts=amounts, penetration=given.get("penetration") or 0, bare=given["bare"])
