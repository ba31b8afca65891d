from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from characters.models import Character
from play.fields import whole_field
from play.goods import holdings
from play.goods.forms import sum_field
from play.goods.models import Trade
from play.goods.trades import offers, parties
from play.goods.trades.offers import Bundle
from play.goods.trades.parties import Party


class BundlesForm(forms.Form):
    """A count for each item that may change hands, in fields named `give-ID` and `ask-ID`."""

    give = sum_field(_("Money you give"), required=False)
    ask = sum_field(_("Money you ask for"), required=False)
    message = forms.CharField(label=_("Message"), required=False, max_length=2000, widget=forms.Textarea({"rows": 2}))

    def __init__(self, character: Character, sent: Any) -> None:
        super().__init__(sent)
        self.character = character
        for held in holdings.items_by_character([character.id])[character.id]:
            words = _("You have %(count)s. It is secret, and offering it shows it to them.")
            help = (words if held.item.secret else _("You have %(count)s.")) % {"count": held.quantity}
            self.add_count(f"give-{held.id}", held.name, held.quantity, help)

    def add_count(self, name: str, label: str, most: int, help: str = "") -> None:
        self.fields[name] = whole_field(label, 0, most, required=False, help_text=help)

    def given_items(self) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith("give-")]

    def asked_items(self) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith("ask-")]

    def clean(self) -> None:
        # Otherwise an item lost since the page was drawn would drop out of the offer unnoticed.
        if any(self.data[name] not in ("", "0") for name in self.data if "-" in name and name not in self.fields):
            raise forms.ValidationError(_("You no longer have one of those items. Check the offer, and send it again."))

    def bundle(self, side: str) -> Bundle:
        typed, prefix = self.cleaned_data, f"{side}-"
        items = {name.removeprefix(prefix): n for name, n in typed.items() if name.startswith(prefix) and n}
        return Bundle(typed[side] or 0, items)


class OfferForm(BundlesForm):
    code = forms.CharField(
        label=_("Or their trade code"),
        required=False,
        max_length=20,
        widget=forms.TextInput({"autocomplete": "off", "autocapitalize": "none"}),
        help_text=_("For a character that is not listed. Its player finds the code on its Money and items page."),
    )

    def __init__(self, user: User, character: Character, sent: Any = None) -> None:
        super().__init__(character, sent)
        self.user, self.faces = user, {face.id: face.name for face in parties.faces_of(character)}
        rows = parties.partners(user, character)
        known = [(row.id, " · ".join(filter(None, (row.name, row.player, row.namesake)))) for row in rows]
        self.fields["to"] = forms.ChoiceField(label=_("To"), required=False, choices=[("", "—"), *known])
        self.fields["face"] = forms.ChoiceField(
            label=_("Trade as"), required=False, choices=[("", character.name), *self.faces.items()]
        )

    def send(self) -> None:
        typed, character = self.cleaned_data, self.character
        if typed["code"] and not typed["to"]:
            recipient = parties.by_code(character, typed["code"])
        else:
            recipient = parties.chosen(self.user, character, typed["to"])
        face = self.faces.get(typed["face"])
        proposer = Party(character, face, masked=True) if face else parties.known_to(recipient.character, character)
        offers.propose(proposer, recipient, self.user, self.bundle("give"), typed["ask"] or 0, typed["message"])


class CounterForm(BundlesForm):
    """Starts as the offer that it answers, seen from the other side."""

    def __init__(self, user: User, character: Character, trade: Trade, sent: Any = None) -> None:
        super().__init__(character, sent)
        self.user, self.trade = user, trade
        for line in trade.lines.select_related("item"):
            side = "give" if line.asked else "ask"
            if line.item and not line.asked:
                self.add_count(f"ask-{line.item_id}", line.item.name, line.amount)
            name = f"{side}-{line.item_id}" if line.item else side
            self.initial[name] = line.amount if line.item else holdings.from_hundredths(line.amount)

    def send(self) -> None:
        offers.counter(self.trade, self.user, self.bundle("give"), self.bundle("ask"), self.cleaned_data["message"])
