import pytest

from rules.engine import load_rules
from rules.glossary import meanings

RTLB, PORTAL = load_rules("rtlb", ["magic"]), load_rules("glowing-portal")


@pytest.mark.parametrize(
    ("rules", "trait", "level", "word"),
    [
        (RTLB, "str", 2, "average"),
        (RTLB, "iq", 4, "excellent"),
        (RTLB, "will", 6, "human best"),
        (RTLB, "mana", 2, ""),
        (RTLB, "surgery", 2, ""),
        (RTLB, "nonsense", 4, ""),
        (PORTAL, "strength", 3, "average"),
        (PORTAL, "appearance", 6, "exceptional"),
        (PORTAL, "numina", 0, "like most people"),
        (PORTAL, "medicine", 5, "professional"),
        (PORTAL, "medicine", 7, "senior"),
    ],
)
def test_a_level_has_the_books_word(rules, trait, level, word):
    assert meanings.of_level(rules, trait, level) == word


def test_a_rating_has_the_books_word():
    words = [meanings.of_rating(RTLB, rating) for rating in (-2, 4, 7, 10, 18)]
    assert words == ["unusable", "hobbyist", "professional", "expert", "superhuman"]


def test_the_chance_at_an_ordinary_task_follows_the_campaigns_way_of_rolling():
    # Two ahead of a target of 5, a rating loses 36 of a d10's 100 pairs, and 10 of a d6's 36.
    assert meanings.rating_in_full(RTLB, 7) == "Rating 7, professional: 64% against an ordinary task"
    assert meanings.ordinary_chance(load_rules("rtlb", (), {"die": 6}), 7) == "72.2%"
    assert meanings.ordinary_chance(load_rules("rtlb", ["finger-flings"]), 7) == "75%"
    # Half of all throws of three dice make 11 or more.
    assert meanings.ordinary_chance(PORTAL, 2) == "50%"


def test_a_scale_gives_each_word_once():
    assert meanings.level_scale("medicine", PORTAL).startswith("1 novice, 3 well trained, 5 professional, 6 senior, 8 ")


def test_only_a_skills_rating_has_a_word():
    assert [meanings.of_rating(RTLB, 4, trait) for trait in ("first-aid", "fearless")] == ["hobbyist", ""]
