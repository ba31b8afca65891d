import argparse
import os
from importlib import import_module

from django.core.management import execute_from_command_line


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("words", nargs=argparse.REMAINDER)


def run(args: argparse.Namespace) -> int:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "builder.settings")
    # Django would hide a wrong environment variable behind a traceback, or behind "Unknown command".
    if not any(word.startswith("--settings") for word in args.words):
        import_module(os.environ["DJANGO_SETTINGS_MODULE"])
    execute_from_command_line(["pointwright manage", *args.words])
    return 0
