"""Which pools are shown, and what they are called."""

from rules.engine.sheet.pools import shown_pools
from tests.rules.builders import award, pick, sheet

# With the other three at 2, 57 of the 60 STAT points.
STATS = [pick("str", 4)]


def figures(of):
    return [(pool.name, pool.received, pool.spent, pool.left) for pool in shown_pools(of)]


def test_glowing_portal_hides_powers_and_float_at_creation():
    assert [pool.name for pool in shown_pools(sheet(ruleset="glowing-portal"))] == [
        "Attributes",
        "Skills",
        "Advantages",
    ]


def test_an_empty_pool_is_shown_once_it_is_overspent():
    made = sheet(pick("write-in-power", subject="Flight", cost=20), ruleset="glowing-portal")
    assert ("Powers", 0, 20, -20) in figures(made)


def test_after_creation_awards_come_first_under_the_games_name():
    assert figures(sheet(ruleset="glowing-portal", history=[award(4)]))[0] == ("CP", 4, 0, 4)


def test_leftover_creation_points_are_told_apart_in_the_sum():
    made = sheet(*STATS, history=[award(3)])
    xp = shown_pools(made)[0]
    assert (xp.id, xp.name, xp.received, xp.spent, xp.left) == ("stat", "XP", 6, 0, 6)
    assert xp.terms == (("Unspent STAT points, which count as XP", 3), ("XP earned", 3))
    assert made.pools[0].name == "STAT"


def test_leftover_creation_points_are_spent_first():
    xp = shown_pools(sheet(*STATS, history=[award(13), {"picks": [pick("will", 3)]}, award(1)]))[0]
    assert xp.terms == (("XP earned", 14), ("XP spent", -9))
    assert (xp.received, xp.spent, xp.left) == (14, 9, 5)
