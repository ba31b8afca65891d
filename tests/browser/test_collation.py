from pathlib import Path

import pytest

from rules.engine.collation import fold

pytestmark = pytest.mark.long
NAMES = [
    *("O’Hara", "OʼHara", "O´Hara", "ʻIolani", "„Lucky“  «Jim»", "Jean–Luc", "Łucja", "ÆRØ", "STRAẞE", "İz", "Þór"),
    *("Nguyễn Đức", "ΟΔΥΣΣΕΎΣ", "Пётр", "\u200fשָׂרָה", "مُحَمَّد", "ｻｸﾗ がく ルーシー", "김민수", "Nova ★\ufe0f", "🐉"),
]


def test_the_browser_folds_names_as_the_server_does(open_page):
    script = (Path(__file__).parents[2] / "static/js/collation.js").read_text(encoding="utf-8")
    folded = open_page(None).evaluate(f"(names) => {{ {script}; return names.map(fold); }}", NAMES)
    assert folded == list(map(fold, NAMES))
