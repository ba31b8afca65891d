import pytest

from rules.engine.collation import fold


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
    assert sorted(reversed(names), key=fold) == names
