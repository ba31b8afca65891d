import pytest

from characters.builder import drafts
from characters.corrections import adjustments
from characters.review import approval
from play.auctions import bids, services
from play.auctions.models import Bid, Outcome
from rules.engine import Transfer
from tests.characters.builder.clicking import click
from tests.play.auctions.saleroom import AMBIDEXTROUS, ENEMY, MEMORY, SHY, Saleroom, bid, has, now
from tests.support.table import fresh, ticket
from web.refusals import Refused, Stale


def test_the_highest_bid_wins_at_the_count_of_three_and_nobody_else_pays(room):
    auction = room.open(minimum=3)
    bid(auction, room.ada, 3)
    for _ in range(2):
        services.count(auction, room.gm, now(auction).version)
    seen = auction.version
    bid(auction, room.bo, 7)
    with pytest.raises(Stale):
        services.count(auction, room.gm, seen)
    for _ in range(3):
        assert now(auction).running
        services.count(auction, room.gm, now(auction).version)
    assert (has(room.ada), has(room.bo)) == (([], 50), (["eidetic-memory"], 43))
    with pytest.raises(Stale):
        bid(auction, room.ada, 9)


def test_a_bid_must_reach_the_price_and_beat_the_leader(room):
    auction = room.open(minimum=3)
    with pytest.raises(Refused, match="Bid 3 or more"):
        bid(auction, room.ada, 2)
    bid(auction, room.ada, 5)
    with pytest.raises(Stale, match="Bid 6 or more"):
        bid(auction, room.bo, 5)


def test_nobody_may_want_it(room):
    room.close(room.open())
    assert has(room.ada) == has(room.bo) == ([], 50)


def test_a_bid_that_reaches_the_ceiling_ends_it_and_pays_the_ceiling(room):
    auction = room.open(ceiling=10, prizes=[MEMORY, AMBIDEXTROUS])
    bid(auction, room.ada, 9)
    bid(auction, room.bo, 14)
    assert has(room.bo) == (["ambidextrous", "eidetic-memory"], 40)


def test_a_limited_quantity_goes_to_the_highest_few_from_the_pool_that_the_gm_names(room):
    cy = room.another()
    auction = room.open(among=[room.ada, room.bo, cy], places=2, pool="skills")
    for character, points in ((room.ada, 9), (room.bo, 2), (cy, 3)):
        bid(auction, character, points)
    room.close(auction)
    won = ["eidetic-memory"]
    assert [has(each, "skills") for each in (room.ada, room.bo, cy)] == [(won, 141), ([], 150), (won, 147)]


@pytest.mark.parametrize("kind", ["reverse", "silent-reverse"])
def test_in_reverse_the_lowest_gets_it_free_and_everyone_else_pays(room, kind):
    cy = room.another()
    auction = room.open(kind, [ENEMY], [room.ada, room.bo, cy])
    for character, points in ((room.ada, 9), (room.bo, 2), (cy, 4)):
        bid(auction, character, points)
    room.close(auction)
    assert [has(each) for each in (room.ada, room.bo, cy)] == [([], 41), (["enemy"], 50), ([], 46)]


def test_in_reverse_silence_is_the_lowest_bid_and_the_later_of_a_tie_loses(room):
    cy = room.another()
    auction = room.open("reverse", [ENEMY], [room.ada, room.bo, cy], places=2)
    bid(auction, room.bo, 4)
    bid(auction, room.ada, 4)
    room.close(auction)
    assert [has(each) for each in (room.ada, room.bo, cy)] == [(["enemy"], 50), ([], 46), (["enemy"], 50)]


def test_a_silent_bid_can_be_lowered_or_withdrawn(room):
    auction = room.open("silent")
    for character, points in ((room.ada, 30), (room.bo, 20), (room.bo, 6), (room.ada, 0)):
        bid(auction, character, points)
    room.close(auction)
    assert (has(room.ada), has(room.bo)) == (([], 50), (["eidetic-memory"], 44))


