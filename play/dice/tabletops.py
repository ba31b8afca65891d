from rules.engine import Rules
from rules.engine.tabletop import Tabletop
from rules.shelf import games


def tabletop_of(rules: Rules) -> Tabletop | None:
    """None for a game that says nothing of dice."""
    pack = games().get(rules.id)
    return Tabletop(pack.play, pack.gear, rules) if pack and pack.play.dice else None
