from django import template

from play.downtime import actions
from play.downtime.models import Action
from rules.engine.play_files.season import Downtime

register = template.Library()


@register.filter
def category_in(id: str, rules: Downtime) -> str:
    return rules.category_name(id)


@register.filter
def action_mark(action: Action) -> str:
    return actions.mark(action.text, action.category)
