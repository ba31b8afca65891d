import argparse
import json
import shutil
import textwrap
from typing import Any

from builder.cli.files import pack_named
from builder.cli.terminal import say
from rules.engine import Rules, described
from rules.engine.catalogue.price_lists import listed_cost, price_text
from rules.engine.ruleset.entries import Entry


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("ruleset", metavar="RULESET", help="a game's id")
    parser.add_argument("--modules", metavar="a,b", action="append", default=[], help="the modules to switch on")
    parser.add_argument("--json", action="store_true", help="print a JSON list")


def run(args: argparse.Namespace) -> int:
    rules = pack_named(args.ruleset).rules(",".join(args.modules).replace(",", " ").split())
    if args.json:
        print(json.dumps([listing(rules, entry) for entry in rules.on_offer]))
    else:
        _print_by_kind(rules)
    return 0


def listing(rules: Rules, entry: Entry) -> dict[str, Any]:
    return {
        "id": entry.id,
        "name": entry.name,
        "kind": entry.kind,
        "module": entry.module,
        "cost": listed_cost(rules, entry),
        "blank": bool(entry.subject),
        "summary": described(rules, entry.id).in_full,
    }


def _print_by_kind(rules: Rules) -> None:
    width = max(40, min(100, shutil.get_terminal_size().columns))
    say(f"{', '.join((rules.name, *rules.modules.values()))}: {len(rules.on_offer)} entries")
    for kind in rules.kinds.values():
        if entries := [entry for entry in rules.on_offer if entry.kind == kind.id]:
            say("")
            say(kind.plural)
        for entry in entries:
            blank = f" [{entry.subject.lower()}]" if entry.subject else ""
            say(f"  {entry.name}{blank} ({entry.id}): {price_text(rules, entry)}")
            for line in textwrap.wrap(entry.summary, width - 6):
                say(f"      {line}")
