"""The short plug-ins of Rules To Live By against the book's own figures."""

import pytest

from tests.rules.builders import JOAN, advance, errors, line, pick, ratings, sheet, value

RICH = {"stat-points": 300}
PREREQUISITES = {
    "alternate-identity": ["disguise"],
    "archaeology": ["history"],
    "autopsy": ["surgery", "first-aid"],
    "impersonate": ["disguise"],
    "orate": ["persuade"],
    "pharmacy": ["biology", "chemistry"],
    "physician": ["biology"],
    "physics": ["mathematics"],
    "surgery": ["first-aid"],
    "zoology": ["biology"],
}


def facts(built, trait):
    return dict(line(built, trait).facts)


@pytest.mark.parametrize(("id", "needed"), PREREQUISITES.items())
def test_an_ability_stops_at_each_of_its_prerequisites(id, needed):
    held = [pick(id, 2, "The Queen" if id == "impersonate" else ""), *(pick(other, 2) for other in needed)]
    assert errors(sheet(*held, modules=["prerequisites"])) == []
    for low in needed:
        lowered = [pick(low) if one["trait"] == low else one for one in held]
        assert [problem.code for problem in sheet(*lowered, modules=["prerequisites"]).errors] == ["needs"]


def test_martha_raises_biology_before_pharmacy():
    martha = pick("chemistry", 3), pick("biology", 2), pick("pharmacy", 2)
    steps = [advance(pick("biology", 3)), advance(pick("pharmacy", 3))]
    assert errors(sheet(*martha, modules=["prerequisites"], history=steps)) == []
    assert errors(sheet(*martha, modules=["prerequisites"], history=steps[::-1])) == ["needs"]


def test_joan_breaks_the_prerequisites_with_her_autopsy():
    assert [problem.traits for problem in sheet(*JOAN, modules=["prerequisites"]).errors] == [("autopsy", "surgery")]


def test_timed_escape_takes_five_minutes_a_level_off_the_wait_with_no_roll():
    built = sheet(pick("escape-artist", 3), modules=["timed-escape"])
    assert (line(built, "escape-artist").cost, ratings(built, "escape-artist")) == (6, {})
    assert facts(built, "escape-artist") == {"Uses": "3 per period", "Minutes off the wait": "15"}


@pytest.mark.parametrize(
    ("strength", "bought", "levels"), [(3, 0, []), (4, 0, []), (5, 0, [1]), (6, 0, [2]), (6, 4, [6])]
)
def test_power_hitter_is_free_from_str_5_beneath_bought_levels(strength, bought, levels):
    built = sheet(pick("str", strength), pick("power-hitter", bought), modules=["default-power-hitter"], settings=RICH)
    assert [one.level for one in built.lines if one.entry.id == "power-hitter"] == levels
    assert (errors(built), built.left["ability"]) == ([], 70 - (21 - 3 if bought else 0))


def test_the_larger_of_two_grants_of_power_hitter_counts():
    modules = ["default-power-hitter", "supernatural"]
    built = sheet(pick("str", 8), pick("supernatural-creature"), modules=modules, settings=RICH)
    assert line(built, "power-hitter").level == 8 - 4


def orcs(*picks, modules=()):
    built = sheet(*picks, modules=["one-round-combat", *modules], settings=RICH)
    return tuple(value(built, f"orcs-{id}") for id in ("attack", "defend", "base"))


@pytest.mark.parametrize(
    ("ids", "attack", "defend"),
    [
        ("close-weapons fencing martial-arts-attack ranged-weapons thrown-weapons unarmed-combat", 3, 0),
        ("fierce forceful-punch power-hitter", 3, 0),
        ("limp unlucky", -3, 0),
        ("dodge martial-arts-defend sprinting tactics", 0, 3),
        ("alertness impervious-to-pain tough", 0, 3),
        ("natural-armor", 0, 6),
        ("healthy", 0, 3),
        ("combat-paralysis low-pain-threshold", 0, -3),
    ],
)
def test_orcs_counts_only_the_highest_level_of_each_group(ids, attack, defend):
    for best in ids.split():
        figures = orcs(*(pick(id, 3 if id == best else 1) for id in ids.split()))
        assert figures == (4 + attack, 4 + defend, 4 + (attack + defend) / 2)


def test_orcs_counts_free_levels_and_maneuvers():
    assert orcs(pick("str", 6), modules=["default-power-hitter"]) == (6 + 2 + 2, 6 + 2, 9)
    assert orcs(pick("dodge", 2), pick("tough", 2), modules=["combat-maneuvers"]) == (4, 4 + 2 + 2, 6)


def inventor(level, *picks, based_on="mechanics"):
    return sheet(pick("weird-science", level, "Mechanical", based_on=based_on), *picks, modules=["weird-science"])


@pytest.mark.parametrize(("iq", "level", "rating", "cost"), [(5, 2, 7, 6), (6, 3, 9, 12), (6, 2, 8, 6)])
def test_tony_theresa_and_margaret_have_the_books_weird_science_ratings(iq, level, rating, cost):
    built = inventor(level, pick("iq", iq), pick("mechanics", level))
    assert (ratings(built, "weird-science"), line(built, "weird-science").cost) == ({"iq": rating}, cost)
    assert facts(built, "weird-science")["Rating to create a gadget"] == str(rating - 2)


def test_weird_science_stops_at_a_scientific_skill():
    assert errors(inventor(2, pick("mechanics", 2))) == []
    assert errors(inventor(3, pick("mechanics", 2))) == ["needs"]
    assert errors(inventor(1, pick("law"), based_on="law")) == ["incomplete"]
    field = pick("area-of-knowledge", 1, "Clocks", cost="easy")
    assert errors(inventor(1, field, based_on="area-of-knowledge:Clocks")) == []


def test_weird_science_gives_one_question_and_one_gadget_action_at_any_level_and_no_points():
    built = inventor(3, pick("mechanics", 3))
    assert (value(built, "yes-no-questions"), facts(built, "weird-science")["Gadget actions"]) == (1, "1 per period")
    assert built.left == {"stat": 24, "ability": 70 - 12 - 12}


def test_artillery_weapons_is_an_easy_skill_on_dex():
    built = sheet(pick("dex", 3), pick("artillery-weapons", 2), modules=["artillery"])
    assert (line(built, "artillery-weapons").cost, ratings(built, "artillery-weapons")) == (3, {"dex": 5})


def test_poker_3_has_three_uses_a_period_under_the_gambling_rules():
    poker = pick("gamble-gaming", 3, "Poker")
    assert facts(sheet(poker, modules=["gambling"]), "gamble-gaming") == {"Tries for an edge": "3 per period"}
    assert facts(sheet(poker), "gamble-gaming") == {}


def test_in_a_grapple_only_dex_defends():
    assert value(sheet(pick("dex", 3), pick("dodge", 4), modules=["grappling"]), "defence-grappling") == 3
