"""With no script, a refused form comes back holding what was sent."""

import re

from tests.play.auctions.saleroom import Saleroom
from tests.play.encounters.test_tracker import Fight


def test_the_tracker_keeps_a_refused_hit_on_its_own_fighter(table, client_of):
    fight = Fight(table, client_of(table.gm), table.approved(), table.approved(name="Mike"))
    page, joan = fight.do("hit:", "Joan", 422, hit_red=2, hit_yellow=-1), fight["Joan"].id
    kept = re.findall(r'id="hit-(\w+)-(\w+)" name="[\w-]+" value="(-?\d)"', page)
    assert sorted(kept) == [(joan, "red", "2"), (joan, "yellow", "-1")]
    assert f'id="more-{joan}" open' in page


def test_an_auction_keeps_whom_the_gm_ticked(db, client_of):
    room = Saleroom()
    auction, ticked, _unticked = room.open(), room.another(), room.another("Dara")
    page = client_of(room.gm).post(f"{auction.get_absolute_url()}admit/", {"characters": [ticked.id, "gone"]})
    assert page.status_code == 422
    assert re.findall(r'name="characters" value="(\w+)"[^>]* checked', page.text) == [ticked.id]
