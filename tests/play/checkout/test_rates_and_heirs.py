"""A corrected check-out leaves everyone with what a right one would have given."""

from fractions import Fraction

import pytest

from characters.cast import inheritance, newcomers, retirement, succession
from characters.corrections import adjustments
from characters.ledger import steps
from characters.models import Standing, Succession
from characters.review import approval
from tests.play.checkout.desk import Desk, correct, played, reopen, sign_up, xp_of
from tests.play.planting import switch_on
from tests.support.table import Table, fresh


@pytest.fixture
def rookie(db, client_of):
    """Checked out with 3 XP at double rate, and then awarded 6: 6 + 9 reaches 15, and the last 1.5 counts singly."""
    table = Table.set(modules=["experienced-characters"])
    switch_on(table.campaign, "episodes")
    rookie = table.approved({"trait": "experience", "options": {"tier": "rookie"}})
    sign_up(episode := played(table.campaign), rookie)
    Desk(client_of(table.gm), episode).confirm()
    steps.award(fresh(rookie), table.gm, 6)
    assert xp_of(rookie) == Fraction(33, 2)
    return table, episode, rookie


def test_later_awards_move_with_the_corrected_one(rookie):
    # The first 7.5 awarded count double, the next 15 singly, and the rest half.
    for cells, gained in (({"periods": "1"}, 14), ({"bonus": "20"}, 32.25), ({"periods": "3", "bonus": ""}, 16.5)):
        correct(*rookie, **cells)
        assert xp_of(rookie[2]) == Fraction(fresh(rookie[2]).checkpoint["gained"]) == gained
    reopen(*rookie[:2])
    assert xp_of(rookie[2]) == 12


def test_a_later_award_is_then_reversed_at_what_it_is_worth(rookie):
    table, _episode, character = rookie
    correct(*rookie, periods="1")
    adjustments.reverse(fresh(character), table.gm, fresh(character).position, "A slip", 3)
    assert xp_of(character) == 2


def test_after_a_rework_it_counts_at_the_tier_of_its_day(rookie, client_of):
    table, episode, character = rookie
    adjustments.allow_rework(fresh(character), table.gm, fresh(character).position, "Second thoughts")
    line = fresh(character).draft["picks"]
    tier = next(pick for pick in line if pick["trait"] == "experience")
    table.put(fresh(character), tier | {"options": {"tier": "old-hand"}})
    approval.approve(table.submit(fresh(character)), table.gm)
    for periods, gained in (("1", 14), ("2", 15.5)):
        correct(*rookie, periods=periods)
        assert xp_of(character) == gained
    reopen(table, episode)
    Desk(client_of(table.gm), episode).confirm()
    assert xp_of(character) == 15.5


def share(table, percent):
    newcomers.set_terms(table.campaign, newcomers.terms_of(table.campaign).mark, 0, percent)


def heir_of(table, character):
    retirement.set_standing(fresh(character), table.gm, Standing.DEAD)
    heir = succession.start(fresh(character), "Heir")
    approval.approve(table.submit(heir), table.gm)
    return heir


@pytest.mark.parametrize("released", [False, True])
@pytest.mark.parametrize("earlier", [0, 15])
def test_an_approved_successors_share_follows_the_last_check_out(table, episode, joan, desk, earlier, released):
    share(table, 50)
    if earlier:
        steps.award(fresh(joan), table.gm, earlier)
    heir = heir_of(table, joan)
    if released:
        Succession.objects.update(share=None)
    if earlier or not released:
        share(table, 100)
    desk().type(joan, here="on").confirm()
    assert xp_of(heir) == (earlier + 3) // 2
    correct(table, episode, joan, periods="2")
    assert xp_of(heir) == (earlier + 2) // 2
    reopen(table, episode)
    assert xp_of(heir) == fresh(heir).checkpoint.get("gifted", 0) == earlier // 2


def test_it_reaches_the_successors_successor_once(table, episode, joan, desk):
    share(table, 100)
    heir = heir_of(table, joan)
    last = heir_of(table, heir)
    desk().type(joan, here="on").type(heir, here="on", periods=1).confirm()
    assert (xp_of(heir), xp_of(last)) == (4, 4)


def test_an_inheritance_that_a_gm_reversed_stays_so(table, joan, desk):
    share(table, 100)
    steps.award(fresh(joan), table.gm, 4)
    heir = heir_of(table, joan)
    adjustments.reverse(fresh(heir), table.gm, 2, "Not in this story", 2)
    desk().type(joan, here="on").confirm()
    assert (xp_of(heir), inheritance.shortfall(fresh(joan))) == (0, 0)


def test_a_gm_makes_up_a_share_that_fell_short(table, joan, client_of):
    share(table, 50)
    heir, url = heir_of(table, joan), f"{joan.get_absolute_url()}successor/"
    retirement.restore(fresh(joan), table.gm)
    steps.award(fresh(joan), table.gm, 4)
    retirement.set_standing(fresh(joan), table.gm, Standing.DEAD)
    assert "2 XP less than its share" in client_of(table.gm).get(url).text
    posts = [client_of(user).post(url, {"make_up": 1, "seen": 2}) for user in (table.owner, table.gm, table.gm)]
    assert ([each.status_code for each in posts], xp_of(heir)) == ([403, 302, 409], 2)
