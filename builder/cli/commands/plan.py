import argparse
import json
import sys
from collections.abc import Iterator

from builder.cli.files import pack_named, sheet_in
from builder.cli.terminal import say
from rules.engine import Pick, Rules, Unreadable, propose
from rules.engine.character.wording import points_text
from rules.engine.character_file.names import id_for
from rules.engine.editing.planner import Plan, Unreachable, episodes_for, plan
from rules.engine.errors import unknown
from rules.engine.fields import MAX_NUMBER
from rules.engine.parsing import validate
from web.numbers import whole_in


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a character file")
    parser.add_argument("trait", metavar="TRAIT", help="an entry's id or name; `language:Urdu` names one line")
    parser.add_argument(
        "level", metavar="LEVEL", help="counting free levels; for a handicap, the level to come down to"
    )
    parser.add_argument("--json", action="store_true", help="print the cost, and steps for the file's history")


def run(args: argparse.Namespace) -> int:
    character, sheet = sheet_in(args.file)
    try:
        goal = _goal(sheet.rules, args.trait, args.level)
    except Unreadable as error:
        raise error.within(args.file) from None
    try:
        if sheet.errors:
            raise Unreachable(f"{sheet.name} is not legal, and no advance can fix that. {sheet.errors[0].message}")
        found = plan(propose(sheet.rules, sheet.state, name=sheet.name), goal)
    except Unreachable as reason:
        say(f"{args.file}: {sheet.rules.entries[goal.trait].name} {goal.level} is out of reach. {reason}", sys.stderr)
        if args.json:
            print(json.dumps({"cost": None, "steps": [], "reason": str(reason)}))
        return 1
    if args.json:
        print(json.dumps({"cost": found.cost, "steps": found.steps, "price": found.price, "to_earn": found.award}))
        return 0
    for text in _in_words(found, f"{sheet.rules.entries[goal.trait].name} {goal.level}"):
        say(text)
    if found.award and (awards := sheet.rules.game.awards):
        rule = pack_named(character.ruleset).play.checkout
        most = rule.most_xp if rule else None
        pace = f" (episodes at {most} each: {episodes_for(found.award, most)})" if most else ""
        say(f"{awards.name} still to earn: {found.award}{pace}")
    elif found.stages:
        say("The character has enough points already.")
    return 0


def _goal(rules: Rules, name: str, level: str) -> Pick:
    trait, subject = id_for(name, rules.entries), ""
    if trait not in rules.entries:
        name, _, subject = name.partition(":")
        trait = id_for(name.strip(), rules.entries)
    if trait not in rules.entries:
        raise unknown("trait", trait, rules.entries, "TRAIT")
    if (number := whole_in(level, most=MAX_NUMBER)) is None:
        raise Unreadable(f"should be a whole number from 0 to {MAX_NUMBER:,}", "LEVEL")
    entry, subject = rules.entries[trait], subject.strip()
    if subject and not entry.subject:
        base = id_for(subject, rules.entries)
        if base not in rules.base_choices.get(trait, ()):
            raise Unreadable(f"{entry.name} has no subject or base such as {subject[:200]!r}", "TRAIT")
        return Pick(trait=trait, level=number, based_on=base)
    return validate(Pick, {"trait": trait, "level": number, "subject": subject})


def _in_words(found: Plan, title: str) -> Iterator[str]:
    yield f"{title}: {points_text(found.price) if found.stages else 'reached already'}"
    for number, stage in enumerate(found.stages, 1):
        if len(found.stages) > 1:
            yield f"  Advance {number}"
        for each in stage:
            levels = f" {each.before} to {each.pick.level}" if each.levelled or each.before else ""
            yield f"  {each.points:>4}  {each.label}{levels}{each.because and f'  ({each.because})'}"
    yield from (f"  warning: {warning}" for warning in found.warnings)
