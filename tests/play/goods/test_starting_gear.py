"""Starting money and gear in a campaign that has no feature on."""

import secrets

from django.urls import reverse

from campaigns.services import solo_campaign
from characters.create import services
from characters.review import approval
from play.goods import holdings, income, starting_gear
from tests.characters.gear.shopping import approve, buy, on_sheet, outfit
from tests.play.planting import switch_on
from tests.support.table import fresh


def form_of(character, **changes):
    sent = {"op": secrets.token_hex(4), "seen": starting_gear.version_of(character)}
    for held in holdings.items_by_character([character.id])[character.id]:
        sent[f"count-{held.id}"] = changes.pop(held.item.gear, held.quantity)
        if changes.get("hide") == held.item.gear:
            sent[f"secret-{held.id}"] = "on"
    return sent | changes


def test_only_a_gm_sets_the_starting_money_and_it_may_be_nothing(table, client_of):
    path, joan = reverse("goods:starting_money", args=[table.campaign.id]), table.draft()
    sent = {"currency": "$", "purse": 0, "seen": 0}
    assert client_of(table.owner).post(path, sent).status_code == 403
    assert 'value="1000"' in client_of(table.gm).get(path).text
    assert client_of(table.gm).post(path, sent).status_code == 302
    assert outfit(joan).purse == "$0"


def test_a_gm_corrects_gear_once_and_a_stale_form_changes_nothing(table, client_of):
    joan, gm = approve(table, buy(table.draft(), "rope", "flashlight")), client_of(table.gm)
    path = reverse("goods:gear", args=[joan.id])
    assert path in gm.get(joan.get_absolute_url()).text
    sent = form_of(joan, rope=0, money="12.50", listed="medical-kit", quantity=2)
    assert [gm.post(path, sent).status_code for _twice in range(2)] == [302, 302]
    stale = gm.post(path, sent | {"op": "another", "listed": "", "name": "Locket"})
    assert (stale.status_code, 'value="Locket"' in stale.text) == (409, True)
    assert on_sheet(joan) == ("$12.50", {"Flashlight": 1, "Medical Kit": 2})


def test_a_player_can_only_drop_items_and_keep_them_secret(table, client_of):
    joan, owner = approve(table, buy(table.draft(), "rope", "rope")), client_of(table.owner)
    path = reverse("goods:gear", args=[joan.id])
    assert owner.post(path, form_of(joan, rope=3)).status_code == 422
    assert owner.post(path, form_of(joan, rope=1, hide="rope", money=5000, name="Gold")).status_code == 302
    assert (on_sheet(joan), fresh(joan).belongings["items"][0]["secret"]) == (("$960", {"Rope": 1}), True)


def test_the_first_money_that_a_gm_gives_is_the_purse(table, client_of):
    joan = table.approved()
    client_of(table.gm).post(reverse("goods:gear", args=[joan.id]), form_of(joan, money=40, name="Locket"))
    assert on_sheet(joan) == ("$40", {"Locket": 1})
    switch_on(table.campaign, "goods")
    income.set_terms(table.campaign, 0, "${}", 100, 0)
    assert income.pay_purses(table.campaign, table.gm) == 0


def test_someone_building_alone_sets_their_own_money_and_gear(user, client_of):
    campaign, client = solo_campaign(user, "glowing-portal"), client_of(user)
    ada = buy(services.create(campaign, user, "Ada"), "sword-slash")
    path = reverse("goods:starting_money", args=[campaign.id])
    saved = client.post(f"{path}?character={ada.id}", {"currency": "crowns", "purse": 300, "seen": 0})
    assert saved.url == reverse("gear_step", args=[ada.id])
    approval.submit(ada, user, ada.version)
    assert "Sword (thrust): SDmg" in fresh(ada).belongings["items"][0]["note"]
    client.post(reverse("goods:gear", args=[ada.id]), form_of(ada, listed="rope"))
    assert on_sheet(ada) == ("50 crowns", {"Rope": 1, "Sword (slash)": 1})
