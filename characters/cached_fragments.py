"""Small templates that a page repeats many times, rendered once for each content.

Rendered afresh, the rows make `builder` take three or four times as long.
"""

from collections.abc import Callable, Hashable
from functools import partial

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from rules.engine.cache import cached


def fragment(template: str) -> Callable[..., SafeString]:
    """Renders it with the keywords given. They are also the key, so nobody gets markup that was made for another."""
    return partial(_rendered, get_language(), template)


@cached(size=2_000)
def _rendered(language: str, template: str, /, **context: Hashable) -> SafeString:
    # The template's indentation would be a third of a click's answer.
    lines = map(str.strip, render_to_string(template, context).split("\n"))
    return mark_safe("\n".join(filter(None, lines)))
