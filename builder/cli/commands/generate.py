import argparse
import json
import secrets
import sys
from collections.abc import Callable

from builder.cli.files import pack_named
from builder.cli.terminal import say
from rules.engine import Character, Unreadable
from rules.engine.fields import MAX_NUMBER
from rules.engine.generator.generate import MAX_XP, Impossible, generate


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("ruleset", metavar="RULESET", help="a game's id")
    parser.add_argument("--modules", metavar="a,b", action="append", default=[], help="the modules to switch on")
    parser.add_argument("--count", metavar="N", type=_up_to(MAX_NUMBER), default=1, help="how many (default: 1)")
    parser.add_argument("--seed", metavar="N", type=int, help="the same seed gives the same characters")
    parser.add_argument("--concept", metavar="ID", default="", help="one of the game's concepts (default: a mix)")
    parser.add_argument("--xp", metavar="N", type=_up_to(MAX_XP), default=0, help="experience to award and spend")


def _up_to(most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not 0 <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"must be from 0 to {most:,}")
        return int(text)

    return number


def run(args: argparse.Namespace) -> int:
    pack = pack_named(args.ruleset)
    rules = pack.rules(",".join(args.modules).replace(",", " ").split())
    if not pack.play.generator:
        raise Unreadable("has no play/generator.yaml, so it has no random characters", pack.id)
    if args.xp and not rules.game.awards:
        raise Unreadable("has no `awards`, so it has no experience to give", pack.id)
    seed = secrets.randbits(64) if args.seed is None else args.seed
    try:
        for each in generate(pack.play.generator, rules, seed, args.count, args.concept.lower(), args.xp):
            character = Character(
                format=1,
                ruleset=pack.id,
                modules=tuple(rules.modules),
                name=each.name,
                description=each.concept.name,
                picks=each.picks,
                history=each.history,
            )
            print(json.dumps(character.model_dump(mode="json", exclude_defaults=True)))
    except Impossible as refusal:
        say(str(refusal), sys.stderr)
        return 1
    return 0
