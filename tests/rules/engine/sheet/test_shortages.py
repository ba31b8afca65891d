"""A shortage names the ways out that are open to this character, and no others."""

from rules.engine import Draft, Pick, propose
from tests.rules.builders import JOAN, award, pick, sheet

THREE = [pick("absentminded"), pick("lightweight"), pick("compulsion-toward", 1, "Tea")]


def said(of):
    (message,) = [problem.message for problem in of.errors if problem.code == "overspent"]
    return message


def portal(*picks, **fields):
    return sheet(*picks, ruleset="glowing-portal", **fields)


def test_joan_one_skill_over_may_take_a_handicap_or_lower_her_dearest_abilities():
    assert said(sheet(*JOAN, pick("lie"))) == (
        "The Ability pool is 1 point short, even after drawing on STAT. "
        "You can take a handicap, lower Area of Knowledge: Microbiology (15 points in it) "
        "or lower Biology (10 points in it)."
    )


def test_with_three_handicaps_only_raising_one_is_left():
    message = said(sheet(pick("str", 6), *THREE))
    assert "raise a handicap" in message and "take a handicap" not in message


def test_with_no_handicap_points_left_handicaps_are_not_named():
    assert "handicap" not in said(sheet(*JOAN, pick("lie"), settings={"max-handicap-points": 6}))
    assert "handicap" not in said(sheet(pick("str", 6), settings={"max-handicaps": 0}))


def test_a_stat_at_its_lowest_is_not_named():
    stats = [pick(stat, 1) for stat in ("str", "dex", "iq", "will")]
    message = said(sheet(*stats, settings={"stat-points": 10, "max-handicaps": 0}))
    assert message == "The STAT pool is 2 points short. You can lower something that it pays for."


def test_disadvantages_earn_nothing_and_are_named_only_while_the_quota_is_short():
    assert "disadvantage" not in said(portal(pick("strength", 10), settings={"attribute-points": 50}))
    assert "fill the disadvantage quota (60 points to go)" in said(portal(settings={"disadvantage-points": 60}))


def test_a_pool_that_never_had_points_is_not_named():
    assert said(portal(pick("power", 1, "Fire"))).startswith("The Powers pool is 6 points short. You can")


def test_points_can_be_moved_only_with_transfers_and_from_pools_that_have_some():
    poor = {"attribute-points": 50, "advantage-points": 0}
    assert "move" not in said(portal(pick("strength", 10), settings=poor))
    assert "move points from Skills or" in said(portal(pick("strength", 10), settings=poor, modules=["transfers"]))


def test_an_advance_is_short_of_xp_and_can_wait():
    joan = sheet(*JOAN, history=[award(3)])
    advance = propose(joan.rules, joan.state, Draft(picks=(Pick(trait="will", level=4),)))
    assert said(advance) == (
        "The XP pool is 12 points short. You can wait for more XP, take back WILL (15 points in it) or take a handicap."
    )
