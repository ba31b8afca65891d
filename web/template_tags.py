from django import template
from django.conf import settings
from django.template.base import Parser, TextNode, Token

register = template.Library()


@register.tag
def root(parser: Parser, token: Token) -> TextNode:
    """`{% root %}characters/…` for where `{% url %}` is too slow. It is "/" or the sub-path, and costs nothing."""
    return TextNode(f"{settings.FORCE_SCRIPT_NAME or ''}/")
