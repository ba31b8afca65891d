from fractions import Fraction

import pytest

from rules.engine import load_pack
from rules.engine.table.one_round_combat import Brawler, dice_of, settle
from tests.rules.builders import pick, sheet

ORCS = load_pack("rtlb").play.encounters.one_round
# The book's chart, from 0 to 20, as (red, yellow).
CHART = [(0, 0), (0, 1), (0, 1), (1, 0), (0, 2), (1, 1), (2, 0), (2, 1), (3, 0), (0, 4), (2, 2)]
CHART += [(4, 0), (2, 3), (3, 2), (3, 3), (5, 1), (3, 4), (5, 2), (4, 4), (5, 4), (6, 4)]


def brawler(id, side, *picks, **fields):
    """With no picks: Attack 4, Defend 4 and 4 Hit Points."""
    return Brawler(id, id, sheet(*picks, modules=["one-round-combat"]), side, **fields)


def fight(*brawlers, bonuses=None, lethal=True, **dice):
    bout = settle(ORCS, brawlers, bonuses or {}, lambda purpose, _: dice.get(purpose.replace("-", "_"), 1), lethal)
    return bout, {fate.brawler.id: fate for fate in bout.fates}


def test_base_orcs_keeps_its_half_and_the_highest_total_wins():
    knight = brawler("k", "A", pick("str", 4), pick("dex", 4), pick("close-weapons", 5), pick("dodge", 4))
    bout, _ = fight(knight, brawler("x", "B"), brawler("y", "B"), side_A=1, side_B=4)
    assert [side.total for side in bout.sides] == [Fraction(23, 2) + 1, 4 + 4 + 4]
    assert bout.winner.name == "A"


def test_a_tie_goes_to_the_side_that_had_less_before_the_die():
    bout, _ = fight(brawler("x", "A"), brawler("y", "B"), bonuses={"A": 3}, side_A=2, side_B=5)
    assert (bout.winner.name, bout.tied) == ("B", True)


def test_an_exact_tie_is_rolled_off():
    bout, _ = fight(brawler("x", "A"), brawler("y", "B"), tie_1_B=6)
    assert (bout.winner.name, bout.roll_offs) == ("B", [{"A": 1, "B": 1}, {"A": 1, "B": 6}])


def test_losers_face_the_winners_best_attack_and_winners_the_best_of_all_the_rest():
    three = brawler("w", "A", pick("dex", 3)), brawler("x", "B"), brawler("y", "C", pick("dex", 6))
    _, fates = fight(*three, side_A=10)
    assert {id: fate.attack for id, fate in fates.items()} == {"w": 8, "x": 5, "y": 5}


def test_wounds_follow_the_chart_to_both_its_ends():
    pair = brawler("x", "A"), brawler("y", "B")
    for result in range(-2, 24):
        wounds = fight(*pair, side_A=9, die_x=result)[1]["x"].wounds
        assert (wounds.get("red", 0), wounds.get("yellow", 0)) == CHART[max(0, min(result, 20))]


def test_luck_takes_two_from_the_roll():
    assert fight(brawler("x", "A", lucky=True), brawler("y", "B"), side_A=9, die_x=5)[1]["x"].wounds == {"red": 1}


@pytest.mark.parametrize(
    ("fields", "wounds"),
    [
        ({}, {"red": 1 + 1, "yellow": 2}),
        ({"wounds": {"blue": 1}}, {"red": 1 + 1, "yellow": 1}),
        ({"flees": True}, {"red": 1}),
    ],
)
def test_a_loser_runs_or_takes_just_enough_to_fall_rounding_toward_yellow(fields, wounds):
    assert fight(brawler("x", "A"), brawler("y", "B", **fields), side_A=9, die_y=3)[1]["y"].wounds == wounds


def test_a_loser_whom_the_chart_knocks_out_cannot_run():
    assert not fight(brawler("x", "A"), brawler("y", "B", flees=True), side_A=9, die_y=9)[1]["y"].fled


def test_a_non_lethal_fight_stops_one_short_of_double_hit_points():
    pair = brawler("x", "A"), brawler("y", "B", wounds={"red": 1})
    assert sum(fight(*pair, side_A=9, die_y=20, lethal=False)[1]["y"].wounds.values()) == 2 * 4 - 1 - 1


def test_a_game_of_six_sided_dice_rolls_two_for_wounds():
    die, wounds = dice_of(ORCS, sheet(settings={"die": 6}))
    assert (die.count, die.sides, wounds.count, wounds.sides) == (1, 6, 2, 6)
