"""`{% url %}` with each route reversed once. Django's own tag reverses every link, which costs `sheet` an eighth."""

from functools import cache

from django import template
from django.urls import get_script_prefix, reverse

register = template.Library()
SAMPLE_ID = "abcdef"


@register.simple_tag
def url(route: str, *args: object) -> str:
    """As `reverse(route, args=args)`."""
    match args:
        case ():
            return _reversed(get_script_prefix(), route)
        case (str(id),) if id.isascii() and id.isalnum():
            before, _, after = _reversed(get_script_prefix(), route, SAMPLE_ID).rpartition(SAMPLE_ID)
            return before + id + after
    return reverse(route, args=args)


@cache
def _reversed(prefix: str, route: str, *args: str) -> str:
    return reverse(route, args=args)
