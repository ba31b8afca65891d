import pytest
from django.core.management import call_command

from characters.models import Character, Standing
from tests.characters.builder.clicking import SCRIPT, address, fields
from tests.play.auctions.saleroom import bid
from tests.support.table import fresh
from web.refusals import Refused


@pytest.mark.parametrize("bids", [0, 2])
def test_a_click_takes_eight_queries_with_auctions_on(room, client_of, django_assert_max_num_queries, bids):
    for kind in ("open", "silent")[:bids]:
        bid(room.open(kind), room.ada, 5)
    client, sent = client_of(room.ada.owner), fields(room.ada, "plus:ambidextrous")
    with django_assert_max_num_queries(8):
        assert client.post(address(room.ada), sent, headers=SCRIPT).status_code == 200


def test_a_beaten_bid_holds_its_points_again_when_the_leader_dies(room):
    auction = room.open()
    bid(auction, room.ada, 40)
    bid(auction, room.bo, 41)
    Character.objects.filter(id=room.bo.id).update(standing=Standing.DEAD)
    with pytest.raises(Refused, match="40 from the Advantages pool is reserved for your bids"):
        room.table.plus(fresh(room.ada), "ambidextrous")


def test_stakes_can_be_rebuilt_and_end_at_the_close(room):
    bid(auction := room.open(), room.ada, 40)
    Character.objects.update(staked={})
    call_command("rebuild_checkpoints")
    assert fresh(room.ada).staked == {"advantages": 40}
    room.close(auction)
    assert fresh(room.ada).staked == {}
