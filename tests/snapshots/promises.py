"""What users rely on, as it stands today. Each function has a JSON file of the same name beside it."""

import argparse
import json
import re
from importlib import import_module
from pathlib import Path

from django.core.management import get_commands, load_command_class
from django.urls import URLResolver, get_resolver

from builder.api.root import api
from builder.cli import COMMANDS
from rules import engine
from rules.engine.packs.load import pack_folders
from tests.snapshots.stored_fields import defaults


def url_paths(patterns=None, prefix="/"):
    """A parameter's name is no part of the address, so only its type is kept."""
    found = set()
    for each in get_resolver().url_patterns if patterns is None else patterns:
        path = prefix + re.sub(r"<(\w+):\w+>", r"<\1>", str(each.pattern))
        found |= set(url_paths(each.url_patterns, path)) if isinstance(each, URLResolver) else {path}
    return sorted(found)


def commands():
    """The usage line of each command, and of each of Pointwright's own under `manage`."""
    adders = {name: import_module(f"builder.cli.commands.{name}").add_arguments for name in COMMANDS}
    for name, app in get_commands().items():
        if not app.startswith(("django", "allauth")):
            command = load_command_class(app, name)
            adders[f"manage {name}"] = command.add_arguments
    usages = {}
    for name, add_arguments in sorted(adders.items()):
        parser = argparse.ArgumentParser(prog=f"pointwright {name}", add_help=False)
        add_arguments(parser)
        usages[name] = " ".join(parser.format_usage().split()[1:])
    return usages


def openapi():
    return json.loads(json.dumps(api.get_openapi_schema()))


def engine_names():
    assert all(hasattr(engine, name) for name in engine.__all__)
    return sorted(engine.__all__)


def stored_fields():
    return dict(sorted(defaults().items()))


def ruleset_hashes():
    """Each built-in game alone, and with each of its modules."""
    hashes = {}
    for pack in map(engine.load_pack, sorted(pack_folders())):
        hashes[pack.id] = pack.rules().hash
        hashes |= {f"{pack.id} + {name}": pack.rules(pack.with_required([name])).hash for name in sorted(pack.modules)}
    return hashes


PROMISES = [url_paths, commands, openapi, engine_names, stored_fields, ruleset_hashes]


def file_of(name):
    return Path(__file__).with_name(f"{name}.json")


def recorded(name):
    return json.loads(file_of(name).read_text(encoding="utf-8"))
