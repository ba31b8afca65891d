import json

import pytest

from builder.cli import main
from tests.characters.sheet.linked import MODULES, PARTS, PICKS
from tests.printing.reading import text
from tests.rules.builders import file


@pytest.fixture
def path(tmp_path):
    (tmp_path / "morgana.json").write_text(json.dumps(file(*PICKS, modules=MODULES, parts=PARTS)))
    return str(tmp_path / "morgana.json")


def test_check_lists_each_linked_character_after_its_owner(path, capsys):
    assert main(["check", path]) == 0
    familiar, _, rest = capsys.readouterr().out.partition("Familiar: Felicity")[2].partition("Form: Greymuzzle")
    assert "5 left" in familiar
    assert "Wealth" in rest.partition("Identity: Count Orlok")[2]


@pytest.mark.parametrize(("layout", "shown"), [("sheet", True), ("summary", False)])
def test_print_has_linked_characters_on_the_sheet_and_not_on_the_summary(path, tmp_path, layout, shown):
    assert main(["print", path, "-o", str(tmp_path / "out.pdf"), "--layout", layout]) == 0
    printed = text((tmp_path / "out.pdf").read_bytes())
    assert {name in printed for name in ("Felicity", "Greymuzzle", "Count Orlok")} == {shown}
