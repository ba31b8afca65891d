import argparse
import sys
from pathlib import Path

from django.db import DatabaseError

from builder.cli.database import connected, set_up_django
from builder.cli.terminal import say
from builder.server.outages import cause_of
from exchange.backup.create import take
from exchange.backup.manifest import Failed
from exchange.backup.which_database import require_the_sites_own, source


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="the file to write; one that is there is replaced")


def run(args: argparse.Namespace) -> int:
    set_up_django()
    try:
        with connected():
            require_the_sites_own()
            manifest = take(args.file)
    except (Failed, DatabaseError, OSError) as error:
        say(f"Cannot back up to {args.file}: {cause_of(error)}", sys.stderr)
        return 2
    say(f"Backed up {manifest.rows:,} rows from {source()} to {args.file}.")
    say("It holds every secret on the site, so keep it private.")
    return 0
