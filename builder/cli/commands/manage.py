import argparse
import os
from contextlib import nullcontext
from importlib import import_module

from django.core.management import execute_from_command_line

from builder.cli.database import copy_before_migrating


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("words", nargs=argparse.REMAINDER)


def run(args: argparse.Namespace) -> int:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "builder.settings")
    # Django would hide a wrong environment variable behind a traceback, or behind "Unknown command".
    if not any(word.startswith("--settings") for word in args.words):
        import_module(os.environ["DJANGO_SETTINGS_MODULE"])
    with copy_before_migrating() if args.words[:1] == ["migrate"] else nullcontext():
        execute_from_command_line(["pointwright manage", *args.words])
    return 0
