from rules.engine import Rules
from rules.engine.table.tables_in_use import Tabletop
from rules.games import fitted_to


def tabletop_of(rules: Rules) -> Tabletop | None:
    """None for a game that says nothing of dice, or whose wounds could not be counted against a roll."""
    fitted = fitted_to(rules)
    return Tabletop(fitted.play, fitted.gear, rules) if fitted.play.dice and not fitted.lost("live") else None
