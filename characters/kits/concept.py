"""The Concept step: the concept's field, and the kits that fit it."""

from typing import Any

from django.http import HttpRequest

from characters.models import Character
from rules.engine import Sheet


def context(request: HttpRequest, character: Character, sheet: Sheet) -> dict[str, Any]:
    """Given to concept.html as `concept`."""
    return {}
