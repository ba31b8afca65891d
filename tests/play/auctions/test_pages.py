import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import Notification
from characters.demo.example_campaigns import stage
from play.auctions import bids, services
from play.auctions.models import Auction, Bid
from play.demo import auctions
from rules.engine import Pick, load_pack
from tests.play.auctions.saleroom import ENEMY, SHY, bid, has, now
from tests.play.planting import switch_on
from tests.support.factories import MembershipFactory, UserFactory


def everything(client, auction, character):
    """All that a bidder can read, less the tokens that differ each time."""
    url = auction.get_absolute_url()
    paths = [url, f"{url}live/?stamp={now(auction).stage}-0", f"/characters/{character.id}/auctions/"]
    pages = [client.get(path).text for path in (*paths, f"/campaigns/{auction.campaign_id}/auctions/")]
    pages.append(client.post(f"{url}bid/", {"character": character.id, "points": 51}).text)
    news = Notification.objects.filter(user=character.owner).values_list("text", flat=True)
    return re.sub(r'name="(op|csrfmiddlewaretoken)" value="[^"]*"', "", " ".join([*pages, *news]))


@pytest.mark.parametrize("kind", ["silent", "silent-reverse", "bowl"])
def test_a_rival_s_sealed_bid_or_draw_changes_nothing_that_a_bidder_can_see(room, client_of, kind):
    auction, client = room.open(kind, [ENEMY, SHY]), client_of(room.ada.owner)
    if kind != "bowl":
        bid(auction, room.ada, 20)
    before = everything(client, auction, room.ada)
    if kind == "bowl":
        bids.draw(auction, room.bo.id, room.bo.owner)
    else:
        bid(auction, room.bo, 37)
    services.add_prize(auction, Pick(trait="ambidextrous"))
    assert everything(client, auction, room.ada) == before
    assert "Zanzibar" not in before and "Boswell" not in before


@pytest.mark.parametrize("kind", ["open", "silent"])
def test_a_loser_never_learns_the_prize_the_ceiling_or_the_winner_s_name(room, client_of, kind):
    auction = room.open(kind, [ENEMY], ceiling=47 if kind == "open" else None)
    bid(auction, room.bo, 37)
    seen = everything(client_of(room.ada.owner), auction, room.ada)
    room.close(auction)
    seen += everything(client_of(room.ada.owner), auction, room.ada)
    assert not re.search(r"Zanzibar|Enemy|Boswell|\b47\b", seen) and room.bo.id not in seen
    assert bool(re.search(r"\b37\b", seen)) == (kind == "open")
    assert "Zanzibar" in everything(client_of(room.bo.owner), auction, room.bo)


def test_who_may_reach_it(room, client_of):
    auction = room.open()
    url, form = auction.get_absolute_url(), {"character": room.ada.id, "points": 5, "do": "cancel"}
    staff = MembershipFactory(campaign=room.campaign, role="staff").user
    for user in (staff, room.another().owner, room.table.other_gm):
        client = client_of(user)
        assert {client.get(url + rest).status_code for rest in ("", "live/", "terms/", "prize/")} == {404}
        assert {client.post(url + rest, form).status_code for rest in ("bid/", "draw/", "run/", "admit/")} == {404}
        assert "Lot 1" not in client.get(f"/campaigns/{room.campaign.id}/auctions/").text
    rival = client_of(room.bo.owner)
    assert rival.post(f"{url}bid/", form).status_code == 404
    assert {rival.post(url + rest, form).status_code for rest in ("run/", "admit/", "terms/", "prize/")} == {403}
    assert client_of(None).get(f"{url}live/", headers={"HX-Request": "true"}).status_code == 401
    room.campaign.memberships.filter(user=room.bo.owner).delete()
    assert rival.get(url).status_code == rival.get(f"/characters/{room.bo.id}/auctions/").status_code == 404
    switch_on(room.campaign, "episodes")
    assert client_of(room.gm).get(url).status_code == 404


