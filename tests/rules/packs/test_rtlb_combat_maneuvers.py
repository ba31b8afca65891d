"""Combat maneuvers against the book's own figures."""

import pytest

from rules.engine import load_rules
from tests.rules.builders import advance, award, errors, line, pick, ratings, sheet, value, warnings

UNARMED, CLOSE, RANGED, THROWN = "unarmed-combat", "close-weapons", "ranged-weapons", "thrown-weapons"
BASES = {
    ("dodge",): """block bodyguard flesh-wound hardy immovable improved-bodyguard instant-stand parry peripheral-vision
        quick-reflexes sprinting throw total-defense tough tumble""",
    (UNARMED,): "arms-of-steel forceful-push pressure-points stunning-blow",
    (CLOSE,): "deadly-aim-close lunge",
    (RANGED,): "double-shot instant-reload precise-shot",
    (CLOSE, UNARMED): """berserk charge dark-fighting disarm-unarmed-close fearsome fierce improvised-weapon
        power-hitter precise-blow running-start two-fisted""",
    (RANGED, THROWN): "deadly-aim-ranged disarm-ranged select-target steady-shot trick-shot",
    (CLOSE, RANGED, THROWN): "quick-draw",
}
NOT_EASY = {
    **dict.fromkeys(("instant-reload", "peripheral-vision", "quick-draw"), "very-easy"),
    **dict.fromkeys(("hardy", "improvised-weapon", "parry", "stunning-blow", "throw", "tumble"), "hard"),
    "improved-bodyguard": "very-hard",
}
TOTALS_AT_3 = {"very-easy": 3, "easy": 6, "hard": 12, "very-hard": 18}


def fighter(*picks, modules=(), **fields):
    return sheet(*picks, modules=["combat-maneuvers", *modules], **fields)


def test_the_41_maneuvers_have_the_books_bases():
    rules = load_rules("rtlb", ["combat-maneuvers"])
    found = {entry.id: rules.base_choices[entry.id] for entry in rules.on_offer if entry.kind == "maneuver"}
    assert found == {id: bases for bases, ids in BASES.items() for id in ids.split()}
    assert len(found) == 41


@pytest.mark.parametrize(("id", "base"), [(id, bases[0]) for bases, ids in BASES.items() for id in ids.split()])
def test_each_maneuver_has_the_books_price_and_a_use_for_each_level(id, base):
    needed = [pick("bodyguard", 3)] if id == "improved-bodyguard" else []
    built = fighter(pick(base, 3), pick(id, 3, based_on=base), *needed)
    assert errors(built) == []
    assert line(built, id).cost == TOTALS_AT_3[NOT_EASY.get(id, "easy")]
    assert dict(line(built, id).facts)["Uses"] == ("3 per combat" if id == "bodyguard" else "3 per period")


@pytest.mark.parametrize("id", ["martial-arts-attack", "martial-arts-defend"])
def test_maneuvers_take_martial_arts_off_offer(id):
    assert errors(fighter(pick(id))) == ["unavailable"]


def test_forceful_punch_stays():
    assert errors(fighter(pick("forceful-punch"))) == []


@pytest.mark.parametrize("id", ["sprinting", "quick-reflexes", "tough"])
def test_a_core_ability_that_became_a_maneuver_needs_its_base(id):
    assert errors(sheet(pick(id))) == []
    assert "needs" in errors(fighter(pick(id)))


def test_a_maneuver_is_unavailable_without_the_module():
    assert errors(sheet(pick("dodge"), pick("block"))) == ["unavailable"]


@pytest.mark.parametrize("based_on", ["", "dodge", "fencing"])
def test_a_maneuver_with_a_choice_of_bases_must_name_one_of_them(based_on):
    skills = pick(UNARMED), pick("dodge"), pick("fencing")
    assert errors(fighter(*skills, pick("berserk", based_on=based_on))) == ["incomplete"]


def test_berserk_can_be_bought_once_for_each_base():
    held = pick(UNARMED, 2), pick(CLOSE), pick("berserk", 2, based_on=UNARMED)
    both = fighter(*held, pick("berserk", based_on=CLOSE))
    assert (errors(both), both.left["ability"]) == ([], 70 - 3 - 1 - 3 - 1)
    assert errors(fighter(*held, pick("berserk", based_on=UNARMED))) == ["duplicate"]
    assert errors(fighter(*held, pick("berserk", 2, based_on=CLOSE))) == ["needs"]


