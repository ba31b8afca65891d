import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import Notification
from characters.models import Character, Sharing
from characters.sheet import alternate_identities, sharing
from play.goods import shop
from play.goods.models import Listing, Trade
from play.goods.trades import offers, parties
from play.goods.wares import Ware
from tests.characters.sheet.linked import MODULES, morgana
from tests.play.goods.market import AVERAGE, Market, items, money, offer
from tests.play.planting import switch_on
from tests.support.factories import MembershipFactory
from tests.support.table import fresh


def at(thing, rest=""):
    return f"{thing.get_absolute_url()}goods/{rest}"


def all_told_to(user, client, character):
    pages = [client.get(path).text for path in (at(character), at(character, "offers/"), at(character.campaign))]
    return " ".join([*pages, *(f"{n.text} {n.url}" for n in Notification.objects.filter(user=user))])


def test_who_may_read_and_do_what(market, client_of):
    table, ann = market.table, market.ann
    table.staff = MembershipFactory(campaign=market.campaign, role="staff").user
    clients = [client_of(getattr(table, role)) for role in ("owner", "fellow", "staff", "gm", "other_gm", "visitor")]
    listing = shop.put_on_sale(market.campaign, Ware(name="Rope"), 1).id
    assert [client.get(at(ann)).status_code for client in clients] == [200, 403, 403, 200, 404, 302]
    assert [client.get(at(market.campaign)).status_code for client in clients] == [200, 200, 200, 200, 404, 302]
    for_gms = [at(market.campaign, rest) for rest in ("give/", "shop/", f"shop/{listing}/", "purses/")]
    for path in (*for_gms, at(ann, "pay/")):
        assert [client.post(path, {"x": 1}).status_code for client in clients] == [403, 403, 403, 422, 404, 302], path
    for path in (at(market.campaign, "incomes/"), at(ann, "salary/")):
        assert [client.post(path).status_code for client in clients] == [403, 403, 403, 302, 404, 302], path
    for path in (at(ann, rest) for rest in ("buy/", "items/", "offers/")):
        assert [client.post(path, {"x": 1}).status_code for client in clients] == [422, 403, 403, 403, 404, 302], path
    switch_on(market.campaign, "episodes")
    assert {clients[3].get(at(each)).status_code for each in (ann, market.campaign)} == {404}


def test_nobody_decides_a_trade_from_the_wrong_side(market, client_of):
    trade, cy = offer(market.ann, market.bob, price=50), market.table.approved(*AVERAGE, name="Cy")
    client = client_of(market.ann.owner)
    for character in (market.ann, cy):
        assert client.post(at(character, f"offers/{trade.id}/"), {"do": "accept"}).status_code == 404
        assert client.get(at(character, f"offers/{trade.id}/counter/")).status_code == 404


def test_a_gift_to_many_sent_twice_is_given_once(market, client_of):
    form = {"op": "1", "character": [market.ann.id, market.bob.id], "source": "medical-kit", "quantity": 2, "money": 5}
    gm = client_of(market.gm)
    assert [gm.post(at(market.campaign, "give/"), form).status_code for _ in range(2)] == [302, 302]
    assert [(items(each), money(each)) for each in (market.ann, market.bob)] == [({"Medical Kit": 2}, 105)] * 2


def test_a_refused_gift_gives_nothing_and_keeps_what_was_typed(market, client_of):
    form = {"character": market.ann.id, "name": "<b>Orb</b>", "quantity": 1, "money": -500, "to0": "dodge", "add0": 1}
    response = client_of(market.gm).post(at(market.campaign, "give/"), form)
    assert (response.status_code, items(market.ann)) == (422, {})
    assert all(said in response.text for said in ("Ann has only $100", "&lt;b&gt;Orb", f'{market.ann.id}" checked'))


def test_a_bulletproof_vest_goes_on_sale_at_the_books_350(market, client_of):
    gm = client_of(market.gm)
    assert "has no price" in gm.post(at(market.campaign, "shop/"), {"source": "axe"}).text
    gm.post(at(market.campaign, "shop/"), {"source": "bulletproof-vest"})
    assert Listing.objects.get().price == 350_00


def test_the_gm_shops_and_trades_for_a_character_with_no_account(market, client_of):
    Character.objects.filter(id=market.bob.id).update(owner=None, player_name="Walk-in")
    listing, gm = shop.put_on_sale(market.campaign, Ware(name="Rope"), 4), client_of(market.gm)
    gm.post(at(market.bob, "buy/"), {"listing": listing.id, "price": "4.00", "quantity": 2})
    gm.post(at(market.bob, "offers/"), {"to": market.ann.id, f"give-{listing.item_id}": 1, "ask": "4.50"})
    offers.accept(Trade.objects.get(), market.ann.owner)
    assert (items(market.ann), money(market.bob)) == ({"Rope": 1}, 96.5)


def test_an_item_lost_since_the_form_was_drawn_stops_the_offer(market, client_of):
    form = {"to": market.bob.id, "give-abcdef": 1, "ask": 5}
    assert "no longer have" in client_of(market.ann.owner).post(at(market.ann, "offers/"), form).text


