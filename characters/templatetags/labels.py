from django import template

from characters.models.character import standing_label
from characters.review.rulings import price
from rules.engine.history.corrections import flags_on

register = template.Library()
register.filter(standing_label)
register.filter(price)
register.filter("flags", flags_on)


@register.filter
def spreadsheet_cell(text: str) -> str:
    """Players choose their own names, and a spreadsheet would run one that looks like a formula."""
    text = " ".join(text.split())
    return f"'{text}" if text.startswith(("=", "+", "-", "@", '"')) else text
