"""The part of an entry's form that keeps, removes and adds requirements."""

from collections.abc import Iterator
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from rules.engine import Rules
from rules.engine.catalogue.rules_diff import requirement_text
from rules.engine.fields import listed
from rules.engine.ruleset.entries import Entry, Requirement
from rules.engine.ruleset.rules import MAX_LEVEL

FIELDS = ("needs", "at_most", "excludes")
NEW_ROWS = 2
Item = tuple[str, Any]  # One of FIELDS, and what the patch lists under it.


class RequirementFields:
    def __init__(self, form: forms.Form, rules: Rules, id: str, written: dict[str, Any], book: Entry | None) -> None:
        self.form, self.rules, self.id = form, rules, id
        self.added: list[Item] = []
        self.own = {self._text(f, item): (f, item) for f in FIELDS for item in listed(written.get(f, []))}
        # A requirement of the book is lifted by the id of the entry that it names.
        self.liftable: dict[str, list[str]] = {}
        for other, text in self._of_book(book) if book else ():
            self.liftable.setdefault(other, []).append(text)
        self.lifted = listed(written.get("lifts", []))
        choices = [(other, _("%(rule)s (the book)") % {"rule": _sentence(t)}) for other, t in self.liftable.items()]
        choices += [(text, _sentence([text])) for text in self.own]
        if choices:
            form.fields["kept"] = forms.MultipleChoiceField(
                label=_("Untick a requirement to remove it"),
                choices=choices,
                initial=[value for value, _label in choices if value not in self.lifted],
                required=False,
                widget=forms.CheckboxSelectMultiple,
            )
        self._ask_new()

    def _of_book(self, book: Entry) -> Iterator[tuple[str, str]]:
        for rule in book.rules:
            if rule.needs.trait and rule not in self.rules.kinds[book.kind].rules:
                yield rule.needs.trait, requirement_text(self.rules, "rules", rule)
        yield from ((other, requirement_text(self.rules, "excludes", other)) for other in book.excludes)

    def _ask_new(self) -> None:
        groups: dict[str, list[tuple[str, str]]] = {}
        for entry in self.rules.on_offer:
            if entry.id != self.id:
                groups.setdefault(self.rules.kinds[entry.kind].plural, []).append((entry.id, entry.name))
        hows = list(zip(FIELDS, (_("Needs"), _("Is capped by"), _("Excludes")), strict=True))
        others = [("", _("Nothing more")), *groups.items()]
        for row in range(NEW_ROWS):
            self.form.fields |= {
                f"how-{row}": forms.ChoiceField(label=_("This entry"), choices=hows, required=False),
                f"other-{row}": forms.ChoiceField(label=_("Entry"), choices=others, required=False),
                f"level-{row}": forms.IntegerField(
                    label=_("At level"), min_value=1, max_value=MAX_LEVEL, required=False
                ),
            }

    def rows(self) -> list[list[forms.BoundField]]:
        return [[self.form[f"{part}-{row}"] for part in ("how", "other", "level")] for row in range(NEW_ROWS)]

    def check(self) -> None:
        typed = self.form.cleaned_data
        for row in range(NEW_ROWS):
            how, id, level = typed.get(f"how-{row}") or "needs", typed.get(f"other-{row}"), typed.get(f"level-{row}")
            if fault := self._fault(how, self.rules.entries[id], level) if id else level and _("Choose an entry."):
                self.form.add_error(f"other-{row}", fault)
            elif id:
                self.added.append((how, {"trait": id, "level": level} if level and level > 1 else id))

    def _fault(self, how: str, other: Entry, level: int | None) -> str:
        return fault_of(self.rules, how, other, level, bool(self.form.cleaned_data.get("hidden")), self._items())

    def written(self) -> dict[str, list[Any]]:
        kept, items = self.form.cleaned_data.get("kept", ()), self._items()
        # What a module that is off would require stays lifted.
        lifts = [id for id in dict.fromkeys((*self.lifted, *self.liftable)) if id not in kept]
        return {"lifts": lifts, **{field: [item for f, item in items if f == field] for field in FIELDS}}

    def _items(self) -> list[Item]:
        kept = {text: item for text, item in self.own.items() if text in self.form.cleaned_data.get("kept", ())}
        return list((kept | {self._text(*item): item for item in self.added}).values())

    def _text(self, field: str, item: Any) -> str:
        return requirement_text(self.rules, field, Requirement.model_validate(item) if field == "needs" else item)


def fault_of(rules: Rules, how: str, other: Entry, level: int | None, hidden: bool, items: list[Item]) -> str:
    """Why an entry that has these `items`, and may be `hidden`, cannot be given this requirement; or nothing."""
    highest = 1 if isinstance(other.cost, int) else int(other.max) if other.max and other.max.isdecimal() else None
    words = {"name": other.name, "highest": highest}
    if level and how != "needs":
        return _("Only “Needs” takes a level. Leave the level blank.")
    if level and highest and level > highest and other.id not in rules.grants:
        return _("%(name)s stops at level %(highest)s.") % words
    if other.hidden and not hidden:
        return _("%(name)s is hidden, and this requirement would reveal it.") % words
    held = {f for f, item in items if (item if isinstance(item, str) else item.get("trait")) == other.id}
    if held and ("excludes" in held) != (how == "excludes"):
        return _("It cannot both need and exclude %(name)s.") % words
    return ""


def _sentence(texts: list[str]) -> str:
    text = "; ".join(texts)
    return text[0].upper() + text[1:]
