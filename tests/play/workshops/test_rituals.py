import pytest

from rules.engine.table import odds
from rules.engine.workshops.rules_to_live_by import rituals
from rules.engine.workshops.rules_to_live_by.rituals import Working
from rules.games import games
from tests.rules.builders import pick, sheet


def ritual(mana, minutes, *picks, **working):
    caster, table = sheet(*picks, modules=["magic"]), games()["rtlb"].play.rituals
    return rituals.ritual(table, caster.rules, caster.build, Working("It works", mana, minutes, **working))


def effect(mana, minutes, *picks, **working):
    caster, play = sheet(*picks, modules=["magic", "high-magic"]), games()["rtlb"].play
    system, working = odds.system_named(play.dice, caster.rules), Working("It works", mana, minutes, **working)
    return rituals.improvised(play.rituals, play.rituals.improvising, caster.rules, caster.build, working, system)


def figures(appraisal):
    return {figure.name: figure.text for figure in appraisal.figures}


def test_five_in_a_ritual_for_three_add_2_to_the_rating_and_10_minutes():
    found = figures(ritual(7, 5, required=3, joining=5))
    assert (found["Caster’s bonus"], found["Time to cast"], found["MANA"]) == ("2", "15 minutes", "7")


def test_the_curse_of_libirium_is_three_parts_of_7_mana_and_6_minutes():
    curse = ritual(21, 18, pick("healing-spell"), parts=3, spell="healing-spell", target=5)
    assert figures(curse)["Each of 3 parts"] == "7 MANA, 6 minutes"
    assert not curse.problems + curse.warnings


def test_dirks_statue_costs_6_mana_and_7_minutes():
    statue = ritual(6, 7, components="Ten pounds of stone", sanity=1)
    assert {"MANA": "6", "Time": "7 minutes", "SAN lost": "1"}.items() <= dict(statue.facts).items()
    assert not statue.problems


def test_two_average_casters_could_pay_8_mana():
    assert figures(ritual(8, 5))["Casters with 3 or 4 MANA who could pay"] == "2 to 3"


def test_everyone_gives_at_least_1_mana():
    assert figures(ritual(2, 5, joining=4))["MANA"] == "4"


def test_magic_resistance_adds_to_the_cost():
    assert figures(ritual(7, 5, required=5, resistance=2))["MANA"] == "9"


def test_a_crowd_gives_no_more_than_any_bonus():
    assert figures(ritual(20, 5, joining=10))["Caster’s bonus"] == "6"


@pytest.mark.parametrize(
    ("mana", "minutes", "working", "problem"),
    [
        (1, 4, {}, "at least 5 minutes"),
        (4, 5, {"required": 5}, "5 people make it 5"),
        (7, 5, {"required": 5, "joining": 4}, "requires 5 people"),
    ],
)
def test_a_ritual_that_breaks_a_rule_says_which(mana, minutes, working, problem):
    assert problem in " ".join(ritual(mana, minutes, **working).problems)


def test_a_long_ritual_and_an_unknown_spell_are_only_warnings():
    found = ritual(5, 21, spell="ward")
    assert (len(found.warnings), found.problems) == (2, ())


MAGE = (pick("will", 4), pick("mana", 3), pick("magical-effect", 3))


def test_an_effect_is_will_and_level_against_the_gms_target():
    found = figures(effect(2, 0, *MAGE, target=7))
    assert (found["Rating"], found["Target number"], found["Chance"]) == ("7", "7 (average)", "50%")


def test_an_effect_with_pooled_mana_is_a_ritual():
    assert figures(effect(9, 5, *MAGE, target=14, required=3, joining=5))["Rating"] == "9"
    assert "at least 5 minutes" in effect(9, 0, *MAGE, target=14, required=3).problems[0]


def test_an_effect_needs_the_skill():
    assert "takes Magical Effect" in effect(1, 0, target=5).problems[0]
