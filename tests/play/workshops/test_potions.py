import pytest

from rules.engine.workshops.rules_to_live_by import potions
from rules.engine.workshops.rules_to_live_by.potions import Recipe
from rules.games import games
from tests.rules.builders import pick, sheet

MODULES = ["magic", "alchemy", "psionics", "supernatural", "sanity"]


def brew(alchemy, trait, power=10, **recipe):
    brewer = sheet(pick("mana", power), *([pick("alchemy", alchemy)] if alchemy else []), modules=MODULES)
    return potions.appraise(games()["rtlb"].play.brewing, brewer.rules, brewer.build, Recipe(trait, **recipe))


def figures(appraisal):
    return [figure.text for figure in appraisal.figures]


@pytest.mark.parametrize(
    ("alchemy", "trait", "recipe", "expected", "ingredients"),
    [
        (2, "power-hitter", {"level": 5, "minutes": 10}, (8, 40, 10), "Distilled Water, Manna, Dried Pokari Sweat"),
        (2, "truth-sense", {"level": 3, "minutes": 5}, (5, 25, 7), "Aether, Giant Squid Ink, Ectoplasm"),
        (
            4,
            "direct-damage-red",
            {"level": 5, "mana": 5},
            (10, 50, 14),
            "Distilled Water, Ground Wormwood, Dried Pokari Sweat",
        ),
        (
            6,
            "delusional",
            {"level": 2, "minutes": 15},
            (2, 10, 8),
            "Distilled Water, Ground Bezoar Stone, Fruit of the Datura Plant",
        ),
    ],
    ids=["strength", "truth", "death", "love"],
)
def test_the_books_four_potions(alchemy, trait, recipe, expected, ingredients):
    potion, (points, minutes, complexity) = brew(alchemy, trait, **recipe), expected
    assert figures(potion) == [str(points), f"{minutes} minutes", str(points), str(complexity)]
    assert dict(potion.facts)["Ingredients"] == ingredients
    assert not potion.problems


def strength(potion):
    return sum(int(value) for label, value in potion.figures[0].terms if label.startswith("Strength"))


def test_invisibility_2_for_3_mana_has_strength_5_and_lasts_its_own_6_minutes():
    potion = brew(1, "invisibility", level=2, mana=3, minutes=60)
    assert (strength(potion), dict(potion.facts)["Lasts"]) == (5, "6 minutes")


def test_an_ability_without_levels_is_as_strong_as_its_price():
    assert strength(brew(1, "illiterate")) == 7
    assert strength(brew(1, "claws-fangs", options={"form": "retractable"})) == 5


def test_quicksilver_counts_3_points_for_1():
    assert figures(brew(2, "truth-sense", level=3, fluid="quicksilver"))[0] == "7"


def test_a_potion_is_never_less_than_2_points():
    assert figures(brew(6, "luck"))[0] == "2"


def test_only_whole_fives_of_minutes_count():
    assert figures(brew(2, "power-hitter", level=5, minutes=14))[0] == "8"


def test_8_mana_at_5_a_period_is_spread_over_two():
    assert "2 periods" in brew(2, "power-hitter", power=5, level=5, minutes=10).warnings[0]


def test_a_research_skill_takes_the_fluid_of_the_stat_under_library_use():
    assert dict(brew(1, "biology").facts)["Ingredients"].startswith("Aether")


@pytest.mark.parametrize(
    ("alchemy", "trait", "recipe", "problem"),
    [
        (0, "luck", {}, "takes the Alchemy spell"),
        (1, "luck", {"level": 7}, "stops at level 6"),
        (1, "luck", {"minutes": 4}, "at least 5 minutes"),
        (1, "truth-sense", {"fluid": "aqua-vitae"}, "Aether or Quicksilver"),
        (1, "direct-damage-red", {"mana": 2}, "at least 3 MANA"),
        (1, "light", {"mana": 2}, "at most 1 MANA"),
    ],
)
def test_what_cannot_be_brewed_says_why(alchemy, trait, recipe, problem):
    assert problem in " ".join(brew(alchemy, trait, **recipe).problems)


def test_anything_but_a_resource_or_a_stat_can_be_brewed():
    brewing, brewer = games()["rtlb"].play.brewing, sheet(pick("alchemy", 1), modules=[*MODULES, "combat-maneuvers"])
    entries = potions.brewable(brewing, brewer.rules)
    assert {entry.kind for entry in entries} == set(brewer.rules.kinds) - {"resource", "stat"}
    assert brewing.spells.keys() <= {entry.id for entry in entries}
    assert all(potions.appraise(brewing, brewer.rules, brewer.build, Recipe(each.id)).figures for each in entries)
