import argparse
import os
import sys
from pathlib import Path

import django
from django.core.management import CommandError
from django.db import DatabaseError

from builder.cli.database import migrated
from builder.cli.terminal import say
from builder.server.outages import cause_of
from rules.engine.packs.check import further_pack
from rules.engine.packs.tool_compatibility import fitted


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="FOLDER", type=Path, help="the folder that holds the game's pack.yaml")


def run(args: argparse.Namespace) -> int:
    pack = further_pack(Path(os.path.abspath(args.folder)))
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "builder.settings")
    django.setup()
    # Models cannot be imported sooner.
    from rules.games import games
    from rules.install import install

    try:
        with migrated():
            former = games().get(pack.id)
            outcome = install(pack)
    except (DatabaseError, CommandError) as error:
        say(f"Cannot write to the database: {cause_of(error)}", sys.stderr)
        return 2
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
