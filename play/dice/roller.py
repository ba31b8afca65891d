"""Whether a game has a roller, and its address. A link with `data-roll` opens it over a page that has roller.html."""

from django.urls import reverse

from rules.engine import Rules
from rules.engine.table.tables_in_use import Tabletop
from rules.games import fitted_to


def roll_url(character_id: str, of: str, on: str = "", target: int | None = None) -> str:
    """`of` is a line's pick id or a value's id. `on` names a rating; without it, a line's own value or best rating."""
    asked = {"of": of, "on": on, "target": target}
    query = {k: v for k, v in asked.items() if v not in ("", None)}
    return reverse("dice:roll", args=[character_id], query=query)


def tabletop_of(rules: Rules) -> Tabletop | None:
    """None for a game that says nothing of dice, or whose wounds could not be counted against a roll."""
    fitted = fitted_to(rules)
    return Tabletop(fitted.play, fitted.gear, rules) if fitted.play.dice and not fitted.lost("live") else None
