"""What a player is told during a rework. A STAT's levels cost 3, 6, 9…"""

import pytest

from characters.sheets import draft_sheet
from tests.characters.corrections.acts import rework
from tests.characters.roster.pages import at, words
from tests.rules.builders import pick
from tests.support.table import fresh


@pytest.fixture
def veteran(table):
    """It has 60 − 45 − 3 × 3 = 6 STAT points from creation, and 20 earned in play."""
    character = table.approved(pick("str", 5), xp=20)
    rework(table, character)
    return fresh(character)


def page(client, character, path):
    return words(client.get(character.get_absolute_url() + path))


def test_the_builder_says_how_many_points_a_rework_can_use(table, veteran, client_of):
    owner = client_of(table.owner)
    assert "STAT: 6 to use in this rework 20 earned in play" in page(owner, veteran, "build/")
    assert [pool.spendable for pool in draft_sheet(veteran).pools] == [6, 70 + 6]
    table.plus(veteran, "dex")
    assert "STAT: 0 to use in this rework 20 earned in play" in page(owner, veteran, "build/")


def test_the_planner_does_not_count_on_points_earned_in_play(table, veteran, client_of):
    plan = page(client_of(table.owner), veteran, "goals/?trait=dex&level=3")
    assert "6 of 15 points available" in plan


def test_the_planner_sends_what_experience_can_buy_to_the_next_advance(table, veteran, client_of):
    plan = page(client_of(table.owner), veteran, "goals/?trait=str&level=6")
    assert "6 of 18 points available. Lower something else, or buy it as an advance" in plan


def test_a_rework_that_waits_is_not_called_an_advance(table, veteran, client_of):
    table.submit(veteran)
    assert fresh(veteran).status_label == "Rework waiting"
    assert "Rework waiting" in words(client_of(table.gm).get(at(table)))


def test_a_sum_for_an_empty_pool_starts_from_nothing(table, client_of):
    character = table.approved(pick("str", 5), pick("dex", 2))
    table.plus(character, "iq")
    assert "XP 0 left before − 9 paid" in page(client_of(table.owner), character, "build/submit/")
