"""Forms for one entry's house rules. Once valid, each gives the entry's `share` of the patch."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _

from campaigns.house_rules.patch import Share, new_id
from campaigns.house_rules.requirement_fields import RequirementFields
from rules.engine import Rules
from rules.engine.catalogue.price_lists import price_text
from rules.engine.character.line_keys import folded
from rules.engine.character.wording import joined, number_text
from rules.engine.collation import fold
from rules.engine.fields import MAX_NAME, MAX_NUMBER
from rules.engine.ruleset.entries import Entry
from rules.engine.ruleset.references import fits_a_formula
from rules.engine.ruleset.schema import Kind

FLAT = "-flat"  # No curve's id can be this.
PRICES_SHOWN = 3
FROM_NOTHING = {"min": 0, "default": 0, "start": 0}
AS_TYPED = ("name", "summary", "category", "subject", "rating")


class EntryForm(forms.Form):
    """What entries of the book and the campaign's own have in common. `rules` are the proposal's."""

    def __init__(self, rules: Rules, kind: Kind, id: str, written: dict[str, Any], data: Any) -> None:
        super().__init__(data, initial=dict(written), label_suffix="")
        self.rules, self.kind, self.id, self.written = rules, kind, id, written
        self.fields["name"] = forms.CharField(label=_("Name"), max_length=MAX_NAME)

    def _ask_cost(self, *first: tuple[str, str]) -> None:
        rules, kind, cost = self.rules, self.kind, self.written.get("cost")
        ids = kind.costs or dict.fromkeys(id for other in rules.kinds.values() for id in other.costs)
        choices = list(first)
        for curve in filter(None, (rules.curve(kind.id, id) for id in ids if kind.max != "1")):
            totals = ", ".join(number_text(rules.at(curve.total, n + 1)) for n in range(PRICES_SHOWN))
            choices.append((curve.id, f"{curve.name} ({totals}…)"))
        if isinstance(cost, str) and cost not in dict(choices):
            choices.append((cost, price_text(rules, rules.entries[self.id])))
        if not kind.everyone:
            choices.append((FLAT, _("A flat price, with no levels")))
        self.fields["cost"] = forms.ChoiceField(label=_("Cost"), choices=choices, required=not first)
        if not kind.everyone:
            self.fields["price"] = forms.IntegerField(
                label=_("Flat price in points"), min_value=0, max_value=MAX_NUMBER, required=False
            )
        if isinstance(cost, int):
            self.initial.update({"cost": FLAT, "price": cost})

    def _ask_offer(self, book: Entry | None = None) -> None:
        if self.id:
            self.fields["banned"] = _tick(_("Banned"), _("Nobody can buy it."))
        if not self.kind.everyone:
            self.fields["hidden"] = _tick(_("Hidden"), _("Only GMs and the characters that you choose know of it."))
        self.own_fields = list(self.fields)
        self.requirements = RequirementFields(self, self.rules, self.id, self.written, book)

    def main_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.own_fields]

    def clean_name(self) -> str:
        name = " ".join(self.cleaned_data["name"].split())
        if self.id and name == self.rules.entries[self.id].name:
            return name
        if any(folded(entry.name) == folded(name) for entry in self.rules.entries.values() if entry.id != self.id):
            raise forms.ValidationError(_("These rules already have an entry called “%(name)s”.") % {"name": name})
        return name

    def clean(self) -> None:
        typed = self.cleaned_data
        if typed.get("cost") == FLAT:
            if typed.get("price") is None and "price" not in self.errors:
                self.add_error("price", _("Say how many points it costs."))
            typed["cost"] = typed.get("price")
        elif typed.get("price") not in (None, self.initial.get("price")):
            self.add_error("price", _("Choose a flat price as the cost, or leave this blank."))
        self.requirements.check()

    def _written(self, **fields: Any) -> dict[str, Any]:
        """What was written before with what was typed put in, less whatever says nothing."""
        flags = {flag: self.cleaned_data.get(flag) for flag in ("banned", "hidden")}
        merged = {**self.written, "cost": self.cleaned_data["cost"], **flags, **self.requirements.written(), **fields}
        unsaid = {key for key in merged.keys() - self.written.keys() | flags.keys() if merged[key] is False}
        return {key: value for key, value in merged.items() if value not in (None, "", []) and key not in unsaid}


class BookEntryForm(EntryForm):
    def __init__(self, rules: Rules, book: Rules, id: str, share: Share, data: Any = None) -> None:
        self.book = book.entries[id]
        super().__init__(rules, rules.kinds[self.book.kind], id, share.change, data)
        self.initial["name"] = rules.entries[id].name
        self._ask_cost(("", _("As in the book: %(price)s") % {"price": price_text(book, self.book)}))
        self._ask_offer(self.book)

    def share(self) -> Share:
        typed = {field: self.cleaned_data[field] for field in ("name", "cost")}
        return Share(self._written(**{f: None if v == getattr(self.book, f) else v for f, v in typed.items()}))


class OwnEntryForm(EntryForm):
    """For a new entry of a kind or, given its id, one that the campaign has added. `points` are the book's advice."""

    def __init__(self, rules: Rules, kind: Kind, id: str, share: Share, points: dict[str, int], data: Any = None):
        super().__init__(rules, kind, id, share.own, data)
        self.was, self.points = share, {income["pool"]: income["add"] for income in share.incomes} or points
        self.fields["summary"] = forms.CharField(
            label=_("Summary"), max_length=2_000, required=False, widget=forms.Textarea({"rows": 2, "dir": "auto"})
        )
        self._ask_cost()
        peers = [entry for entry in rules.on_offer if entry.kind == kind.id]
        self.categories = sorted({entry.category for entry in peers} - {""}, key=fold)
        if kind.everyone:
            self.initial.setdefault("cost", peers[0].cost if peers else "")
            self._ask_of_a_stat()
        else:
            self._ask_of_an_ability()
        self._ask_offer()

    def _ask_of_a_stat(self) -> None:
        self.fields["from_nothing"] = _tick(_("Most people do not have it"), _("It starts at 0, and may stay there."))
        self.initial.update({"from_nothing": self.written.get("start") == 0, "points": bool(self.was.incomes)})
        if self.points:
            pools = joined(f"{points} {self.rules.pools[id].name}" for id, points in self.points.items())
            label = _("Give new characters %(pools)s points more") % {"pools": pools}
            self.fields["points"] = _tick(label, _("The book suggests extra points, so that everyone can afford it."))

    def _ask_of_an_ability(self) -> None:
        self.fields["category"] = forms.CharField(
            label=_("Category"), max_length=MAX_NAME, required=False, widget=forms.TextInput({"list": "categories"})
        )
        self.fields["subject"] = forms.CharField(
            label=_("Blank to fill in"),
            help_text=_(
                "Optional. Give a label for the blank, such as Language. Each thing that a player fills in "
                "is bought separately."
            ),
            max_length=MAX_NAME,
            required=False,
        )
        if isinstance(self.written.get("rating", ""), str):
            stats = [(e.id, e.name) for e in self.rules.entries.values() if self._may_rate(e)]
            self.fields["rating"] = forms.ChoiceField(
                label=_("Its rating adds its level to"), choices=[("", _("No rating")), *stats], required=False
            )

    def _may_rate(self, entry: Entry) -> bool:
        return entry.id == self.written.get("rating") or (entry in self.rules.everyone and fits_a_formula(entry.id))

    def share(self) -> Share:
        typed = self.cleaned_data
        fields: dict[str, Any] = {name: typed[name] for name in AS_TYPED if name in typed}
        if "from_nothing" in self.changed_data:
            fields |= FROM_NOTHING if typed["from_nothing"] else dict.fromkeys(FROM_NOTHING)
        points = self.points if typed.get("points", bool(self.was.incomes)) else {}
        incomes = [{"name": typed["name"], "pool": pool, "add": add} for pool, add in points.items()]
        own = self._written(id=self.id or new_id(self.rules, typed["name"]), kind=self.kind.id, **fields)
        return Share(self.was.change, own, incomes)


def _tick(label: str, help: str) -> forms.BooleanField:
    return forms.BooleanField(label=label, help_text=help, required=False)
