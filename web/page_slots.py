"""A slot is a named place on a page that other features fill, so that the page need not know of them.

    {% slot "sheet.foot" character=character sheet=sheet %}

calls each function that `settings.SLOTS` lists under that name, with the request and those objects. A function returns
the HTML of its panel, or "" if it has nothing for this viewer.
"""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from django import template
from django.conf import settings
from django.http import HttpRequest
from django.utils.html import conditional_escape, format_html
from django.utils.module_loading import import_string
from django.utils.safestring import SafeString

from web.links import url

register = template.Library()
S = TypeVar("S", bound=Hashable)
T = TypeVar("T")


@register.simple_tag(takes_context=True)
def slot(context: template.RequestContext, name: str, **objects: object) -> SafeString:
    slots = import_string(settings.SLOTS)
    if name not in slots:
        raise template.TemplateSyntaxError(f"{settings.SLOTS} has no slot called {name!r}.")
    return SafeString("".join(conditional_escape(fill(context.request, **objects)) for fill in slots[name]))


def tab_link(label: str, route: str, id: str, current: bool) -> SafeString:
    mark = SafeString(' aria-current="page"' if current else "")
    return format_html('<a href="{}"{}>{}</a>', url(route, id), mark, label)


def once_per_request(request: HttpRequest, query: Callable[[S], T], subject: S) -> T:
    """For an answer that several slots of one page need, such as the slot in each row of a list."""
    answers: dict[Any, T] = vars(request).setdefault("slot_answers", {})
    if (query, subject) not in answers:
        answers[query, subject] = query(subject)
    return answers[query, subject]