def test_a_private_character_trades_by_code_and_shows_nothing_else(market, client_of):
    ann, bob, client = market.ann, market.bob, client_of(market.bob.owner)
    Character.objects.filter(id=ann.id).update(name="Zanzibar")
    sharing.share(ann, Sharing.PRIVATE)
    market.give(ann, "Dagger", secret=True)
    assert client.post(at(bob, "offers/"), {"to": ann.id, "give": 1}).status_code == 422
    client.post(at(bob, "offers/"), {"code": parties.code_of(ann.id).upper(), "give": "7.25"})
    offers.accept(Trade.objects.get(), ann.owner)
    client_of(ann.owner).post(at(ann, "offers/"), {"to": bob.id, "give": 1})
    seen = all_told_to(bob.owner, client, bob)
    assert f"From <bdi>Someone (code {parties.code_of(ann.id)})" in seen
    assert not [word for word in ("Zanzibar", ann.id, "Dagger", "107.25", ann.owner.username) if word in seen]


def test_an_alternate_identity_trades_without_naming_its_owner(db, client_of):
    market = Market.open(modules=MODULES)
    witch, bob, client = morgana(market.table), market.bob, client_of(market.bob.owner)
    alternate_identities.share(witch, "count", Sharing.SUMMARY)
    face, hers = witch.faces.get(), client_of(witch.owner)
    client.post(at(bob, "offers/"), {"to": face.id, "give": 10})
    hers.post(at(witch, f"offers/{Trade.objects.get().id}/counter/"), {"ask": 20})
    client.post(at(bob, f"offers/{Trade.objects.get(outcome='open').id}/"), {"do": "accept"})
    hers.post(at(witch, "offers/"), {"to": bob.id, "face": face.id, "give": 1})
    seen = all_told_to(bob.owner, client, bob)
    assert (money(witch), seen.count("From <bdi>Count Orlok")) == (120, 2)
    assert not [word for word in ("Morgana", witch.id, parties.code_of(witch.id)) if word in seen]


@pytest.mark.parametrize("viewer", ["gm", "owner"])
def test_pages_take_no_more_queries_for_more_rows(market, client_of, viewer):
    client = client_of(getattr(market.table, viewer))
    paths = [at(market.ann), at(market.campaign), at(market.campaign, "give/"), at(market.ann, "offers/")]

    def after_adding(numbers):
        for n in numbers:
            other, item = market.table.approved(*AVERAGE, name=f"Extra {n}"), market.give(market.ann, f"Thing {n}", 2)
            shop.put_on_sale(market.campaign, Ware(name=f"Ware {n}"), 1, 5)
            offers.accept(offer(market.ann, other, items={item: 1}), other.owner)
            offer(other, market.ann, 1)
        with CaptureQueriesContext(connection) as queries:
            for path in paths:
                client.get(path)
        return len(queries)

    assert after_adding([0]) == after_adding([1, 2, 3])


def test_what_an_alternate_identity_receives_stays_off_its_owners_shared_sheet(db, client_of):
    market = Market.open(modules=MODULES)
    witch, bob, client = morgana(market.table), market.bob, client_of(market.bob.owner)
    alternate_identities.share(witch, "count", Sharing.SUMMARY)
    sharing.share(witch, Sharing.SHEET)
    market.give(witch, "Rope")
    gifts = {f"give-{market.give(bob, name)}": 1 for name in ("Rope", "Opal")}
    client.post(at(bob, "offers/"), {"to": witch.faces.get().id, **gifts})
    offers.accept(Trade.objects.get(), witch.owner)
    shown = [(row["name"], row["quantity"], row["secret"]) for row in fresh(witch).belongings["items"]]
    assert shown == [("Opal", 1, True), ("Rope", 1, False), ("Rope", 1, True)]
    assert "Opal" not in client.get(witch.get_absolute_url()).text


@pytest.mark.parametrize(("price", "status", "seen"), [("7.25", 409, 2), ("7.255", 422, 1)])
def test_a_refused_shop_row_keeps_what_was_typed(market, client_of, price, status, seen):
    listing = shop.put_on_sale(market.campaign, Ware(name="Rope"), 4, 5)
    shop.buy(market.ann, market.ann.owner, listing.id, 4)
    typed = {"seen": 1, "price": price, "stock": 0}
    response = client_of(market.gm).post(at(market.campaign, f"shop/{listing.id}/"), typed)
    row = response.text.partition(f"shop/{listing.id}/")[2].partition("</form>")[0]
    assert response.status_code == status
    assert all(f'name="{name}" value="{value}"' in row for name, value in {**typed, "seen": seen}.items())


def test_a_new_price_that_crosses_with_a_sale_does_not_restock(market, client_of):
    listing = shop.put_on_sale(market.campaign, Ware(name="Rope"), 4, 5)
    shop.buy(market.ann, market.ann.owner, listing.id, 4, 2)
    typed = {"seen": 1, "price": 6, "was_price": 4, "stock": 5, "was_stock": 5}
    page = client_of(market.gm).post(at(market.campaign, f"shop/{listing.id}/"), typed).text
    assert 'name="price" value="6"' in page
    assert 'name="stock" value="3"' in page


def test_a_refused_purchase_keeps_its_quantity(market, client_of):
    typed = {"listing": shop.put_on_sale(market.campaign, Ware(name="Rope"), 4).id, "price": 4, "quantity": 26}
    assert 'name="quantity" value="26"' in client_of(market.ann.owner).post(at(market.ann, "buy/"), typed).text