def test_unarmed_combat_3_carries_three_maneuvers_of_level_3_at_most():
    three = pick(UNARMED, 3), pick("charge", 3, based_on=UNARMED), pick("forceful-push", 3), pick("pressure-points")
    assert errors(fighter(*three)) == []
    assert errors(fighter(*three, pick("stunning-blow"))) == ["limit"]
    assert errors(fighter(*three, pick(CLOSE), pick("berserk", based_on=CLOSE))) == []
    assert errors(fighter(pick(UNARMED, 3), pick("forceful-push", 4))) == ["needs"]


def test_improved_bodyguard_stops_at_bodyguard():
    held = pick("dodge", 2), pick("bodyguard")
    assert errors(fighter(*held, pick("improved-bodyguard"))) == []
    assert errors(fighter(*held, pick("improved-bodyguard", 2))) == ["needs"]


def test_the_quick_reflexes_maneuver_adds_2_when_used_and_nothing_otherwise():
    built = fighter(pick("dodge", 3), pick("quick-reflexes", 3))
    assert (value(built, "combat-order"), value(built, "first-strike")) == (2, 2)
    assert dict(line(built, "quick-reflexes").facts)["Combat order when used"] == "4"


def test_slow_reflexes_rules_out_the_quick_reflexes_maneuver():
    assert errors(fighter(pick("dodge"), pick("quick-reflexes"), pick("slow-reflexes"))) == ["excludes"]


@pytest.mark.parametrize(
    ("id", "base", "rating"),
    [
        ("disarm-ranged", THROWN, 3 + 2 - 4),
        ("disarm-unarmed-close", CLOSE, 4 + 2 - 4),
        ("two-fisted", CLOSE, 4 + 2 - 2),
        ("fierce", UNARMED, 4 + 2),
        ("double-shot", RANGED, 3 + 5 - 2),
        ("forceful-push", UNARMED, 4 + 5),
        ("pressure-points", UNARMED, 4 + 5),
        ("stunning-blow", UNARMED, 4 + 5),
        ("improvised-weapon", UNARMED, 4 + 5 + 2),
        ("trick-shot", RANGED, 3 + 5),
        ("trick-shot", THROWN, 4 + 5),
    ],
)
def test_a_maneuver_is_rated_as_its_challenge_says(id, base, rating):
    built = fighter(pick("str", 4), pick("dex", 3), pick(base, 5), pick(id, 2, based_on=base))
    assert list(ratings(built, id).values()) == [rating]


@pytest.mark.parametrize(
    ("id", "base", "module"),
    [
        ("deadly-aim-close", CLOSE, "damage-charts"),
        ("deadly-aim-ranged", RANGED, "damage-charts"),
        ("arms-of-steel", UNARMED, "grappling"),
        ("precise-blow", CLOSE, "combat-modifiers"),
        ("precise-shot", RANGED, "combat-modifiers"),
        ("select-target", RANGED, "collateral-damage"),
    ],
)
def test_a_maneuver_warns_when_the_rule_that_it_works_on_is_not_in_play(id, base, module):
    picks = pick(base), pick(id, based_on=base)
    assert (errors(fighter(*picks)), warnings(fighter(*picks))) == ([], ["unusable"])
    assert warnings(fighter(*picks, modules=[module])) == []


def test_a_second_base_bought_with_xp_is_a_new_ability():
    held = pick(UNARMED, 2), pick(CLOSE), pick("berserk", based_on=UNARMED)
    later = advance(pick("berserk", 2, based_on=UNARMED), pick("berserk", based_on=CLOSE))
    built = fighter(*held, history=[award(1), later])
    assert (errors(built), built.left["ability"]) == ([], 70 - 3 - 1 - 1 - 2 - (1 + 3))


def test_the_limit_on_a_skill_still_holds_after_creation():
    assert errors(fighter(pick("dodge"), pick("block"), history=[advance(pick("parry"))])) == ["limit"]


def test_free_power_hitter_goes_to_the_maneuver_and_takes_no_place_on_a_skill():
    strong = pick("str", 6), pick("dex", 1), pick("iq", 1), pick("will", 1), pick(CLOSE)
    options = {"modules": ["default-power-hitter"], "settings": {"stat-points": 72}}
    free = fighter(*strong, pick("lunge"), **options)
    assert (errors(free), line(free, "power-hitter").level) == ([], 2)
    raised = fighter(*strong, pick("power-hitter", based_on=CLOSE), **options)
    assert (errors(raised), line(raised, "power-hitter").level, line(raised, "power-hitter").cost) == ([], 3, 3)
