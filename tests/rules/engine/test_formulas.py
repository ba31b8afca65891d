from fractions import Fraction

import pytest

from rules.engine import Unreadable, load_rules
from rules.engine.character.wording import spoken
from rules.engine.formulas import CEILING, formula


class LevelThree:
    def read(self, name):
        return 3


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("level * (level + 1) / 2", 6),
        ("1 / 3 + 1 / 3 + 1 / 3", 1),
        ("level / 2", Fraction(3, 2)),
        ("round(1 / 2) + round(5 / 2)", 1 + 3),
        ("round(-1 / 2)", 0),
        ("floor(7 / 2) + ceil(7 / 2)", 3 + 4),
        ("level / 0", 0),
        ("table(level, 100, 75, 66, 50)", 50),
        ("table(9, 1, 2) + table(-1, 10, 20)", 2 + 10),
        ("5 if level >= 3 and not level > 3 else 1", 5),
        ("min(level, 2) + max(level, 7) + abs(-1)", 2 + 7 + 1),
    ],
)
def test_arithmetic_is_exact_and_halves_round_up(text, expected):
    assert formula(text).run(LevelThree()) == expected


@pytest.mark.parametrize(
    "text",
    [
        "9 ** 9",
        "1 << 9",
        "1.5",
        "'a' * 9",
        "len(level)",
        "a.b.c",
        "[1][0]",
        "lambda: 1",
        "1 < 2 < 3",
        "min(1)",
        "1 +",
        "",
    ],
)
def test_a_formula_is_not_python(text):
    with pytest.raises(Unreadable, match="formula"):
        formula(text)


def test_a_formula_may_have_500_characters_and_no_more():
    assert formula("1".ljust(500)).run(LevelThree()) == 1
    with pytest.raises(Unreadable, match="500 characters"):
        formula("1".ljust(501))


def test_deep_nesting_is_refused_and_big_products_stop_growing():
    with pytest.raises(Unreadable, match="nesting"):
        formula("-" * 400 + "1")
    assert formula(" * ".join(["999999"] * 40)).run(LevelThree()) == CEILING


def test_a_formula_is_read_out_with_the_books_names():
    assert (
        spoken(load_rules("rtlb"), "2 * value.hit_points - low_pain_threshold") == "2 × Hit Points − Low Pain Threshold"
    )
