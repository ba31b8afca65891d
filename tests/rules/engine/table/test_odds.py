"""Each enumeration here follows the book's own words, and shares nothing with the engine."""

from fractions import Fraction
from itertools import product
from random import Random

import pytest

from rules.engine import Unreadable, load_pack
from rules.engine.parsing import validate
from rules.engine.play_schemas.dice import Dice
from rules.engine.table.odds import percent, system_named, systems

THROWS = list(product(range(1, 7), repeat=3))


def system(game, id="", modules=(), **settings):
    pack = load_pack(game)
    return system_named(pack.play.dice, pack.rules(modules, settings), id)


class Loaded(Random):
    def __init__(self, *faces):
        self.left = list(faces)

    def randint(self, low, high):
        assert low <= self.left[0] <= high
        return self.left.pop(0)


def challenge(rating, target, mine, theirs):
    """None for a true tie."""
    if rating + mine != target + theirs:
        return rating + mine > target + theirs
    return None if rating == target else rating < target


def succeeds(value, target, throw, consistent):
    if throw in ((1, 1, 1), (6, 6, 6)):
        return throw == (6, 6, 6)
    return value + throw[0] + throw[1] + (6 if consistent else throw[2]) >= target


@pytest.mark.parametrize("sides", [2, 6, 10, 12])
def test_a_challenge_equals_every_pair_of_dice(sides):
    dice = system("rtlb", die=sides)
    for rating, target in product(range(-3, 16), (0, 5, 9)):
        pairs = {pair: challenge(rating, target, *pair) for pair in product(range(1, sides + 1), repeat=2)}
        settled = {pair: won for pair, won in pairs.items() if won is not None}
        assert dice.chance(rating, target) == Fraction(sum(settled.values()), len(settled))
        assert all(dice.roll(Loaded(*pair), rating, target).success == won for pair, won in settled.items())


def test_margarets_robot_needs_a_ten_against_a_one():
    assert system("rtlb").chance(8, 17) == Fraction(1, 100)


@pytest.mark.parametrize(
    ("rating", "target", "faces", "success"),
    [(8, 6, (2, 4), False), (6, 4, (3, 4), True), (8, 9, (4, 3), True)],
    ids=["John misses Marsha", "Martha hypnotizes John", "Margaret's blueprint"],
)
def test_the_books_challenges(rating, target, faces, success):
    assert system("rtlb").roll(Loaded(*faces), rating, target).success is success


def test_a_true_tie_is_rolled_again():
    roll = system("rtlb").roll(Loaded(4, 4, 7, 2), 5, 5)
    assert (roll.success, roll.total, roll.against) == (True, 12, 7)
    assert "rolled again" in roll.steps[1]


@pytest.mark.parametrize(
    ("leads", "eighths"),
    [((-20, -6), 0), ((-5, -4), 1), ((-3, -2), 2), ((-1, 0, 1), 4), ((2, 3), 6), ((4, 5), 7), ((6, 20), 8)],
)
def test_flings_give_the_chances_of_the_corrected_chart(leads, eighths):
    flings = system("rtlb", modules=["finger-flings"])
    for lead in leads:
        assert flings.chance(4 + lead, 4) == Fraction(eighths, 8)
        assert sum(flings.roll(Loaded(*each), 4 + lead, 4).success for each in product((0, 1), repeat=3)) == eighths


def test_the_magic_sword_loses_one_fling_and_wins_the_next():
    roll = system("rtlb", "flings").roll(Loaded(0, 1), 6, 4)
    assert (roll.success, roll.faces) == (True, (0, 1))


@pytest.mark.parametrize(
    ("game", "modules", "ids"),
    [("rtlb", [], ["dice"]), ("rtlb", ["finger-flings"], ["flings"]), ("glowing-portal", [], ["varied", "consistent"])],
)
def test_the_rules_choose_the_systems(game, modules, ids):
    pack = load_pack(game)
    assert [each.id for each in systems(pack.play.dice, pack.rules(modules))] == ids


@pytest.mark.parametrize("id", ["varied", "consistent"])
def test_three_dice_equal_every_throw(id):
    dice = system("glowing-portal", id)
    for target in range(5, 32):
        won = {throw: succeeds(9, target, throw, id == "consistent") for throw in THROWS}
        assert dice.odds(9, target) == (Fraction(sum(won.values()), 216), Fraction(1, 216), Fraction(1, 216))
        assert all(dice.roll(Loaded(*throw), 9, target).success == won[throw] for throw in THROWS)


@pytest.mark.parametrize(("id", "botch_stands"), list(product(["varied", "consistent"], [False, True])))
def test_a_reroll_equals_every_pair_of_throws(id, botch_stands):
    won = {throw: succeeds(6, 19, throw, id == "consistent") for throw in THROWS}
    successes = criticals = botches = 0
    for first, second in product(THROWS, repeat=2):
        tries = [first] if won[first] or (botch_stands and first == (1, 1, 1)) else [first, second]
        successes += won[tries[-1]]
        criticals += (6, 6, 6) in tries
        botches += set(tries) == {(1, 1, 1)}
    expected = tuple(Fraction(count, 216**2) for count in (successes, criticals, botches))
    assert system("glowing-portal", id).odds(6, 19, 1, botch_stands) == expected


def test_a_reroll_keeps_the_better_roll_and_is_spent_only_on_a_failure():
    varied = system("glowing-portal")
    assert varied.roll(Loaded(4, 4, 4, 2, 2, 2), 5, 20, rerolls=1).total == 17
    assert varied.roll(Loaded(2, 2, 2, 5, 5, 5), 5, 20, rerolls=3).success
    assert varied.roll(Loaded(1, 1, 1), 50, 20, rerolls=1, botch_stands=True).botch


def test_dr_shmoo_fails_the_tonsils_by_one():
    roll = system("glowing-portal", "consistent").roll(Loaded(1, 2, 3), 5 + 5 - 4, 16)
    assert (roll.success, roll.total, roll.margin) == (False, 15, -1)


def test_only_a_certainty_reads_as_one():
    chances = [Fraction(*each) for each in ((0, 1), (1, 9999), (1, 8), (1, 2), (9998, 9999), (1, 1))]
    assert [percent(each) for each in chances] == ["0%", "0.1%", "12.5%", "50%", "99.9%", "100%"]


@pytest.mark.parametrize(
    ("way", "cause"),
    [
        ({"kind": "contest", "sides": "die", "module": "odd"}, "must need no module"),
        ({"kind": "flings", "bands": [{"lead": n, "name": "A", "wins": 1, "of": 1} for n in (2, 1)]}, "must rise"),
    ],
)
def test_dice_that_cannot_be_played_are_refused(way, cause):
    with pytest.raises(Unreadable, match=cause):
        validate(Dice, {"systems": [{"id": "odd", "name": "Odd", **way}]})
