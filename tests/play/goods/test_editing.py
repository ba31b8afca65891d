import pytest

from accounts.models import Notification
from characters import sheets
from play.goods import holdings, item_edits, services, shop, wares
from play.goods.forms import GiveForm
from play.goods.models import Item, Outcome
from play.goods.trades import offers
from play.goods.trades.offers import Bundle
from play.goods.trades.parties import Party
from play.goods.wares import Ware
from tests.exchange.character_files.moving import exported
from tests.play.goods.market import items, money, offer
from tests.play.workshops.inventing import post
from tests.support.table import fresh
from web.refusals import Refused, Stale


def edit(market, id, only="", **changes):
    item = Item.objects.get(id=id)
    return item_edits.edit(market.campaign, market.gm, item, wares.ware_of(item).model_copy(update=changes), only)


def address(market, id):
    return f"{market.campaign.get_absolute_url()}goods/items/{id}/"


def shared(character):
    return [(item.name, item.quantity) for item in sheets.public_sheet(fresh(character)).inventory.items]


def test_an_edit_reaches_every_holder_their_files_and_the_shop(market, client_of):
    listing = shop.put_on_sale(market.campaign, Ware(name="Rign"), 5, stock=4)
    shop.buy(market.ann, market.ann.owner, listing.id, 5, 3)
    market.give(market.bob, "Rign")
    gm, page = client_of(market.gm), address(market, listing.item_id)
    for seen_on in (market.campaign, market.ann):
        assert page in gm.get(f"{seen_on.get_absolute_url()}goods/").text
    assert "Held by <bdi>Ann, Bob" in gm.get(page).text
    post(gm, page, name="Ring", to0="str", add0=1)
    assert (items(market.ann), items(market.bob)) == ({"Ring": 3}, {"Ring": 1})
    assert sheets.sheet_in_play(fresh(market.bob)).shown.level("str") == 3
    assert "Rign" not in str(exported(market.ann)) and "Ring" in str(exported(market.ann))
    assert [(each.listing.item.name, each.price, each.left) for each in shop.on_sale(market.campaign)] == [
        ("Ring", 5, 1)
    ]
    assert [item.name for item in GiveForm(market.campaign).earlier.values()] == ["Ring"]
    with pytest.raises(Stale):
        shop.buy(market.bob, market.bob.owner, listing.id, 5)
    second = post(gm, page, name="Band")
    assert (second.status_code, items(market.bob)) == (409, {"Ring": 1}) and 'value="Band"' in second.text


def test_only_this_campaigns_gms_edit(market, client_of):
    page, table = address(market, market.give(market.ann, "Rope")), market.table
    for user, status in ((table.owner, 403), (table.other_gm, 404)):
        assert client_of(user).get(page).status_code == post(client_of(user), page, name="Gold").status_code == status
    assert page not in client_of(table.owner).get(f"{market.ann.get_absolute_url()}goods/").text


def test_an_edit_can_be_for_one_holder(market, client_of):
    sword = market.give(market.ann, "Sword")
    market.give(market.bob, "Sword")
    post(client_of(market.gm), f"{address(market, sword)}?character={market.ann.id}", name="Sting", only=market.ann.id)
    assert (items(market.ann), items(market.bob)) == ({"Sting": 1}, {"Sword": 1})


def test_stacks_that_become_alike_join_and_an_edit_can_be_taken_back(market):
    typo, rope = market.give(market.ann, "Roep", 2), market.give(market.ann, "Rope")
    services.stow(market.ann, typo, True)
    assert edit(market, typo, name="Rope").id == rope
    (held,) = holdings.items_by_character([market.ann.id])[market.ann.id]
    assert (held.carried, held.stowed) == (1, 2)
    edit(market, edit(market, rope, name="Cord").id, name="Rope")
    assert holdings.items_by_character([market.ann.id])[market.ann.id] == [held]


def test_secrecy_follows_an_edit_and_an_alternate_identitys_items_stay_secret(market):
    gem = market.give(market.bob, "Gem", 3)
    sides = Party(market.bob, "Bob"), Party(market.ann, "The Count", masked=True)
    offers.accept(offers.propose(*sides, market.bob.owner, Bundle(items={gem: 2})), market.ann.owner)
    market.give(market.ann, "Gem")
    ruby = edit(market, gem, name="Ruby")
    assert shared(market.ann) == shared(market.bob) == [("Ruby", 1)]
    edit(market, ruby.id, secret=True)
    assert not sheets.public_sheet(fresh(market.bob)).inventory


def test_a_former_holder_learns_nothing_of_an_edit(market, client_of):
    ring = market.give(market.ann, "Ring")
    offers.accept(offer(market.ann, market.bob, items={ring: 1}), market.bob.owner)
    edit(market, ring, name="Ring of Doom")
    assert "Doom" not in client_of(market.ann.owner).get(f"{market.ann.get_absolute_url()}goods/").text


def test_an_open_offer_of_it_is_called_off(market):
    ring = market.give(market.ann, "Ring")
    trade, other = offer(market.ann, market.bob, items={ring: 1}, price=30), offer(market.ann, market.bob, 5)
    edit(market, ring)
    assert offers.open_with(Item.objects.get(), [market.ann.id]).exists()
    edit(market, ring, description="Brass after all.")
    with pytest.raises(Stale, match="called off"):
        offers.accept(trade, market.bob.owner)
    other.refresh_from_db()
    assert (money(market.bob), other.outcome) == (100, Outcome.OPEN)
    assert Notification.objects.filter(text__contains="was cancelled").count() == 2


def test_the_form_keeps_every_bonus_that_it_is_not_asked_to_change(market, client_of):
    bonuses = [{"to": id, "add": 1} for id in ("str", "dex", "iq", "will", "gone-from-the-rules")]
    page, gm = address(market, market.give(market.ann, "Crown", bonuses=bonuses)), client_of(market.gm)
    shown = {field.name: field.value() for field in gm.get(page).context["form"] if field.value()}
    post(gm, page, **shown | {"name": "Tiara"})
    assert Item.objects.get(name="Tiara").bonuses == bonuses


def test_a_draft_buys_only_what_cannot_run_out(market, client_of):
    draft = market.table.draft()
    services.pay([draft], market.gm, 20)
    rope = shop.put_on_sale(market.campaign, Ware(name="Rope"), 5)
    relic = shop.put_on_sale(market.campaign, Ware(name="Relic"), 0, stock=3)
    shop.buy(draft, draft.owner, rope.id, 5)
    with pytest.raises(Refused, match="only to approved characters"):
        shop.buy(draft, draft.owner, relic.id, 0, 3)
    assert (items(draft), money(draft)) == ({"Rope": 1}, 15)
    assert relic.id not in client_of(draft.owner).get(f"{draft.get_absolute_url()}goods/").text


def test_a_secret_item_is_marked_in_the_shop(market, client_of):
    pages = [(market.gm, market.campaign), (market.ann.owner, market.campaign), (market.ann.owner, market.ann)]
    for ware, marked in ((Ware(name="Rope"), False), (Ware(name="Poison", secret=True), True)):
        shop.put_on_sale(market.campaign, ware, 5)
        for user, place in pages:
            assert (">Secret</span>" in client_of(user).get(f"{place.get_absolute_url()}goods/").text) == marked
