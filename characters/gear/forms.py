from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.ids import random_id
from rules.engine.character.picks import MAX_ITEM_NOTE, StartingItem
from rules.engine.fields import MAX_NAME, MAX_NUMBER, slug


class WriteInForm(forms.Form):
    line = forms.RegexField(
        r"\A[a-z0-9]+(-[a-z0-9]+)*\Z", max_length=MAX_NAME, required=False, widget=forms.HiddenInput
    )
    name = forms.CharField(label=_("Name"), max_length=MAX_NAME, widget=forms.TextInput({"dir": "auto"}))
    quantity = forms.IntegerField(label=_("How many"), min_value=1, max_value=MAX_NUMBER, initial=1)
    price = forms.IntegerField(label=_("Price of one"), min_value=0, max_value=MAX_NUMBER, required=False)
    note = forms.CharField(
        label=_("Note (optional)"),
        max_length=MAX_ITEM_NOTE,
        required=False,
        widget=forms.Textarea({"rows": 2, "dir": "auto"}),
    )
    secret = forms.BooleanField(label=_("Keep it secret from other players"), required=False)

    @classmethod
    def about(cls, item: StartingItem) -> "WriteInForm":
        return cls(initial={"line": item.id, **item.model_dump()})

    def item(self) -> StartingItem:
        typed = self.cleaned_data
        return StartingItem(
            id=typed["line"] or slug(f"own {random_id()}"),
            name=typed["name"],
            quantity=typed["quantity"],
            price=typed["price"] or 0,
            note=typed["note"].replace("\r\n", "\n"),
            secret=typed["secret"],
            write_in=True,
        )
