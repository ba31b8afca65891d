from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from accounts.act_once import new_id

register = template.Library()


@register.simple_tag(takes_context=True)
def operation(context: template.Context) -> SafeString:
    """The hidden fields of a form that changes something: the CSRF token and a fresh operation id."""
    return format_html(
        '<input type="hidden" name="csrfmiddlewaretoken" value="{}"><input type="hidden" name="op" value="{}">',
        context.get("csrf_token", ""),
        new_id(),
    )
