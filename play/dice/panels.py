from django.http import HttpRequest
from django.template.loader import render_to_string

from characters.models import Character
from play.dice.roller import tabletop_of
from rules.engine import Rules, Sheet


def roller(request: HttpRequest, character: Character) -> str:
    return render_to_string("play/dice/roller.html", {"character": character})


def roll_button(request: HttpRequest, character: Character, sheet: Sheet) -> str:
    """The roller too, told the ids of the rows that can be rolled though they show no rating."""
    if (rows := _rows(sheet.rules)) is None:
        return ""
    return render_to_string("play/dice/on_sheet.html", {"character": character, "rows": rows})


def _rows(rules: Rules) -> str | None:
    if not (top := tabletop_of(rules)):
        return None
    tables = top.tables
    entries = (
        entry.id
        for entry in rules.entries.values()
        if not entry.hidden
        and (entry.kind in tables.levels or any(value.group in tables.value_groups for value in entry.values))
    )
    return " ".join((*(id for id in tables.values if id in rules.values), *entries))
