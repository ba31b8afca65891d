"""The box beside each part of a revision: a field while a GM can decide, and afterwards what they wrote."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from django.http import HttpRequest

from characters.models import Decision, Revision
from characters.review import comments

FIELD = "on:"


class Box(NamedTuple):
    id: str
    name: str
    label: str
    text: str
    error: str


def typed_in(request: HttpRequest) -> dict[str, str]:
    fields = ((name, str(text)) for name, text in request.POST.items() if name.startswith(FIELD))
    return comments.written({name.removeprefix(FIELD): text for name, text in fields})


def context(request: HttpRequest, revision: Revision, places: Mapping[str, str]) -> dict[str, Any]:
    """`unsent` is what was typed and has no field to go back into."""
    typed, waiting = typed_in(request), revision.decision == Decision.WAITING
    made = [] if waiting else list(revision.comments.all())
    texts = typed if waiting else {each.place: each.text for each in made}
    boxes = {
        place: Box(f"on-{number}", FIELD + place, label, texts.get(place, ""), comments.fault_in(texts.get(place, "")))
        for number, (place, label) in enumerate(places.items(), 1)
    }
    lost = (f"{places.get(place, place)}: {text}" for place, text in typed.items() if not waiting or place not in boxes)
    return {
        "boxes": boxes,
        "faulty": [box for box in boxes.values() if box.error],
        "comments": made,
        "unsent": "\n\n".join(lost),
    }
