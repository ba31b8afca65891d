"""What an installed game adds to its printed pages. A game whose pack has gone adds nothing."""

from rules.engine import Rules
from rules.engine.cribs import cribs
from rules.engine.gear import Gear, gathered
from rules.engine.play.printing import Printing, Table
from rules.engine.tabletop import Tabletop
from rules.shelf import fitted_to, games, play_under


def aids_of(rules: Rules) -> Printing:
    return play_under(rules).printing or Printing()


def gear_of(game: str) -> Gear:
    pack = games().get(game)
    return pack.gear if pack else gathered({})


def cribs_of(rules: Rules) -> list[Table]:
    fitted = fitted_to(rules)
    return cribs(Tabletop(fitted.play, fitted.gear, rules))
