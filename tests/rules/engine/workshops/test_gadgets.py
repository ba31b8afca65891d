from rules.engine import load_pack
from rules.engine.workshops.rules_to_live_by import gadgets
from rules.engine.workshops.rules_to_live_by.gadgets import Blueprint, Component

BOOK = load_pack("rtlb").play.gadgets
TYPES = [part.id for part in BOOK.parts]
SMALLEST = Blueprint(BOOK, dict.fromkeys(TYPES, 1))


def parts(*qualities):
    return tuple(Component(type, quality) for type, quality in zip(TYPES * 2, qualities, strict=False))


def rating(base, **given):
    return sum(term.value for term in gadgets.rating_terms(BOOK, base, 6, **given))


def test_margarets_robot():
    robot = Blueprint(BOOK, dict(zip(TYPES, (3, 2, 5, 3, 4), strict=True)), time_factor=30)
    assert (robot.count, robot.target, robot.minutes, robot.faults) == (17, 17, 9 * 60, [])
    assert BOOK.grade(robot.count) == "Nearly impossible"
    assert rating(8, creating=True) == 8 - 2
    # The example's +9 stops at +6.
    assert rating(8, creating=True, helpers=(2, 3), spent={"temporary-san": 4, "permanent-san": 1}) == 8 - 2 + 6


def test_a_helper_adds_their_level_and_not_their_rating():
    assert (rating(7, creating=True, helpers=[3]), rating(9, creating=True, helpers=[2])) == (10 - 2, 11 - 2)


def test_two_temporary_sanity_buy_one_and_one_permanent_buys_two():
    assert rating(8, creating=False, spent={"temporary-san": 2, "permanent-san": 1}) == 11


def test_seven_parts_take_three_and_a_half_hours_and_difficulty_moves_only_the_building():
    seven = Blueprint(BOOK, {**SMALLEST.parts, TYPES[0]: 3}, difficulty=-1)
    assert (seven.count, seven.target, seven.minutes, BOOK.grade(7)) == (7, 6, 210, "Average")


def test_every_gadget_needs_one_part_of_each_type():
    assert Blueprint(BOOK, dict.fromkeys(TYPES[:-1], 2)).faults == ["Odd parts: every gadget needs at least 1."]


def test_a_part_wears_when_the_die_beats_its_quality():
    assert gadgets.worn(SMALLEST, parts(5, 5, 3, 3, 1), [6, 5, 4, 3, 1]).components == parts(4, 5, 2, 3, 1)
    lasting = tuple(part._replace(lasting=True) for part in parts(1, 1, 1, 1, 1))
    assert gadgets.worn(SMALLEST, lasting, [6] * 5).components == lasting


def test_a_broken_gadget_wears_no_further_but_a_spare_keeps_one_going():
    assert gadgets.worn(SMALLEST, parts(0, 3, 3, 3, 3), [6] * 5).components == parts(0, 3, 3, 3, 3)
    assert SMALLEST.lacking(parts(0, 3, 3, 3, 3)) == {TYPES[0]: 1}
    assert not SMALLEST.lacking(parts(0, 3, 3, 3, 3, 2))


def test_a_spectacular_failure_explodes_when_more_than_half_the_parts_are_ruined():
    dice = [2, 1, 1, 1, 1]
    assert gadgets.worn(SMALLEST, parts(1, 2, 3, 4, 5), dice, True) == (parts(0, 0, 1, 2, 3), False)
    assert gadgets.worn(SMALLEST, parts(1, 2, 2, 4, 5), dice, True) == (parts(0, 0, 0, 2, 3), True)


def test_a_repair_is_against_3_plus_quality_and_never_of_a_ruined_or_perfect_part():
    assert [gadgets.repair_target(BOOK, part) for part in parts(0, 1, 2, 4, 5)] == [None, 4, 5, 7, None]
    assert gadgets.repaired(parts(2, 2), 1) == parts(2, 3)


def test_a_failed_swap_or_salvage_costs_one_quality():
    assert gadgets.fumbled(parts(2, 2), 0) == parts(1, 2)
    assert gadgets.salvaged(parts(0, 3), carefully=False) == parts(0, 2)
