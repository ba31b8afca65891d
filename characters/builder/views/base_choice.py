"""Choosing the base of a line that takes its price and name from one."""

from collections import defaultdict

from django import forms
from django.utils.translation import gettext as _

from rules.engine import Sheet
from rules.engine.catalogue.price_lists import amount_text, price_in_points
from rules.engine.fields import MAX_NAME
from rules.engine.ruleset.entries import Entry


def base_field(sheet: Sheet, entry: Entry) -> forms.ChoiceField:
    assert entry.base
    rules, groups = sheet.rules, defaultdict(list)
    for id in rules.base_choices[entry.id]:
        base = rules.entries[id]
        # With no verb, since a handicap that gives points is a base that costs them.
        price = amount_text(rules, base) or price_in_points(rules, base)
        groups[rules.kinds[base.kind].plural].append((id, f"{base.name} ({price})"))
    advice = (
        _("The base sets the price.")
        if sheet.creation
        else _("The base sets the price, before the extra cost of a new line.")
    )
    return forms.ChoiceField(label=entry.base.label, choices=[("", _("Choose…")), *groups.items()], help_text=advice)


def subject_of(base: Entry, detail: str) -> str:
    """Lines are told apart by subject, so it has the base's name as well as what fills the base's own blank."""
    return f"{base.name} ({detail})" if detail else base.name


def detail_in(base: Entry, subject: str) -> str:
    opening = f"{base.name} ("
    if subject.startswith(opening) and subject.endswith(")"):
        return subject[len(opening) : -1]
    return "" if subject == base.name else subject


def room_for_detail(base: Entry) -> int:
    return MAX_NAME - len(f"{base.name} ()")
