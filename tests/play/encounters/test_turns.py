from random import Random

import pytest

from rules.engine import load_pack
from rules.engine.table import turn_order
from rules.engine.table.turn_order import Entrant, Place, Round
from tests.rules.builders import pick, sheet

RTLB, PORTAL = (load_pack(game).play.encounters for game in ("rtlb", "glowing-portal"))


class Loaded(Random):
    def __init__(self, *faces):
        super().__init__()
        self.faces = list(faces)

    def randint(self, least, most):
        return self.faces.pop(0)


def person(id, *picks):
    return Entrant(id, sheet(*picks))


def hero(id, reflexes=3, intelligence=3):
    return Entrant(id, sheet(pick("reflexes", reflexes), pick("intelligence", intelligence), ruleset="glowing-portal"))


def rolled(number=2, **rolls):
    return Round(number=number, places=[Place(id=id, roll=roll) for id, roll in rolls.items()])


def played(rules, round, entrants):
    """Who acts at each moment, to the end of the round's actions."""
    moments = []
    while now := turn_order.due(rules.order, round, entrants):
        moments.append("+".join(turn.id for turn in now))
        round = turn_order.advance(rules, round, entrants, Random(0))
    return moments


def test_the_lowest_will_declares_first_then_the_lowest_dex_then_the_lowest_die():
    people = [
        person("quick", pick("will", 2), pick("quick-reflexes", 3)),
        person("nimble", pick("will", 3), pick("dex", 4)),
        person("high", pick("will", 3)),
        person("low", pick("will", 3)),
        person("slow", pick("will", 4), pick("slow-reflexes", 3)),
    ]
    round = rolled(quick=1, nimble=1, high=9, low=2, slow=10)
    assert played(RTLB, round, people) == ["slow", "low", "high", "nimble", "quick"]


def test_the_first_round_is_for_the_quickest_who_called_combat_and_equals_roll_until_one_wins():
    callers = [person("slow"), person("a", pick("dex", 3)), person("b", pick("quick-reflexes", 1))]
    round = turn_order.opened_by(RTLB.order, RTLB.order.opening, callers, Loaded(5, 5, 2, 7, 1))
    assert played(RTLB, round, callers) == ["b"]


def test_a_round_is_declared_resolved_and_paid_for_before_the_next():
    people, round, seen = [person("a")], rolled(a=1), []
    for _ in range(3):
        round = turn_order.advance(RTLB, round, people, Random(0))
        seen.append((round.number, round.phase))
    assert seen == [(2, 0), (2, 1), (3, 0)]
    assert [phase.name for phase in RTLB.phases] == ["Resolve", "Damage"]


def test_initiative_is_three_dice_and_the_score():
    round = turn_order.begin(PORTAL.order, 1, [hero("a")], Loaded(6, 4, 1))
    assert [turn.total for turn in turn_order.turns(PORTAL.order, round, [hero("a")])] == [11 + 6]


@pytest.mark.parametrize(("roll", "actions"), [(3, 1), (4, 2), (13, 2), (14, 3)])
def test_twenty_gives_a_second_action_and_thirty_a_third(roll, actions):
    assert played(PORTAL, rolled(a=roll), [hero("a", 8, 8)]) == ["a"] * actions


def test_second_actions_wait_for_every_first_and_equals_act_together():
    heroes = [hero("a"), hero("b"), hero("c"), hero("d", 10, 10)]
    assert played(PORTAL, rolled(a=7, b=14, c=7, d=10), heroes) == ["d", "b", "a+c", "d", "b", "d"]


def test_a_seventeen_who_delays_to_thirteen_acts_with_whoever_scored_thirteen():
    round = rolled(a=11, b=7, c=9).changed("a", delayed_to=13)
    assert played(PORTAL, round, [hero("a"), hero("b"), hero("c")]) == ["c", "a+b"]


def test_a_full_dodge_moves_on_the_first_action_and_has_no_other():
    assert played(PORTAL, rolled(a=18).changed("a", aside=True), [hero("a", 10, 10)]) == ["a"]


def test_whoever_is_down_is_passed_over_and_does_not_get_the_moment_back():
    up = [hero("a"), hero("b"), hero("c")]
    round = turn_order.advance(PORTAL, rolled(a=12, b=8, c=4), [up[0]._replace(able=False), *up[1:]], Random(0))
    assert played(PORTAL, round, up) == ["c"]


def test_a_latecomer_misses_the_moments_that_have_gone_by():
    heroes = [hero("a"), hero("late")]
    round = turn_order.joined(PORTAL.order, rolled(a=5), heroes, {"late"}, Loaded(6, 6, 6))
    assert played(PORTAL, round, heroes) == ["a", "late"]
