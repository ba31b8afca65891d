from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.models import NAME_LIMIT, Campaign
from characters.models import Character
from play.fields import ProseField, whole_field
from play.goods import wares
from play.goods.models import Item
from play.goods.wares import Ware
from rules.engine.character import belongings
from rules.engine.collation import by_name
from rules.engine.fields import MAX_NUMBER
from rules.engine.play_schemas.money import ItemBonus
from rules.pinning import pinned

BONUS_ROWS = 4


def sum_field(label: Any, least: int = 0, **options: Any) -> forms.DecimalField:
    return forms.DecimalField(label=label, min_value=least, max_value=MAX_NUMBER, decimal_places=2, **options)


def note_field() -> forms.CharField:
    return forms.CharField(label=_("Note for the statement"), required=False, max_length=NAME_LIMIT)


class TermsForm(forms.Form):
    currency = forms.CharField(
        label=_("Currency"),
        max_length=40,
        help_text=_("A sign, such as £, or a name, such as crowns. For any other form, put {} where the amount goes."),
    )
    purse = whole_field(_("Starting purse"), help_text=_("Paid once, when a character is first approved."))
    income = whole_field(_("Income"), help_text=_("For each game, unless a character has a salary."))

    def clean_currency(self) -> str:
        text: str = self.cleaned_data["currency"]
        if text.count("{}") > 1:
            raise forms.ValidationError(_("Put {} in one place only."))
        if "{}" in text:
            return text
        return "{} " + text if text[-1].isalpha() else text + "{}"


def as_typed(currency: str) -> str:
    """The shortest text that `TermsForm` reads as this currency."""
    if currency.startswith("{} ") and currency[-1].isalpha():
        return currency[3:]
    return currency[:-2] if currency.endswith("{}") and currency[:-2] and not currency[-3].isalpha() else currency


class SalaryForm(forms.Form):
    occupation = forms.CharField(label=_("Occupation"), required=False, max_length=NAME_LIMIT)
    amount = whole_field(
        _("Salary"), required=False, help_text=_("Before scaling. Leave it empty to use the campaign’s income.")
    )


class PayForm(forms.Form):
    amount = sum_field(_("Amount"), -MAX_NUMBER, help_text=_("A negative amount takes money away."))
    note = note_field()


class NoteForm(forms.Form):
    note = note_field()


class ItemForm(forms.Form):
    item = forms.SlugField()
    quantity = whole_field(_("How many"), 1, required=False)


class BuyForm(forms.Form):
    listing = forms.SlugField()
    price = sum_field(_("Price"))
    quantity = whole_field(_("How many"), 1)


class PriceForm(forms.Form):
    price = sum_field(_("Price"))
    stock = whole_field(_("Stock"), required=False)


class DetailsForm(forms.Form):
    """What is written on an item."""

    name = forms.CharField(label=_("Name"), required=False, max_length=NAME_LIMIT)
    description = ProseField(3, label=_("Description"))
    secret = forms.BooleanField(label=_("Secret: left off shared sheets"), required=False)

    def __init__(self, campaign: Campaign, sent: Any = None, bonuses: Sequence[ItemBonus] = ()) -> None:
        """It starts with `bonuses`, and keeps on offer any whose target these rules lack."""
        super().__init__(sent)
        names = {bonus.to: bonus.to for bonus in bonuses} | belongings.targets(pinned(campaign.rules_id))
        targets = by_name(names.items(), lambda each: each[1])
        self.rows = range(max(BONUS_ROWS, len(bonuses) + 1))
        for row in self.rows:
            label = _("Bonus %(number)s to") % {"number": row + 1}
            self.fields[f"to{row}"] = forms.ChoiceField(label=label, required=False, choices=[("", "—"), *targets])
            self.fields[f"add{row}"] = whole_field(_("Adds"), -MAX_NUMBER, required=False)
        for row, bonus in enumerate(bonuses):
            self.initial.update({f"to{row}": bonus.to, f"add{row}": bonus.add})

    @property
    def bonus_rows(self) -> Sequence[tuple[forms.BoundField, forms.BoundField]]:
        return [(self[f"to{row}"], self[f"add{row}"]) for row in self.rows]

    @property
    def has_bonuses(self) -> bool:
        return any(field.value() for row in self.bonus_rows for field in row)

    def clean(self) -> None:
        typed = self.cleaned_data
        for row in self.rows:
            to, add = f"to{row}", f"add{row}"
            if to in typed and add in typed and bool(typed[to]) != bool(typed[add]):
                self.add_error(add if typed[to] else to, _("A bonus needs both a rating and a number."))

    def details(self) -> dict[str, Any]:
        typed = self.cleaned_data
        rows = [(typed[f"to{row}"], typed[f"add{row}"]) for row in self.rows]
        bonuses = tuple(ItemBonus(to=to, add=add) for to, add in rows if to)
        return {name: typed[name] for name in ("name", "description", "secret")} | {"bonuses": bonuses}


