"""What an installed game adds to its printed pages. A game whose pack has gone adds nothing."""

from rules.engine import Rules
from rules.engine.cribs import cribs
from rules.engine.gear import Gear, gathered
from rules.engine.play.printing import Printing, Table
from rules.engine.tabletop import Tabletop
from rules.shelf import games, play_in


def aids_of(game: str) -> Printing:
    return play_in(game).printing or Printing()


def gear_of(game: str) -> Gear:
    pack = games().get(game)
    return pack.gear if pack else gathered({})


def cribs_of(rules: Rules) -> list[Table]:
    pack = games().get(rules.id)
    return cribs(Tabletop(pack.play, pack.gear, rules)) if pack else []
