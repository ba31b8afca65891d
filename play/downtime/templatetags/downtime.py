from django import template

from rules.engine.play_schemas.season import Downtime

register = template.Library()


@register.filter
def category_in(id: str, rules: Downtime) -> str:
    return rules.category_name(id)
