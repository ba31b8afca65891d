import json
import os
import subprocess
import sys

import pytest

from builder.cli import main
from exchange.character_files import exporter, importer
from rules.engine.packs.check import further_pack
from rules.install import install
from tests.printing.reading import page_size, pages, text
from tests.rules.builders import JOAN, file, pick
from tests.rules.games import SHELF


@pytest.fixture
def saved(tmp_path):
    def save(*picks, name="Joan"):
        path = tmp_path / f"{name}.json"
        path.write_text(json.dumps(file(*picks, name=name)))
        return str(path)

    return save


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out.pdf"


def test_several_files_make_one_pdf_in_the_order_given(saved, out, capsys):
    assert main(["print", saved(*JOAN), saved(name="Ada"), "-o", str(out), "--layout=summary", "--paper=letter"]) == 0
    joan, ada = pages(out.read_bytes())
    assert "Joan" in joan
    assert "Ada" in ada
    assert page_size(out.read_bytes()) == (612, 792)
    assert capsys.readouterr().err == ""


def test_printing_needs_no_django_and_makes_no_database(saved, out, tmp_path):
    script = "import sys; from builder.cli import main; sys.exit(main() or 'django' in sys.modules)"
    environment = {**os.environ, "POINTWRIGHT_DATA": str(tmp_path / "site")}
    subprocess.run([sys.executable, "-c", script, "print", saved(*JOAN), "-o", out], env=environment, check=True)
    assert "Microbiology" in text(out.read_bytes())
    assert not (tmp_path / "site").exists()


def test_an_export_prints_without_its_games_pack(user, tmp_path, out):
    install(further_pack(SHELF / "skyfarers"))
    kit = importer.bring_alone(user, (SHELF / "kit.json").read_bytes())
    (tmp_path / "kit.json").write_bytes(exporter.as_bytes(exporter.export(kit)))
    assert main(["print", str(tmp_path / "kit.json"), "-o", str(out)]) == 0
    assert "Sabre" in text(out.read_bytes())


def test_an_illegal_character_prints_with_a_note(saved, out, capsys):
    assert main(["print", saved(pick("iq", 6), pick("str", 6)), "-o", str(out)]) == 0
    assert "BREAKS THE RULES" in text(out.read_bytes())
    assert "Joan.json: printed, but not legal" in capsys.readouterr().err


def test_an_unreadable_file_is_named_and_nothing_is_written(saved, out, capsys):
    assert main(["print", saved(), saved(pick("surgey"), name="Ada"), "-o", str(out)]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "Ada.json" in line
    assert "did you mean 'surgery'" in line
    assert not out.exists()


def test_an_output_that_cannot_be_written_gets_one_line(saved, tmp_path, capsys):
    out = tmp_path / "nowhere" / "out.pdf"
    assert main(["print", saved(), "-o", str(out)]) == 2
    assert capsys.readouterr().err == f"{out}: cannot be written (No such file or directory)\n"


def test_the_pdf_never_replaces_a_character_file(saved):
    path = saved()
    assert main(["print", path, "-o", path]) == 2
    with open(path) as kept:
        assert json.load(kept)["name"] == "Joan"


def test_a_missing_letter_gets_a_warning(saved, out, capsys):
    assert main(["print", saved(name="\U0005fff0"), "-o", str(out)]) == 0
    assert "No font has \U0005fff0 (U+5FFF0)" in capsys.readouterr().err


def test_a_mistyped_font_folder_is_named(saved, out, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("POINTWRIGHT_FONTS", str(tmp_path / "fnots"))
    assert main(["print", saved(), "-o", str(out)]) == 2
    assert "fnots is not a folder" in capsys.readouterr().err
