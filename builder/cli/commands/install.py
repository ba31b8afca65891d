import argparse
import os
import sys
from pathlib import Path

from builder.cli.database import open_to_write
from builder.cli.terminal import say
from rules.engine.packs.check import further_pack
from rules.engine.packs.tool_compatibility import fitted


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="FOLDER", type=Path, help="the folder that holds the game's pack.yaml")


def run(args: argparse.Namespace) -> int:
    pack = further_pack(Path(os.path.abspath(args.folder)))
    with open_to_write():
        from rules.games import games  # Models cannot be imported sooner.
        from rules.install import install

        former = games().get(pack.id)
        outcome = install(pack)
    if outcome.new:
        say(f"Installed {pack.name} ({pack.id}). GMs can now choose it for a campaign.")
    elif outcome.changed:
        say(f"Upgraded {pack.name} ({pack.id}). New wording is on every sheet; new rules wait for each GM to confirm.")
    else:
        say(f"{pack.name} ({pack.id}) is already installed, and has not changed.")
    if former and (lost := sorted(id for sort, id in former.names - pack.names if sort == "entry")):
        say(f"These entries are gone: {', '.join(lost)}. To rename one instead, give it its old `id`.")
    for file, name in fitted(pack, pack.rules(pack.modules)).lacks.items():
        say(f"play/{file}.yaml names {name}, which the game lacks, so what depends on that is left out.", sys.stderr)
    return 0
