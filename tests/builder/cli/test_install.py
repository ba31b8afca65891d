"""Somebody's own pack: in the data folder for the commands, and installed for the site."""

import json
import os
import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from builder.cli import main
from rules.engine import load_pack
from rules.engine.packs.check import further_pack, pack_files, prove
from rules.engine.packs.load import pack_folders
from tests.printing.reading import text
from tests.rules.games import SHELF
from tests.support.sizes import long


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("POINTWRIGHT_DATA", str(tmp_path / "data"))
    return shutil.copytree(SHELF / "skyfarers", tmp_path / "data" / "packs" / "skyfarers")


def python(*words):
    environment = {k: v for k, v in os.environ.items() if k not in ("DJANGO_SETTINGS_MODULE", "DATABASE_URL")}
    return subprocess.run([sys.executable, *map(str, words)], env=environment, capture_output=True, text=True)


def refusal(capsys, folder):
    assert main(["install", str(folder)]) == 2
    out, error = capsys.readouterr()
    assert (out, error.count("\n")) == ("", 1)
    return error


@pytest.mark.parametrize("game", [long(id) if id == "rtlb" else id for id in pack_folders(SHELF)])
def test_our_own_packs_pass_what_others_must(game):
    pack = load_pack(game, SHELF)
    prove(pack)
    assert "pack.yaml" in pack_files(pack.folder)


def test_the_commands_read_a_pack_from_the_data_folder(folder, tmp_path, capsys):
    assert main(["check", "--json", str(SHELF / "kit.json")]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["left"], report["values"]) == ({"body": 2, "craft": 13, "fame": 0}, {"grit": 5})
    assert main(["catalogue", "skyfarers", "--modules", "storms"]) == 0
    assert "Storm Sense" in capsys.readouterr().out
    assert main(["print", str(SHELF / "kit.json"), "-o", str(tmp_path / "kit.pdf")]) == 0
    assert "Sabre" in text((tmp_path / "kit.pdf").read_bytes())
    assert [path.name for path in (tmp_path / "data").iterdir()] == ["packs"]


def test_play_files_go_with_a_pack_and_a_faulty_one_is_refused(folder, capsys):
    (folder / "play").mkdir()
    (folder / "play" / "checkout.yaml").write_text("most_xp: plenty")
    assert "play/checkout.yaml" in pack_files(folder)
    assert "skyfarers/play/checkout.yaml: most_xp" in refusal(capsys, folder)


def test_reading_a_further_pack_does_not_load_django(folder):
    script = "import sys, builder.cli as c; sys.exit(c.main(['catalogue', 'skyfarers']) or 'django' in sys.modules)"
    assert python("-c", script).returncode == 0


def test_looking_for_packs_makes_no_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("POINTWRIGHT_DATA", str(tmp_path / "data"))
    assert main(["catalogue", "skyfarers"]) == 2
    assert not (tmp_path / "data").exists()


@pytest.mark.long
def test_one_command_installs_and_upgrades_and_a_faulty_upgrade_changes_nothing(folder, tmp_path):
    def install():
        done = python("-m", "builder", "install", folder)
        with closing(sqlite3.connect(tmp_path / "data" / "pointwright.sqlite3")) as database:
            return done.returncode, done.stdout, database.execute("SELECT * FROM rules_installedpack").fetchall()

    assert install()[1].startswith("Installed Skyfarers")
    (folder / "fog.yaml").write_text("name: Fog")
    _, said, rows = install()
    assert said.startswith("Upgraded Skyfarers")
    (folder / "fog.yaml").write_text("nmae: Fog")
    assert install() == (2, "", rows)


def gear(fields, module="core"):
    return f"groups: [{{name: Hold, module: {module}, items: [{{{fields}}}]}}]"


