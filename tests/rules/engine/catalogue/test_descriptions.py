import pytest

from rules.engine import described, load_rules
from tests.rules.games import SKYFARERS, every_ruleset, name_of


def about(trait, **rules):
    return described(load_rules("rtlb", **rules), trait)


@pytest.mark.parametrize(
    ("trait", "price", "rows"),
    [
        ("surgery", "costs 2, 6, 12… points", [(2, 6, 12, 20, 30, 42), (8, 4, 6, 8, 10, 12)]),
        ("dodge", "costs 1, 3, 6… points", [(1, 3, 6, 10, 15, 21), (1, 2, 3, 4, 5, 6)]),
        ("iq", "costs 3, 9, 18… points", [(3, 9, 18, 30, 45, 63), (None, 9, 12, 15, 18, 21)]),
        ("limp", "gives 1, 3, 6… points", [(1, 3, 6, 10, 15, 21), (2, 3, 4, 5, 6, 7)]),
        (
            "allergic-to",
            "gives 1, 3, 6… or 2, 6, 12… points",
            [(1, 3, 6, 10, 15, 21), (2, 3, 4, 5, 6, 7), (2, 6, 12, 20, 30, 42), (4, 6, 8, 10, 12, 14)],
        ),
        ("illiterate", "gives 7 points", []),
        ("claws-fangs", "costs 3 points or more", []),
    ],
)
def test_prices_at_creation_and_later_are_the_books(trait, price, rows):
    assert about(trait).price == price
    assert [row.points for table in about(trait).price_tables for row in table.rows] == rows


def test_a_flat_price_says_what_it_becomes_after_creation():
    assert "Buying it off costs 9 points." in about("illiterate").price_notes
    assert "After creation it costs 3 points more." in about("quick-draw").price_notes
    assert "After creation only a GM can change it." in described(SKYFARERS.rules(), "vertigo").price_notes


def test_requirements_are_stated_from_both_ends():
    assert about("impersonate").requirements == ("Needs Disguise at the same level or higher.",)
    assert [entry.id for entry in about("disguise").needed_by] == ["impersonate"]
    assert about("wealth").requirements == ("Cannot be held together with Poverty.",)
    assert described(SKYFARERS.rules(), "captain").requirements == (
        "Needs Navigate.",
        "Needs Sabre or Rigging 2.",
        "Needs to be without Vertigo.",
    )


def test_options_and_numbers_by_level_are_spelled_out():
    assert about("claws-fangs").choices == (("Form", "Fixed (3) or Retractable (5)"),)
    assert ("Research time", "75/66/50/33/25/25%, by level") in about("speed-reader").play


def test_a_top_level_that_depends_on_the_character_is_stated_and_its_prices_still_listed():
    capped = about("lie", house_rules={"traits": {"lie": {"max": "iq"}}})
    assert (capped.requirements, capped.price_tables[0].levels) == (("Its level stops at [IQ].",), (1, 2, 3, 4, 5, 6))


def test_a_description_follows_the_campaigns_rules():
    assert about("lie", house_rules={"traits": {"lie": {"cost": "hard"}}}).price == "costs 2, 6, 12… points"
    assert about("lie", house_rules={"traits": {"lie": {"banned": True}}}).requirements == (
        "Lie is banned in this campaign.",
    )
    lifted = about("limp", settings={"max-handicaps": 4, "max-handicap-points": None})
    assert lifted.requirements == ("At most 4 handicaps at creation.",)


@pytest.mark.parametrize("rules", list(every_ruleset()), ids=name_of)
def test_every_entry_of_every_game_is_described_with_no_formula_showing(rules):
    for trait in rules.entries:
        found = described(rules, trait)
        words = " ".join((found.in_full, found.price, *found.requirements, *found.cautions, *found.price_notes))
        assert found.price and not set("{}_") & set(words), words


@pytest.mark.parametrize(("trait", "sign"), [("large", "×"), ("tiny", "÷")])
def test_size_is_listed_with_one_figure_for_each_of_the_six_levels(trait, sign):
    assert f"Size and step: {sign}2/3/4/5/6/7, by level." in about(trait).in_full


def test_braces_in_the_span_of_some_uses_are_no_formula():
    entry = {"name": "Wish", "kind": "skill", "cost": 5, "uses": {"count": 1, "per": "{blue moon}"}}
    assert ("Uses", "1 per {blue moon}") in about("wish", house_rules={"entries": [entry]}).play
