from django import template
from django.utils.translation import gettext as _

from campaigns.models import Campaign
from characters.models import Character, Review
from rules.engine.character.wording import number_text
from rules.engine.formulas import Number

register = template.Library()


@register.simple_tag
def review_count(campaign: Campaign) -> int:
    """A tag, so that the pages of `campaigns` can show it without importing this app."""
    return Character.objects.filter(campaign=campaign, review=Review.WAITING).count()


@register.filter
def price(points: Number) -> str:
    return _("gives %(points)s") % {"points": number_text(-points)} if points < 0 else number_text(points)
