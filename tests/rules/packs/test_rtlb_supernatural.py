"""The Supernatural Creatures plug-in of Rules To Live By against the book's own figures."""

import pytest

from rules.engine import load_rules
from tests.rules import builders
from tests.rules.builders import advance, award, errors, line, pick, ratings, value, warnings

PRICES = {
    "hard": "aura-of damage-reduction drain-life preternatural-speed rapid-healing",
    "very-hard": "possession shapeshifter",
    3: "anaerobic",
    5: "omnieater",
    7: "no-sanity-loss",
    8: "immune-to-disease",
    10: "supernatural-creature",
    12: "immune-to-physical-attacks",
    13: "limited-omniscience",
    16: "incorporeal",
}
GRANTS = {"str": "power-hitter", "dex": "sprinting", "iq": "logic-deduction", "will": "impervious-to-pain"}
CREATURE = pick("supernatural-creature")


def sheet(*picks, modules=(), settings=(), **fields):
    settings = {"stat-points": 200, **dict(settings)}
    return builders.sheet(*picks, modules=["supernatural", *modules], settings=settings, **fields)


def test_fifteen_entries_have_the_books_prices():
    found = {e.id: e.cost for e in load_rules("rtlb", ["supernatural"]).on_offer if e.module == "supernatural"}
    assert found == {id: cost for cost, ids in PRICES.items() for id in ids.split()}
    assert len(found) == 15


def test_supernatural_abilities_need_supernatural_creature():
    assert errors(sheet(pick("anaerobic"))) == ["needs"]
    assert sheet(CREATURE, pick("anaerobic")).left["ability"] == 57


@pytest.mark.parametrize("stat", GRANTS)
def test_only_a_supernatural_creature_takes_a_base_stat_above_6(stat):
    assert sheet(pick(stat, 6)).legal
    assert errors(sheet(pick(stat, 7))) == ["level"]
    assert errors(sheet(pick(stat, 6), history=[advance(pick(stat, 7))])) == ["level"]
    assert sheet(CREATURE, pick(stat, 7)).legal


def test_the_stat_table_goes_on_above_6():
    assert [line(sheet(CREATURE, pick("str", level)), "str").cost for level in (7, 8, 10)] == [84, 108, 165]
    raised = sheet(CREATURE, pick("str", 6), history=[award(24), advance(pick("str", 7))])
    assert (errors(raised), raised.left) == ([], sheet(CREATURE, pick("str", 6)).left)


def test_san_still_stops_at_6():
    assert errors(sheet(CREATURE, pick("san", 7), modules=["sanity"])) == ["level"]


def test_psi_passes_6_only_for_a_supernatural_creature():
    assert errors(sheet(CREATURE, pick("psi", 7), modules=["psionics"])) == []
    assert errors(sheet(pick("psi", 7), modules=["psionics"])) == ["level"]


def test_where_everyone_is_supernatural_nobody_needs_the_aptitude():
    everyone = {"all-supernatural": True, "stat-points": 90}
    built = sheet(pick("str", 7), pick("dex", 1), pick("iq", 1), pick("will", 1), pick("limp", 2), settings=everyone)
    assert (errors(built), built.left["stat"]) == ([], 0)
    assert sheet(pick("anaerobic"), settings=everyone).legal
    needless = sheet(CREATURE, settings=everyone)
    assert (errors(needless), warnings(needless)) == ([], ["unusable"])


def test_spells_psionics_and_an_animals_ability_need_no_supernatural_creature():
    claws = pick("claws-fangs", options={"form": "fixed"})
    built = sheet(pick("psi"), pick("stun"), pick("mana"), pick("light"), claws, modules=["psionics", "magic"])
    assert built.legal
    assert any("supernatural" in problem.message for problem in built.problems)


@pytest.mark.parametrize(("stat", "trait"), GRANTS.items())
def test_a_stat_of_9_gives_three_free_levels(stat, trait):
    free = line(sheet(CREATURE, pick(stat, 9)), trait)
    assert (free.level, free.cost) == (3, 0)
    assert trait not in [held.entry.id for held in sheet(CREATURE, pick(stat, 6)).lines]


def test_free_levels_add_to_bought_ones_and_count_on_the_sheet():
    built = sheet(CREATURE, pick("will", 9), pick("impervious-to-pain", 6))
    assert (errors(built), line(built, "impervious-to-pain").cost, value(built, "stars-ignored")) == ([], 90 - 12, 9)
    assert value(sheet(CREATURE, pick("iq", 8)), "yes-no-questions") == 2


def test_the_larger_grant_of_power_hitter_counts():
    assert line(sheet(CREATURE, pick("str", 8), modules=["default-power-hitter"]), "power-hitter").level == 4


def test_free_levels_need_no_base_skill_among_combat_maneuvers():
    built = sheet(CREATURE, pick("str", 7), pick("dex", 7), modules=["combat-maneuvers"])
    assert (errors(built), built.left["ability"]) == ([], 60)


@pytest.mark.parametrize(("tier", "found"), [("rookie", []), ("experienced", ["level"]), ("old-hand", ["level"])])
def test_only_a_rookie_starts_above_6_among_experienced_characters(tier, found):
    experience = pick("experience", options={"tier": tier})
    assert errors(sheet(CREATURE, experience, pick("str", 7), modules=["experienced-characters"])) == found


@pytest.mark.parametrize(
    ("trait", "name", "text"),
    [
        ("rapid-healing", "Stars healed each period", "3"),
        ("damage-reduction", "Stars stopped", "2"),
        ("preternatural-speed", "Uses", "2 per combat"),
        ("aura-of", "Range", "6 steps"),
        ("possession", "Lasts", "10 minutes"),
        ("shapeshifter", "Other forms", "2"),
    ],
)
def test_the_sheet_gives_the_numbers_for_level_2(trait, name, text):
    assert dict(line(sheet(CREATURE, pick(trait, 2)), trait).facts)[name] == text


def test_possession_starts_from_will_or_psi():
    assert ratings(sheet(CREATURE, pick("possession", 2)), "possession") == {"will": 4}
    psychic = sheet(CREATURE, pick("psi", 3), pick("possession", 2), modules=["psionics"])
    assert ratings(psychic, "possession") == {"will": 4, "psi": 5}


def test_no_sanity_loss_warns_where_it_does_nothing_or_voids_a_handicap():
    held = CREATURE, pick("no-sanity-loss")
    assert warnings(sheet(*held)) == ["unusable"]
    assert warnings(sheet(*held, modules=["sanity"])) == []
    assert warnings(sheet(*held, pick("cannot-use-san-for-mana"), modules=["sanity", "magic"])) == ["ruling"]
