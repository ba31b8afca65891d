from django import template

from play.dice.tables import tabletop_of
from rules.engine import Pack, Rules
from rules.engine.cache import joint
from rules.games import pack_for

register = template.Library()


@register.simple_tag
def rollable_rows(rules: Rules) -> str | None:
    """The ids of the sheet's rows that can be rolled though they show no rating. None if the game has no dice."""
    return _rows(pack_for(rules), rules)


@joint()
def _rows(edition: Pack | None, rules: Rules) -> str | None:
    """Play files are not pinned, so the same rules have other rows under another edition of their pack."""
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
