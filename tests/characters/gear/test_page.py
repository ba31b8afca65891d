import secrets

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from characters.gear import outfits
from play.goods import income
from tests.characters.gear.shopping import buy, on_sheet, outfit
from tests.support.table import Table, fresh

SCRIPT = {"HX-Request": "true"}


def press(client, character, do, query="", headers=None, **fields):
    sent = {"do": do, "op": secrets.token_hex(4), "version": fresh(character).version, **fields}
    return client.post(reverse("gear_step", args=[character.id]) + query, sent, headers=headers)


def test_with_no_script_a_tap_comes_back_to_its_row(table, client_of):
    joan, owner = table.draft(), client_of(table.owner)
    back = press(owner, joan, "more:axe:in-weapons", "?q=rope").url
    assert back.endswith("?q=rope&open=in-weapons#in-weapons-axe")
    page = owner.get(back).text
    assert (page.count('class="gear-group" open'), 'id="found-rope"' in page, "$960" in page) == (1, True, True)
    for do in ("more:axe:carried", "secret:axe", "less:axe:carried", "remove:axe", "undo"):
        assert press(owner, joan, do).status_code == 302
    assert [(item.label, item.secret, item.assumed) for item in outfit(joan).items] == [("Axe", True, True)]


def test_a_script_gets_the_parts_that_changed_and_a_stale_tap_changes_nothing(table, client_of):
    joan, owner = table.draft(), client_of(table.owner)
    answer = press(owner, joan, "more:flashlight:suggested", headers=SCRIPT).json()
    assert (answer["counts"], answer["said"]) == ({"flashlight": 1}, "Added Flashlight. $995 left.")
    stale = press(owner, joan, "more:flashlight:suggested", headers=SCRIPT, version=joan.version)
    assert (stale.status_code, stale.json()["counts"]) == (409, {"flashlight": 1})


def test_a_remedy_that_is_tapped_after_the_gm_raised_the_money_puts_nothing_back(table, client_of):
    joan = buy(table.draft(), "suit-of-plate-mail", "rope")
    remedy = outfit(joan).remedy
    income.set_terms(table.campaign, 0, "${}", 2000, 0)
    assert press(client_of(table.owner), joan, f"mend:{remedy}").status_code == 409
    assert on_sheet(joan) == ("$980", {"Suit of Plate Mail": 1, "Rope": 1})


def test_a_write_in_keeps_what_was_typed_and_can_be_edited(table, client_of):
    joan, owner = table.draft(), client_of(table.owner)
    refused = press(owner, joan, "write", name="Locket", quantity=0, note="Her mother gave it")
    assert (refused.status_code, "Her mother gave it" in refused.text) == (422, True)
    press(owner, joan, "write", name="Locket", quantity=2, price=5)
    [line] = outfit(joan).items
    assert 'value="Locket"' in owner.get(reverse("gear_step", args=[joan.id]), {"edit": line.id}).text
    press(owner, joan, "write", line=line.id, name="Gold locket", quantity=1, price=50)
    assert on_sheet(joan) == ("$950", {"Gold locket": 1})


def test_the_search_forgives_a_typo_and_finds_only_what_is_on_offer(db, client_of):
    table = Table.set(game="glowing-portal")
    path, owner = reverse("gear_step", args=[table.draft().id]), client_of(table.owner)
    assert 'id="found-lockpicks"' in owner.get(path, {"q": "lokpicks"}, headers=SCRIPT).text
    page = owner.get(path, {"q": "tackle"}, headers=SCRIPT).text
    assert ("found-tackle" in page, "Write in “<bdi>tackle" in page) == (False, True)


def test_a_game_with_no_gear_gets_write_ins_alone(db, client_of, monkeypatch):
    table = Table.set(settings={"stat-points": 913})  # What is on offer is cached by ruleset, so it has its own.
    monkeypatch.setattr(outfits, "on_offer", lambda *_: {})
    page = client_of(table.owner).get(reverse("gear_step", args=[table.draft().id])).text
    assert ('id="gear-own" class="gear-group" open' in page, 'role="search"' in page) == (True, False)


def test_an_approved_character_is_led_to_its_sheet(table, client_of):
    joan, owner = table.approved(), client_of(table.owner)
    assert owner.get(reverse("gear_step", args=[joan.id])).url == joan.get_absolute_url()
    assert press(owner, joan, "more:rope:found").status_code == 422


def test_gear_adds_no_query_to_a_purchase(table):
    counts = []
    for joan in (table.draft(), buy(table.draft(), "rope")):
        with CaptureQueriesContext(connection) as queries:
            table.plus(joan, "first-aid")
        counts.append(len(queries))
    assert counts[0] == counts[1]
