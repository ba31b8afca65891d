from django import template
from django.utils.translation import gettext as _

from rules.engine.character.wording import number_text
from rules.engine.formulas import Number

register = template.Library()


@register.filter
def price(points: Number) -> str:
    return _("gives %(points)s") % {"points": number_text(-points)} if points < 0 else number_text(points)
