import json
from functools import cache
from pathlib import Path

import jsonschema_rs
import pytest

from exchange.character_files.exporter import export
from exchange.schemas import MODELS, schema_of
from rules.engine.packs.load import pack_folders
from rules.engine.parsing import parse_yaml
from tests.support.table import fresh

ROOT = Path(__file__).parents[2]


@cache
def validator(name):
    return jsonschema_rs.validator_for(schema_of(name))


def faults(name, document):
    document = json.loads(json.dumps(document))  # As an editor sees YAML, whose keys may be numbers.
    return [f"{error.instance_path}: {error.message[:200]}" for error in validator(name).iter_errors(document)]


def schema_for(path):
    if path.parent == Path():
        return "pack" if path.stem == "pack" else "module"
    return f"play-{path.stem}" if path.parent.name == "play" else path.parent.name


@pytest.mark.parametrize("folder", pack_folders(ROOT / "docs/examples").values(), ids=lambda folder: folder.name)
def test_every_file_of_a_shipped_pack_fits_its_schema(folder):
    for path in folder.rglob("*.yaml"):
        assert faults(schema_for(path.relative_to(folder)), parse_yaml(path.read_bytes())) == [], path


def test_the_example_characters_fit():
    paths = [*ROOT.glob("docs/examples/*.json"), *ROOT.glob("characters/demo/*/*.json")]
    assert paths
    for path in paths:
        assert faults("character", json.loads(path.read_bytes())) == [], path


def test_an_exported_character_fits(table):
    assert faults("character", export(fresh(table.approved(xp=5)))) == []


@pytest.mark.parametrize("pick", [{"level": 2}, {"trait": "iq", "level": "two"}, {"trait": "iq", "levle": 2}])
def test_a_faulty_pick_does_not_fit(pick):
    file = {"format": 1, "ruleset": "rtlb", "name": "Joan"}
    assert not faults("character", {**file, "picks": [{"trait": "iq", "level": 2, "subject": None}]})
    assert faults("character", {**file, "picks": [pick]})


def test_a_faulty_entry_does_not_fit():
    assert faults("module", {"entries": [{"name": "Juggling", "kind": "skill"}]})
    assert faults("module", {"entries": [{"name": "Juggling", "kind": "skill", "cost": 1, "needs": {"trat": "iq"}}]})


def test_anyone_can_fetch_each_schema(client_of):
    visitor = client_of(None)
    for name in MODELS:
        assert jsonschema_rs.meta.is_valid(visitor.get(f"/schemas/{name}.json").json())
    assert visitor.get("/schemas/other.json").status_code == 404
