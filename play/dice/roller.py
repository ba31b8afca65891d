"""Addresses of the roller. A link with `data-roll` opens it over the page, if that includes play/dice/roller.html."""

from django.urls import reverse


def roll_url(character_id: str, of: str, on: str = "", target: int | None = None) -> str:
    """`of` is a line's pick id or a value's id. `on` names a rating; without it, a line's own value or best rating."""
    asked = {"of": of, "on": on, "target": target}
    query = {k: v for k, v in asked.items() if v not in ("", None)}
    return reverse("dice:roll", args=[character_id], query=query)
