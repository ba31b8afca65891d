import json
import re
from pathlib import Path

import pytest

from rules.engine.collation import by_name, fold


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        *((f"O{mark}Hara", "Maeve O'Hara") for mark in ("’", "ʼ", "´", "`", "′", "")),
        ("o'hara", "Maeve O’Hara"),
        ("lucja", "Łucja"),
        ("SØREN", "Soren"),
        ("strasse", "Straße"),
        ("E\u0301mile", "Émile"),
        ("jean luc", "Jean–Luc"),
        ('"lucky" jim', "„Lucky“\u00a0 Jim"),
        ("שרה", "\u200fשָׂרָה"),
        ("山田", "山田 太郎"),
        ("ｻｸﾗ", "サクラ"),
        ("иван", "Иван"),
        ("★\ufe0f", "Nova ★"),
    ],
)
def test_a_name_is_found_however_it_is_typed(typed, name):
    assert fold(typed) and fold(typed) in fold(name)


@pytest.mark.parametrize(
    ("typed", "name"), [("★", "Ann *"), ("א", "O'Hara"), ("א", "עדי"), ("山", "Shannon"), ("🐉", "Dragon")]
)
def test_a_letter_of_another_alphabet_or_a_symbol_finds_only_itself(typed, name):
    assert fold(typed) not in fold(name)


def test_names_sort_among_their_plain_letters():
    names = ["adam", "Edda", "Émile", "Eve", "Lola", "Łucja", "“Lucky” Jim", "Luke", "Øystein", "Zoe", "שרה", "山田"]
    assert by_name(reversed(names), str) == names


def test_the_browser_spells_latin_letters_as_the_server_does():
    script = (Path(__file__).parents[3] / "static/js/collation.js").read_text(encoding="utf-8")
    spelt = json.loads(re.search(r"SPELT = (\{.*?\});", script, re.DOTALL)[1])
    assert set("łøæßðþıđ") <= set("".join(spelt.values()))
    assert all(fold(letter) == plain for plain, letters in spelt.items() for letter in letters)