class EditForm(DetailsForm):
    def __init__(self, campaign: Campaign, item: Item, holder: Character | None, sent: Any = None) -> None:
        """With a `holder`, it asks whether the edit is for that one alone."""
        self.old = wares.ware_of(item)
        super().__init__(campaign, sent, self.old.bonuses)
        self.initial.update(self.old.model_dump(include={"name", "description", "secret"}))
        self.fields["name"].required = True
        if holder:
            self.fields["only"] = forms.ChoiceField(
                label=_("Change it"),
                choices=[("", _("Everywhere")), (holder.id, _("Only for %(name)s") % {"name": holder.name})],
                initial="",
                required=False,
                widget=forms.RadioSelect,
            )

    def ware(self) -> Ware:
        return self.old.model_copy(update=self.details())


class WareForm(DetailsForm):
    """An item from the catalogue, one made up earlier or a new one. Whatever is typed goes over what is chosen."""

    def __init__(self, campaign: Campaign, sent: Any = None) -> None:
        super().__init__(campaign, sent)
        self.campaign, self.catalogue = campaign, wares.catalogue(campaign)
        made = by_name(Item.objects.filter(campaign=campaign, replaced=False).order_by("id"))
        self.earlier = {f"item:{item.id}": item for item in made if not self._as_listed(item)}
        groups = defaultdict(list)
        for id, item in self.earlier.items():
            hint = " ".join(item.description.split())[:30]
            label = " · ".join(filter(None, (item.name, str(_("secret")) if item.secret else "", hint)))
            groups[str(_("Custom items"))].append((id, label))
        for id, gear in self.catalogue.items():
            groups[gear.group].append((id, " · ".join(filter(None, (gear.name, gear.price_text)))))
        self.fields["source"] = forms.ChoiceField(
            label=_("Item"), required=False, choices=[("", _("New custom item")), *groups.items()]
        )

    def _as_listed(self, item: Item) -> bool:
        return item.gear in self.catalogue and wares.ware_of(item) == wares.from_catalogue(self.campaign, item.gear)

    def clean(self) -> None:
        super().clean()
        described = self.cleaned_data.get("description") or self.has_bonuses
        if described and not (self.names_an_item or self.has_error("name")):
            self.add_error("name", _("An item needs a name."))

    @property
    def names_an_item(self) -> bool:
        return bool(self.cleaned_data.get("source") or self.cleaned_data.get("name"))

    def ware(self) -> Ware | Item:
        source = self.cleaned_data["source"]
        changes = {name: value for name, value in self.details().items() if value}
        if item := self.earlier.get(source):
            return wares.ware_of(item).model_copy(update=changes) if changes else item
        return (wares.from_catalogue(self.campaign, source) if source else Ware(name="")).model_copy(update=changes)


class GiveForm(WareForm):
    quantity = whole_field(_("How many each"), 1, initial=1)
    money = sum_field(
        _("Money each"), -MAX_NUMBER, required=False, help_text=_("Not scaled. A negative amount takes money away.")
    )
    note = note_field()

    def clean(self) -> None:
        super().clean()
        if not (self.errors or self.names_an_item or self.cleaned_data["money"]):
            raise forms.ValidationError(_("Choose an item, name a new one, or give an amount of money."))


class ListingForm(WareForm):
    price = sum_field(_("Price"), required=False, help_text=_("Leave it empty to use the catalogue’s price."))
    stock = whole_field(_("Stock"), required=False, help_text=_("Leave it empty for no limit."))

    def clean(self) -> None:
        super().clean()
        typed = self.cleaned_data
        if not (self.errors or self.names_an_item):
            self.add_error("name", _("Choose an item, or name a new one."))
        if "price" in typed and typed["price"] is None:
            gear = self.catalogue.get(typed.get("source", ""))
            if not gear or gear.price is None:
                self.add_error("price", _("The catalogue has no price for this. Set one."))
            else:
                typed["price"] = gear.price
