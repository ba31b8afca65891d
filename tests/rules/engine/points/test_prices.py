"""Pools and prices. Four STATs at 2 cost 36 of the 60 STAT points."""

from fractions import Fraction

import pytest

from tests.rules.builders import advance, award, errors, line, pick, ratings, sheet, value
from tests.rules.games import skyfarer

DEAR = (pick("charisma", 6), pick("lie", 4))  # 63 + 10 points of abilities.


def paid(*picks, having=()):
    before, after = (sheet(*having, history=[award(60), *steps]) for steps in ([], [advance(*picks)]))
    assert errors(after) == []
    return sum(before.left.values()) - sum(after.left.values())


@pytest.mark.parametrize(
    ("trait", "totals"),
    [
        ("fearless", [1, 2, 3, 4, 5, 6]),
        ("lie", [1, 3, 6, 10, 15, 21]),
        ("surgery", [2, 6, 12, 20, 30, 42]),
        ("charisma", [3, 9, 18, 30, 45, 63]),
    ],
)
def test_the_four_cost_curves(trait, totals):
    assert [line(sheet(pick(trait, level)), trait).cost for level in range(1, 7)] == totals


def test_abilities_draw_on_stat_points_but_stats_never_on_ability_points():
    assert sheet(*DEAR).left == {"stat": 24 - 3, "ability": 0}
    mighty = sheet(pick("str", 5))
    assert (mighty.left, errors(mighty)) == ({"stat": 60 - 45 - 27, "ability": 70}, ["overspent"])


def test_handicaps_add_to_the_stat_pool_up_to_their_limits():
    assert sheet(pick("limp", 4)).left == {"stat": 24 + 10, "ability": 70}
    four = [pick(trait) for trait in ("limp", "unlucky", "gullibility", "poverty")]
    assert errors(sheet(pick("limp", 4), pick("unlucky"))) == errors(sheet(*four)) == ["limit"]
    assert errors(sheet(*four, settings={"max-handicaps": None})) == []
    assert errors(sheet(*four[:3], history=[advance(four[3])])) == []


@pytest.mark.parametrize(
    ("having", "bought", "price"),
    [
        ([], pick("fearless"), 1 + 3),
        ([], pick("lie", 2), 3 + 3),
        ([], pick("surgery"), 2 + 6),
        ([], pick("charisma"), 3 + 9),
        ([], pick("quick-draw"), 2 + 3),
        ([], pick("dodge"), 1),
        ([], pick("native-language"), 1),
        ([], pick("iq", 4), 12 + 15),
        ([pick("surgery", 2)], pick("surgery", 4), 20 - 6),
        ([pick("language", 2, "Urdu")], pick("language", 3, " URDU "), 1),
        ([pick("language", 2, "Urdu")], pick("language", 1, "Farsi"), 1 + 3),
        ([pick("operate", 1, "Cars", cost="hard")], pick("operate", 2, "Cars"), 6 - 2),
        ([pick("night-vision", options={"range": "dim"})], pick("night-vision", options={"range": "total"}), 3 - 1),
        ([pick("large", 2)], pick("large", 0), 2 + 2),
        ([pick("limp", 3)], pick("limp", 1), 4 + 3),
        ([pick("overconfident", 2)], pick("overconfident", 1), 6),
        ([pick("illiterate")], pick("illiterate", 0), 7 + 2),
        ([pick("limp", 1)], pick("limp", 3), 1 - 6),
    ],
)
def test_prices_after_creation(having, bought, price):
    assert paid(bought, having=having) == price


def test_only_a_handicap_can_be_lowered_and_nothing_is_paid_back():
    after = sheet(pick("lie", 3), history=[advance(pick("lie", 1))])
    assert (errors(after), after.left) == (["no-refund"], {"stat": 24, "ability": 64})


def test_a_later_award_does_not_excuse_an_earlier_overspend():
    assert errors(sheet(history=[advance(pick("iq", 4)), award(10)])) == ["overspent"]
    assert errors(sheet(history=[award(3), advance(pick("iq", 4))])) == []


def test_each_further_line_of_a_discounted_entry_is_a_stage_cheaper():
    pilot = skyfarer(*(pick("pilot", level, vessel) for level, vessel in ((1, "Kite"), (3, "Barge"), (2, "Skiff"))))
    assert {line.subject: line.cost for line in pilot.lines if line.subject} == {"Barge": 12, "Skiff": 4, "Kite": 1}


def test_free_levels_add_to_bought_ones_which_are_priced_from_level_1():
    strong = skyfarer(pick("brawn", 6), pick("rigging", 1))
    assert (line(strong, "rigging").level, line(strong, "rigging").cost) == (2 + 1, 1)
    assert (ratings(strong, "rigging"), value(strong, "grit")) == ({"brawn": 9}, 3)


def test_an_award_that_crosses_into_the_next_rate_is_split_and_fractions_are_banked():
    assert skyfarer(history=[award(10)]).left["fame"] == 17  # 7½ × 2, then 2½ × 1.
    veteran = skyfarer(history=[award(10), award(14)])
    assert (veteran.state.purse("fame").balance, veteran.left["fame"]) == (30 + Fraction(3, 4), 30)


def test_points_move_between_pools_in_whole_steps_where_the_game_allows():
    def moving(points):
        return [{"from": "body", "to": "craft", "points": points}]

    assert skyfarer(transfers=moving(6)).left == {"body": 24, "craft": 24, "fame": 0}
    assert errors(skyfarer(transfers=moving(5))) == errors(skyfarer(transfers=moving(-3))) == ["transfer"]
    assert errors(sheet(transfers=[{"from": "ability", "to": "stat", "points": 3}])) == ["transfer"]


def test_a_shortfall_against_a_quota_is_charged_and_an_excess_earns_nothing():
    left = [skyfarer(pick("vertigo"), settings={"flaw-quota": quota}).left["craft"] for quota in (10, 4, 1)]
    assert left == [20 - 6, 20, 20]
