from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.translation import gettext as _

from characters.models import Character
from play.dice.roller import tabletop_of
from rules.engine import Pack, Rules, Sheet
from rules.engine.cache import cached_per_ruleset
from rules.games import pack_in_request
from web.links import url


def roller(request: HttpRequest, character: Character) -> str:
    return render_to_string("play/dice/roller.html", {"character": character})


def roll_link(request: HttpRequest, character: Character, sheet: Sheet) -> str:
    if not tabletop_of(sheet.rules):
        return ""
    return format_html('<a href="{}" data-roll>{}</a>', url("dice:roll", character.id), _("Roll"))


def sheet_roller(request: HttpRequest, character: Character, sheet: Sheet) -> str:
    """It is told the ids of the rows that can be rolled though they show no rating."""
    if (rows := _rows(sheet.rules, pack_in_request(sheet.rules))) is None:
        return ""
    return render_to_string("play/dice/on_sheet.html", {"character": character, "rows": rows})


@cached_per_ruleset()  # It reads every entry. The pack is in the key because an installed one can be replaced.
def _rows(rules: Rules, _pack: Pack | None) -> str | None:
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
