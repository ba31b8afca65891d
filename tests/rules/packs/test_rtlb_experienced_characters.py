"""Rookies, Experienced characters and Old Hands. An average person has 24 STAT points left."""

import pytest

from tests.rules.builders import advance, award, errors, pick, sheet

MODULES = ["experienced-characters"]


def tier(id):
    return pick("experience", options={"tier": id})


def starting_as(id, *picks, modules=(), **fields):
    return sheet(tier(id), *picks, modules=[*MODULES, *modules], **fields)


@pytest.mark.parametrize("picks", [[], [pick("experience")], [tier("veteran")]])
def test_a_tier_must_be_chosen(picks):
    assert errors(sheet(*picks, modules=MODULES)) == ["incomplete"]


@pytest.mark.parametrize(("id", "points"), [("rookie", 55), ("experienced", 70), ("old-hand", 85)])
def test_the_tier_is_free_and_sets_the_ability_pool(id, points):
    assert starting_as(id).left == {"stat": 24, "ability": points}
    assert starting_as(id, settings={"ability-points": 100}).left["ability"] == points + 30
    assert starting_as(id, modules=["magic"], settings={"magic-common": True}).left["ability"] == points + 10


@pytest.mark.parametrize(
    ("id", "caps"), [("rookie", (6, 6, 6, 6)), ("experienced", (5, 5, 5, 5)), ("old-hand", (4, 4, 5, 5))]
)
def test_the_tier_caps_starting_stats(id, caps):
    for stat, cap in zip(("str", "dex", "iq", "will"), caps, strict=True):
        assert errors(starting_as(id, pick(stat, cap), settings={"stat-points": 200})) == []
        assert errors(starting_as(id, pick(stat, cap + 1), settings={"stat-points": 200})) == ["level"]


@pytest.mark.parametrize(
    ("id", "awards", "gained"),
    [
        ("rookie", [7], 14),
        ("rookie", [7, 7], 15 + 6),
        ("rookie", [7, 7, 7, 7], 15 + 15 + 2),
        ("rookie", [28], 15 + 15 + 2),
        ("experienced", [15], 15),
        ("experienced", [21], 15 + 3),
        ("old-hand", [3], 1),
        ("old-hand", [3, 3], 3),
        ("old-hand", [100], 50),
    ],
)
def test_the_rate_steps_down_with_every_15_gained_and_banks_fractions(id, awards, gained):
    assert starting_as(id, history=[award(points) for points in awards]).left["stat"] == 24 + gained


@pytest.mark.parametrize("raised", [pick("str", 3), pick("psi", 1), pick("mana", 1), pick("san", 5)])
def test_xp_raises_no_stat(raised):
    built = starting_as("rookie", modules=["psionics", "magic", "sanity"], history=[award(7), advance(raised)])
    assert errors(built) == ["unavailable"]


def test_xp_still_buys_abilities_and_lowers_handicaps():
    assert errors(starting_as("rookie", pick("limp"), history=[advance(pick("lie"), pick("limp", 0))])) == []


def test_the_tier_cannot_change_after_creation():
    assert errors(starting_as("old-hand", history=[advance(tier("rookie"))])) == ["unavailable"]
    assert errors(starting_as("old-hand", history=[advance(pick("experience", 0))])) == ["no-refund"]
