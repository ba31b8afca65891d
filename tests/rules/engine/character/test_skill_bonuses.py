"""A carried bonus to a skill, in the numbers that are worked out from the skill."""

import pytest

from rules.engine.character.belongings import targets
from tests.rules.builders import line, pick, ratings, sheet, value
from tests.rules.engine.character.test_belongings import carrying, thing
from tests.rules.games import every_ruleset, name_of

BRAWLER = pick("precision", 5), pick("reflexes", 4), pick("brawl", 3), pick("melee", 4, "Swords")


def fighter(*items, **fields):
    return carrying(sheet(*BRAWLER, ruleset="glowing-portal"), *items, **fields)


def facts(built, trait):
    return dict(line(built, trait).facts)


def test_melee_reaches_parry_and_counts_once_in_its_offensive_value():
    armed = fighter(thing("Fine sword", {"melee": 2}))
    assert facts(armed, "melee") == {"Offensive Value": "14", "Parry": "6 passive, 12 full"}
    assert (line(armed, "melee").level, line(armed, "melee").cost) == (4, 24)


def test_brawl_reaches_its_offensive_value_as_a_named_term():
    armed = fighter(thing("Knuckles", {"brawl": 2}))
    assert (value(armed, "offensive-brawl"), armed.values["offensive-brawl"].terms[-1]) == (13, ("Knuckles", 2))
    assert facts(armed, "brawl") == {"Offensive Value": "13", "Parry": "5 passive, 11 full"}


def test_an_item_that_names_both_a_skill_and_its_value_counts_once():
    assert value(fighter(thing("Knuckles", {"brawl": 2, "offensive-brawl": 2})), "offensive-brawl") == 13


def test_bonuses_are_added_before_a_formula_halves_them_even_without_the_skill():
    nimble = fighter(thing("Boots", {"evade": 1}), thing("Cloak", {"evade": 1}))
    assert (value(nimble, "evasive-passive"), value(nimble, "evasive-full")) == ((4 + 2) // 2, 4 + 2 + 1)


def test_a_lasting_effect_reaches_a_value_and_those_made_from_it():
    lame = fighter(effects=[thing("Bad knee", {"athletics": -2})])
    assert (value(lame, "mph"), value(lame, "movement")) == (4 - 2 + 6, 70)


@pytest.mark.parametrize(("level", "add", "defence"), [(2, 2, 2 + 4), (0, 2, 2 + 2), (5, 3, 2 + 6), (2, -1, 2 + 1)])
def test_an_aptitude_reaches_the_defences_that_it_adds_to_within_the_cap(level, add, defence):
    calm = carrying(sheet(pick("stoic", level)), thing("Amulet", {"stoic": add}))
    assert value(calm, "defence-seduce") == defence


def test_a_defence_that_is_made_of_a_rating_counts_the_bonus_once():
    bare = sheet(pick("psi", 2), pick("mind-shield", 1), modules=["psionics"])
    assert value(carrying(bare, thing("Helm", {"mind-shield": 2})), "defence-mind-shield") == 2 + 1 + 2


def test_a_kit_helps_the_roll_and_adds_no_stars_uses_or_questions():
    bare = sheet(pick("first-aid", 2), pick("pharmacy", 1))
    medic = carrying(bare, thing("Medical Kit", {"first-aid": 2, "pharmacy": 2}))
    assert ratings(medic, "first-aid")["iq"] == 2 + 2 + 2
    assert (facts(medic, "first-aid")["Yellow Stars healed"], value(medic, "yes-no-questions")) == ("2", 1)
    assert facts(medic, "pharmacy") == facts(bare, "pharmacy")


def test_a_public_sheet_leaves_out_what_follows_from_a_secret_item():
    armed = fighter(thing("Knuckles", {"brawl": 2}, secret=True)).public()
    assert (value(armed, "offensive-brawl"), facts(armed, "brawl")["Offensive Value"]) == (11, "11")


@pytest.mark.parametrize("rules", list(every_ruleset()), ids=name_of)
def test_no_two_targets_share_a_name(rules):
    assert len(set(targets(rules).values())) == len(targets(rules))