def test_a_gm_sets_one_up_and_runs_it_with_plain_forms(room, client_of):
    gm, terms = client_of(room.gm), {"name": "Lot 9", "pool": "advantages", "minimum": 5, "places": 1}
    new = f"/campaigns/{room.campaign.id}/auctions/new/?kind=open"
    refused = gm.post(new, {**terms, "ceiling": 4})
    assert refused.status_code == 422 and "Lot 9" in refused.text
    url = gm.post(new, {**terms, "characters": [room.ada.id]}).url
    assert client_of(room.ada.owner).get(url).status_code == 404
    assert gm.post(f"{url}run/", {"do": "start"}).status_code == 422
    assert gm.post(f"{url}terms/", {**terms, "seen": 0}).status_code == 409
    for rest, form in (
        ("terms/", {**terms, "ceiling": 12, "seen": Auction.objects.get().version}),
        ("prize/?trait=write-in-power", {"subject": "Flight"}),
        ("admit/", {"characters": [room.bo.id]}),
        ("run/", {"do": f"excuse:{room.ada.id}"}),
        ("run/", {"do": "start"}),
        *[("bid/", {"character": room.bo.id, "points": 12, "op": "twice"})] * 2,
    ):
        assert gm.post(url + rest, form).status_code == 302, rest
    assert has(room.bo) == (["write-in-power"], 38) and Bid.objects.count() == 1
    assert gm.post(f"{url}run/", {"do": "cancel", "reason": "A test"}).status_code == 302
    assert has(room.bo) == ([], 50)


@pytest.mark.parametrize("points", ["", "lots", "-1", "1.5", "9" * 30])
def test_a_bid_that_is_no_number_is_refused(room, client_of, points):
    url = room.open().get_absolute_url()
    response = client_of(room.ada.owner).post(f"{url}bid/", {"character": room.ada.id, "points": points})
    assert response.status_code == 422 and "Bid: " in response.text


def test_an_idle_poll_is_empty_and_cheap(room, client_of, django_assert_max_num_queries):
    auction, client = room.open(), client_of(room.ada.owner)
    stamp = re.search('name="stamp" value="([^"]+)"', client.get(auction.get_absolute_url()).text)[1]
    poll = f"{auction.get_absolute_url()}live/?stamp={stamp}"
    with django_assert_max_num_queries(3):
        assert client.get(poll).status_code == 204
    bid(auction, room.bo, 5)
    assert "Bid 6" in client.get(poll).text
    room.close(auction)
    assert client.get(poll)["HX-Refresh"] == "true"


def test_queries_do_not_grow_with_bidders_or_auctions(room, client_of):
    auction, clients = room.open(), [client_of(room.gm), client_of(room.ada.owner)]
    bid(auction, room.ada, 1)
    paths = [
        auction.get_absolute_url(),
        f"/campaigns/{room.campaign.id}/auctions/",
        f"/characters/{room.ada.id}/auctions/",
    ]

    def count():
        with CaptureQueriesContext(connection) as queries:
            assert {client.get(path).status_code for client in clients for path in paths} == {200}
        return len(queries)

    bid(room.open("silent"), room.ada, 1)
    count()
    before = count()
    for points in range(2, 6):
        services.admit(auction, [(character := room.another()).id])
        bid(auction, character, points)
        bid(room.open("silent"), room.ada, 1)
    assert count() == before


def test_the_demo_leaves_one_of_each_sort_to_join_in(db):
    gm = UserFactory()
    campaign = stage(load_pack("glowing-portal"), gm, {"paula": UserFactory(), "sam": UserFactory()})
    switch_on(campaign, "auctions")
    auctions.stock(campaign, gm)
    assert sorted(campaign.auctions.filter(stage="open").values_list("kind", flat=True)) == [
        "bowl",
        "open",
        "silent-reverse",
    ]
    assert Bid.objects.count() == 5
    assert campaign.characters.get(review="waiting").revisions.count() == 1
