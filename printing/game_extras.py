"""What an installed game adds to its printed pages. A game whose pack has gone adds nothing."""

from rules.engine import Rules
from rules.engine.play_schemas.printing import Printing, Table
from rules.engine.ruleset.gear import Gear, gathered
from rules.engine.table.cheat_sheet import tables_in_words
from rules.engine.table.tables_in_use import Tabletop
from rules.games import fitted_to, games, play_under


def aids_of(rules: Rules) -> Printing:
    return play_under(rules).printing or Printing()


def gear_of(game: str) -> Gear:
    pack = games().get(game)
    return pack.gear if pack else gathered({})


def play_tables_of(rules: Rules) -> list[Table]:
    fitted = fitted_to(rules)
    return tables_in_words(Tabletop(fitted.play, fitted.gear, rules))