def test_each_draws_one_slip_and_closing_draws_for_the_rest(room):
    bowl = room.open("bowl", [ENEMY, SHY])
    for _ in range(2):
        bids.draw(bowl, room.ada.id, room.ada.owner)
    room.close(bowl)
    assert sorted([has(room.ada), has(room.bo)]) == [(["enemy"], 50), (["shy"], 50)]


def test_a_bowl_needs_a_slip_for_everyone(room):
    with pytest.raises(Refused, match="slip for each"):
        room.open("bowl", [ENEMY])


def test_points_are_held_across_auctions_until_outbid(room):
    first, second = room.open(), room.open("silent", [AMBIDEXTROUS])
    with pytest.raises(Refused, match="has 50 to bid with"):
        bid(first, room.ada, 51)
    bid(first, room.ada, 30)
    with pytest.raises(Refused, match="has 20 to bid with"):
        bid(second, room.ada, 21)
    bid(first, room.bo, 31)
    bid(second, room.ada, 50)


def test_points_moved_out_of_an_overspent_pool_cannot_be_bid(room):
    drafts.move_points(room.ada, ticket(room.ada), Transfer(source="skills", target="advantages", points=400))
    with pytest.raises(Refused, match="has 200 to bid with"):
        bid(room.open(), room.ada, 201)


def test_the_builder_will_not_spend_what_a_bid_holds(room, client_of):
    bid(room.open("silent"), room.ada, 30)
    client = client_of(room.ada.owner)
    refused = click(client, room.ada, "plus:eidetic-memory")
    assert "30 from the Advantages pool is reserved for your bids" in refused.text
    assert has(room.ada) == ([], 50)
    assert click(client, room.ada, "plus:ambidextrous").status_code == 200
    assert has(room.ada) == ([], 30)


def test_a_bid_counts_only_for_what_can_still_be_paid(room):
    approval.approve(room.table.submit(room.ada), room.gm)
    auction = room.open("silent")
    bid(auction, room.ada, 40)
    bid(auction, room.bo, 20)
    adjustments.give_points(fresh(room.ada), room.gm, 1, "A fine", "advantages", -45)
    room.close(auction)
    assert (has(room.ada), has(room.bo)) == (([], 5), (["eidetic-memory"], 30))


def refusals(results):
    assert all(result is None or isinstance(result, (Refused, drafts.Edited)) for result in results), results
    return sum(isinstance(result, Refused) for result in results)


def test_simultaneous_bids_closings_and_draws_end_consistent(at_once):
    room = Saleroom()
    auction, other = room.open(ceiling=10), room.open("silent", [AMBIDEXTROUS])
    assert refusals(at_once(lambda: bid(auction, room.ada, 5), lambda: bid(auction, room.bo, 5))) == 1
    seen = now(auction).version
    closing = [lambda: services.close(now(auction), room.gm, seen)] * 2
    assert refusals(at_once(lambda: bid(auction, room.ada, 10), lambda: bid(auction, room.bo, 10), *closing)) == 3
    loser, winner = sorted([room.ada, room.bo], key=has)
    assert (has(loser), has(winner)) == (([], 50), (["eidetic-memory"], 50 - Bid.objects.latest("id").points))

    third, drafter = room.open("silent"), fresh(loser)
    spending = [lambda: bid(other, loser, 30), lambda: bid(third, loser, 30)]
    assert refusals(at_once(*spending, lambda: room.table.plus(drafter, "eidetic-memory"))) == 2

    bowl = room.open("bowl", [ENEMY, SHY])
    draws = [lambda each=each: bids.draw(now(bowl), each.id, each.owner) for each in (room.ada, room.ada, room.bo)]
    assert refusals(at_once(*draws)) == 0
    assert len(set(Outcome.objects.filter(entrant__auction=bowl).values_list("slip", "entrant"))) == 2
