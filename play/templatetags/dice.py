from functools import lru_cache

from django import template

from play.dice.tabletops import tabletop_of
from rules.engine import Rules

register = template.Library()


@register.simple_tag
@lru_cache(maxsize=64)
def rollable_rows(rules: Rules) -> str | None:
    """The ids of the sheet's rows that can be rolled though they show no rating. None if the game has no dice."""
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
