"""What an installed game adds to its printed pages. A game whose pack has gone adds nothing."""

from rules.engine import Rules
from rules.engine.play_schemas.printing import Printing
from rules.engine.ruleset.gear import Gear, gathered
from rules.games import games, play_under


def aids_of(rules: Rules) -> Printing:
    return play_under(rules).printing or Printing()


def gear_of(game: str) -> Gear:
    pack = games().get(game)
    return pack.gear if pack else gathered({})
