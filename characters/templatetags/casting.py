from django import template

from characters.cast import claim_links, newcomers
from characters.models import Character
from characters.models.character import standing_label
from rules.engine import Charge

register = template.Library()
register.filter(standing_label)


@register.simple_tag
def first_gifts(character: Character) -> list[Charge]:
    return [] if character.approved else newcomers.gifts_for(character)


@register.simple_tag
def claim_link(character: Character) -> str:
    return claim_links.link_to(character.claim_token)


@register.filter
def cell(text: str) -> str:
    """Players choose their own names, and a spreadsheet would run one that looks like a formula."""
    text = " ".join(text.split())
    return f"'{text}" if text.startswith(("=", "+", "-", "@", '"')) else text
