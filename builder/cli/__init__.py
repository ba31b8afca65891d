"""The `pointwright` command. Only the chosen subcommand is imported, so those that need no Django never load it."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.metadata import version

# Each is a module in builder.cli.commands with add_arguments(parser) and run(args) -> int.
COMMANDS = {
    "serve": "Run the site.",
    "check": "Price and validate character files.",
    "catalogue": "List the entries that a ruleset offers.",
    "print": "Print character files as one PDF.",
    "odds": "Give the exact chance of a rating against a target.",
    "plan": "Find the cheapest legal advances that reach a level.",
    "generate": "Make legal random characters.",
    "install": "Add a game's pack to the site, or upgrade it.",
    "backup": "Copy the whole site to a file, even while it runs.",
    "restore": "Put a backup in place, on SQLite or PostgreSQL.",
    "admin": "Make a user an administrator of the site, or take that back.",
    "token": "Print a new API token for a user.",
    "manage": "Run one of Django's own commands.",
}


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    args = _parser(chosen=words[0] if words else "").parse_args(words)
    try:
        status: int = args.run(args)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        _drop_output()  # The reader (`head`, say) has had enough.
        return 141
    except Exception as error:
        print(error if _is_bad_input(error) else _outage_in(error), file=sys.stderr)
        return 2
    return status


def _outage_in(error: Exception) -> str:
    """Anything but a full disk or a lost database is a fault in Pointwright, and keeps its traceback."""
    from builder.server.outages import cause_of, outage_behind  # Here, to keep SQLite out of every command's start.

    if not outage_behind(error):
        raise error
    try:
        sys.stdout.flush()
    except OSError:
        _drop_output()
    return f"Cannot go on: {cause_of(error)}"


def _drop_output() -> None:
    # Without this, Python tries once more as it exits, and complains.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _parser(chosen: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="pointwright", description="A character builder for point-buy games.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {version('pointwright')}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        # Every option after `manage` is Django's to read, --help included.
        prefix = "\0" if name == "manage" else "-"
        command = commands.add_parser(
            name, help=summary, description=summary, prefix_chars=prefix, add_help=name != "manage"
        )
        if name == chosen:
            module = import_module(f"builder.cli.commands.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser


def _is_bad_input(error: Exception) -> bool:
    # A module that was never imported cannot have raised, and importing it now would only slow the answer.
    kinds = {"rules.engine": "Unreadable", "django.core.exceptions": "ImproperlyConfigured"}
    return any(isinstance(error, getattr(sys.modules.get(module), name, ())) for module, name in kinds.items())
