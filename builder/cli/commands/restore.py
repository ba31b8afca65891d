import argparse
import sys
from pathlib import Path

from django.core.management import CommandError
from django.db import DatabaseError

from builder.cli.database import connected, lock_schema, set_up_django
from builder.cli.terminal import say
from builder.server.outages import cause_of
from exchange.backup.manifest import Failed
from exchange.backup.restore import Occupied, restore
from exchange.backup.which_database import source


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a file that `pointwright backup` wrote")
    parser.add_argument("--force", action="store_true", help="replace the site that is here, and all that it holds")
    parser.add_argument("--no-copy", action="store_true", help="do not back up the site that is replaced")


def run(args: argparse.Namespace) -> int:
    set_up_django()
    try:
        with connected():
            lock_schema()
            manifest, copy = restore(args.file, args.force, keep_a_copy=not args.no_copy)
    except (Failed, DatabaseError, CommandError, OSError) as error:
        place = "the database says: " if isinstance(error, DatabaseError) else ""
        say(f"Cannot restore {args.file}: {place}{cause_of(error)} Nothing was changed.", sys.stderr)
        return 1 if isinstance(error, Occupied) else 2
    when = f"{manifest.taken:%Y-%m-%d at %H:%M} UTC"
    say(f"Restored {manifest.rows:,} rows into {source()}: the site as it was on {when}.")
    if copy:
        say(f"The site that it replaced is in {copy}")
        say("Passwords, API tokens, links, administrators and deactivated or deleted accounts are as they were then.")
    return 0
