import argparse

from builder.cli.files import pack_named
from builder.cli.terminal import say
from rules.engine import Unreadable
from rules.engine.fields import MAX_NUMBER
from rules.engine.play_schemas.dice import Contest
from rules.engine.table.odds import percent, system_named

MAX_REROLLS = 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("ruleset", metavar="RULESET", help="a game's id")
    parser.add_argument("rating", metavar="RATING", help="the rating or combined value, with any modifiers")
    parser.add_argument("target", metavar="TARGET", help="the number that it is up against")
    parser.add_argument("--die", metavar="N", help="the sides on each die of a challenge")
    way = parser.add_mutually_exclusive_group()
    way.add_argument("--system", metavar="ID", default="", help="one of the game's rolling systems")
    way.add_argument(
        "--consistent", dest="system", action="store_const", const="consistent", help="short for --system consistent"
    )
    parser.add_argument("--rerolls", metavar="N", default="0", help="how many times a failure may be tried again")
    parser.add_argument("--botch-stands", action="store_true", help="allow no reroll after a botch")


def run(args: argparse.Namespace) -> int:
    pack = pack_named(args.ruleset)
    if not (dice := pack.play.dice):
        raise Unreadable("has no play/dice.yaml, so its odds are not known", pack.id)
    rating, target = _whole(args.rating, "RATING"), _whole(args.target, "TARGET")
    rerolls = _whole(args.rerolls, "--rerolls", 0, MAX_REROLLS)
    if rerolls and not dice.rerolls:
        raise Unreadable(f"{pack.name} has no rerolls", "--rerolls")
    system = system_named(dice, pack.rules(), args.system)
    if args.die is not None:
        way = next(way for way in dice.systems if way.id == system.id)
        if not isinstance(way, Contest):
            raise Unreadable(f"{system.name} in {pack.name} has no choice of die", "--die")
        system = system_named(dice, pack.rules(settings={way.sides: _whole(args.die, "--die")}), way.id)
    odds = system.odds(rating, target, rerolls, args.botch_stands)
    extremes = f"; critical {odds.critical}, botch {odds.botch}" if odds.critical else ""
    say(f"{odds.success} ({percent(odds.success)}) {system.name}, {rating} against {target}{extremes}")
    return 0


def _whole(text: str, place: str, low: int = -MAX_NUMBER, high: int = MAX_NUMBER) -> int:
    try:
        if low <= (number := int(text)) <= high:
            return number
    except ValueError:
        pass
    raise Unreadable(f"must be a whole number from {low:,} to {high:,}, not {text[:40]!r}", place)
