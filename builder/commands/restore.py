import argparse
import os
import sys
from pathlib import Path

import django
from django.core.management import CommandError
from django.db import DatabaseError

from builder.commands.serve import connected, take_turns
from builder.commands.terminal import say
from builder.outages import cause_of
from exchange.backup.manifest import Failed
from exchange.backup.restoring import Occupied, restore


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a file that `pointwright backup` wrote")
    parser.add_argument("--force", action="store_true", help="replace the site that is here, and all that it holds")


def run(args: argparse.Namespace) -> int:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "builder.settings")
    django.setup()
    try:
        with connected():
            take_turns()
            manifest = restore(args.file, args.force)
    except (Failed, DatabaseError, CommandError, OSError) as error:
        place = "the database says: " if isinstance(error, DatabaseError) else ""
        say(f"Cannot restore {args.file}: {place}{cause_of(error)} Nothing was changed.", sys.stderr)
        return 1 if isinstance(error, Occupied) else 2
    say(f"Restored {manifest.rows:,} rows: the site as it was on {manifest.taken:%Y-%m-%d at %H:%M} UTC.")
    return 0
