"""Characters out to files and in again."""

import json

from characters import sheets
from characters.review import approval
from characters.review.dossier import dossier_of
from exchange.character_files.exporter import as_bytes, export
from exchange.character_files.importer import bring
from rules.engine import evaluate, load_rules, read_character, report
from tests.support.table import fresh


def exported(character):
    return json.loads(as_bytes(export(fresh(character))))


def imported(table, file, **options):
    return fresh(bring(table.campaign, table.owner, table.owner, json.dumps(file).encode(), **options))


def checked(file):
    character = read_character(json.dumps(file).encode())
    rules = load_rules(character.ruleset, character.modules, character.settings, character.house_rules)
    return report(evaluate(rules, character))


def on_site(character):
    return report(sheets.sheet_in_play(fresh(character)))


def accepted(table, character):
    approval.approve(table.submit(fresh(character)), table.gm)
    return fresh(character)


def told(table, character):
    """What its reviewer reads."""
    return "\n".join(map(str, dossier_of(table.submit(fresh(character))).rulings))


def assert_survives(table, character):
    file = exported(character)
    assert checked(file) == on_site(character)
    copy = imported(table, file)
    assert exported(copy) == file
    return copy