def crew(trait, level):
    return f"templates: [{{name: Cook, role: concept, picks: [{{trait: {trait}, level: {level}}}]}}]"


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("fog.yaml", "name: Fog\nentries: [{name: Oars, kind: trade, cost: fien}]", ["Oars", "'fine'"]),
        ("fog.yaml", "name: Fog\nvalues: [{name: Haze, formula: wit}]", ["Haze", "'wits'"]),
        ("fog.yaml", "name: Fog\nvalues: [{name: Haze, formula: value.haze}]", ["haze → haze"]),
        ("fog.yaml", "name: Fog\ntraits: {sabre: {needs: wit}}", ["Sabre", "'wits'"]),
        ("fog.yaml", "name: Fog\nbonuses: {to: grid, add: 1}", ["bonuses", "'grit'"]),
        ("fog.yaml", "name: Fog\nrequires: storm", ["requires", "'storms'"]),
        ("fog.yaml", "summary: Thick.", ["name: is required"]),
        ("core.yaml", "entries: [{name: Oars, kind: trad, cost: 1}]", ["Oars", "'trade'"]),
        ("fog.yaml", "", ["is empty"]),
        ("fog.yaml", "```yaml\nname: Fog\n```", ["line 1", "backticks"]),
        ("fog.yaml", "name: Fog\nentries:\n\t- {}", ["line 3", "not tabs"]),
        ("fog.yaml", "name:\xa0Fog\nsummary: Thick.", ["line 2", "no-break space"]),
        ("fog.yaml", "name: Fog\nentries: [{name: Oars, kind: trade, cost: '5'}]", ["Oars", "without quotes"]),
        ("fog.yml", "name: Fog", ["must end in .yaml"]),
        ("Thick Fog.yaml", "name: Fog", ["lower-case"]),
        ("house.yaml", "name: House", ["not 'house'"]),
        ("gear/x.yaml", gear("name: Rope, price: cheap"), ["(Rope).price", "whole number"]),
        ("gear/x.yaml", gear("name: Rope, module: storms"), ["Rope: module", "group"]),
        ("gear/x.yaml", gear("name: Сабля"), ["Сабля", "needs an `id`"]),
        ("gear/x.yaml", gear("name: Cutlass"), ["Cutlass", "declared twice"]),
        ("gear/x.yaml", gear("name: Rope", module="storm"), ["Hold", "'storms'"]),
        ("gear/x.yaml", "money: crowns\n" + gear("name: Rope"), ["money", "{}"]),
        ("ready-made/x.yaml", crew("sabr", 1), ["Cook", "'sabre'"]),
        ("ready-made/x.yaml", crew("sabre", 9), ["Cook", "must be legal"]),
    ],
)
def test_a_fault_anywhere_is_refused_with_file_entry_and_cause(folder, capsys, name, content, words):
    (folder / name).write_bytes(content.encode())
    error = refusal(capsys, folder)
    assert [word for word in (f"{name}: ", *words) if word not in error] == [], error
    assert main(["catalogue", "skyfarers"]) == 2
    assert capsys.readouterr().err == error


def edit(folder, old, new):
    (folder / "pack.yaml").write_text((folder / "pack.yaml").read_text().replace(old, new))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("cost: fine, rating: brawn", "cost: fien, rating: brawn", "pack.yaml: Sabre: unknown cost 'fien'"),
        ("+ wits", "+ wit", "pack.yaml: values: Grit: unknown entry 'wit'"),
        ("id: skyfarers", "id: rtlb", "pack.yaml: id: 'rtlb' is a built-in game"),
        ("id: skyfarers", "id: " + "s" * 101, "pack.yaml: id: should have at most 100"),
    ],
)
def test_a_fault_in_the_main_file_names_it(folder, capsys, old, new, message):
    edit(folder, old, new)
    assert message in refusal(capsys, folder)


def test_the_data_folder_cannot_replace_a_built_in_game(folder, capsys):
    folder.rename(folder.with_name("rtlb"))
    assert main(["catalogue", "rtlb"]) == 2
    assert "its folder must have that name" in capsys.readouterr().err


def test_a_folder_that_is_no_pack_is_refused(tmp_path, capsys):
    assert "not a folder with a pack.yaml" in refusal(capsys, tmp_path / "nowhere")


def test_files_that_a_mac_leaves_behind_are_passed_over(folder):
    (folder / "._pack.yaml").write_bytes(b"\0\5\26\7")
    assert list(further_pack(folder).modules) == ["storms", "tempests"]


@pytest.mark.parametrize("name", ["\xc9p\xe9e", "E\u0301pe\u0301e"])
def test_an_accented_name_has_one_id_however_it_was_typed(folder, name):
    (folder / "gear" / "x.yaml").write_bytes(gear(f"name: {name}").encode())
    assert further_pack(folder).gear.items["epee"].name == name


def test_the_tutorial_gives_what_it_says(folder, capsys):
    shutil.rmtree(folder)
    folder.mkdir()
    blocks = re.findall("```yaml\n(.*?)```", (SHELF.parent / "writing-a-pack.md").read_text(), re.DOTALL)
    for name, block in zip(("pack.yaml", "storms.yaml"), blocks, strict=True):
        (folder / name).write_text(block)
    assert main(["check", "--json", str(SHELF / "kit.json")]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["left"], report["values"]) == ({"body": 2, "craft": 13, "fame": 0}, {"grit": 5})
