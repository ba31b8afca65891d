"""A GM's comments, at the place that each is about."""

from typing import Any

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from characters.models import Character
from characters.review import comments

register = template.Library()


@register.inclusion_tag("characters/review/comment_box.html", takes_context=True)
def comment_box(context: template.Context, place: str) -> dict[str, Any]:
    """On a revision's page."""
    return {"box": context["boxes"].get(place), "can_decide": context["can_decide"]}


@register.simple_tag
def gm_comment(character: Character, place: str) -> SafeString:
    """In the builder. A form's field for an answer, `answer-ID`, is as good as its place."""
    place = place.replace("answer-", "answer/", 1) if place.startswith("answer-") else place
    found = [each for each in comments.open_on(character) if each.place == place]
    return render_to_string("characters/review/comments.html#here", {"comments": found}) if found else SafeString()
