"""What becomes of a design's item."""

from importlib import import_module

import pytest
from django.apps import apps

from characters import sheets
from characters.corrections import adjustments
from characters.ledger import steps
from play.envelopes import services as envelopes
from play.envelopes.forms import EnvelopeForm
from play.goods import item_edits, services, wares
from play.goods.models import Cause, Item, Outcome
from play.goods.trades import offers
from play.workshops.models import Design, DesignEvent
from tests.exchange.character_files import moving
from tests.play.goods.market import AVERAGE, items, offer
from tests.play.planting import switch_on
from tests.play.workshops.inventing import Maker, post
from tests.play.workshops.test_magic_items import SWORD_OF_JUSTICE, xp_left
from tests.play.workshops.test_weird_science import build
from tests.printing.reading import text
from tests.support.table import Table, fresh
from web.refusals import Refused


@pytest.fixture
def maker(client_of):
    return Maker.set(client_of, xp=13)


@pytest.fixture
def sword(maker):
    """It costs 12 XP."""
    maker.send("magic-items", "Sword of Justice", **SWORD_OF_JUSTICE)
    maker.approve()
    return Design.objects.get()


@pytest.fixture
def bob(maker):
    return maker.table.approved(*AVERAGE, name="Bob", owner=maker.table.fellow)


def reverse(maker, position=0):
    """Gives what the GM was told beforehand."""
    character = fresh(maker.character)
    told = " ".join(steps.undone_with(character, position or character.position))
    adjustments.reverse(character, maker.table.gm, character.position, "By mistake", position or character.position)
    return told


def rename(maker, item, name):
    ware = wares.ware_of(item).model_copy(update={"name": name})
    return item_edits.edit(maker.table.campaign, maker.table.gm, item, ware)


def cards(client, character):
    return text(client.get(f"{character.get_absolute_url()}sheet.pdf?layout=items").content)


@pytest.mark.parametrize("records_its_step", [True, False])
def test_reversing_the_xp_takes_the_item_and_returns_the_design(maker, sword, records_its_step):
    if not records_its_step:
        DesignEvent.objects.filter(kind="approved").update(record={})
    paid = fresh(maker.character).position
    steps.award(fresh(maker.character), maker.table.gm, 1)
    assert (reverse(maker), maker.items) == ("", ["Sword of Justice"])
    assert "taken from Margaret" in reverse(maker, paid)
    sword.refresh_from_db()
    assert (xp_left(maker), maker.items, sword.stage, sword.item) == (13, [], "returned", None)
    assert not sheets.sheet_in_play(fresh(maker.character)).belongings
    assert "By mistake" in maker.owner.get(sword.get_absolute_url()).text

    post(maker.owner, f"{sword.get_absolute_url()}move/", do="submit", seen=sword.version)
    maker.approve()
    assert (xp_left(maker), maker.items) == (1, ["Sword of Justice"])
    reverse(maker)
    assert (xp_left(maker), maker.items) == (13, [])


def test_it_is_taken_from_whoever_has_it_however_it_was_edited(maker, sword, bob):
    offers.accept(offer(maker.character, bob, items={sword.item_id: 1}), bob.owner)
    edited = rename(maker, sword.item, "Bob’s sword")
    services.stow(bob, edited.id, True)
    resale = offer(bob, maker.character, items={edited.id: 1})
    assert "taken from Bob" in reverse(maker)
    resale.refresh_from_db()
    assert (xp_left(maker), items(bob), resale.outcome) == (13, {}, Outcome.CALLED_OFF)


def test_the_gm_is_told_if_it_has_been_used_up_and_a_namesake_is_left_alone(maker, sword):
    services.part_with(maker.character, maker.table.owner, sword.item_id, 1, Cause.USED)
    services.give([maker.character], maker.table.gm, wares.ware_of(sword.item))
    assert "Nobody holds its item" in reverse(maker)
    assert (xp_left(maker), maker.items, Design.objects.get().stage) == (13, ["Sword of Justice"], "returned")


def test_a_side_effect_is_on_the_card_whenever_it_comes_and_whoever_holds_it(maker, bob):
    maker.send("weird-science", "Ray gun", **{"about-description": "Long. " * 200})
    maker.approve()
    maker.act("side-effect", by=maker.gm, side_effect="Noisy")
    build(maker, *"55555")
    assert "Side effects: Noisy" in cards(maker.gm, maker.character)
    offers.accept(offer(maker.character, bob, items={Design.objects.get().item_id: 1}), bob.owner)
    maker.act("side-effect", by=maker.gm, side_effect="Smelly")
    assert cards(maker.gm, bob).count("Side effects") == 1 and "Noisy, Smelly" in cards(maker.gm, bob)


def test_upgrading_writes_a_side_effect_on_a_gadget_that_was_built_without_it(maker):
    maker.send("weird-science", "Ray gun")
    maker.approve()
    build(maker, *"55555")
    deed = DesignEvent.objects.get(kind="deed")
    DesignEvent.objects.filter(id=deed.id).update(record=deed.record | {"side_effects": ["Noisy"]})
    Item.objects.update(lineage="")
    import_module("play.workshops.migrations.0003_trace_items").trace_items(apps, None)
    assert "Side effects: Noisy" in cards(maker.gm, maker.character)
    assert fresh(maker.character).belongings["items"][0]["note"] == Item.objects.get(lineage=deed.design_id).description


def envelope_for(maker, name):
    fields = {"label": "Later", "contents": "Run", "trigger": "item", "subject": name}
    return envelopes.write(maker.table.campaign, fields, [maker.character.id])


def test_its_envelope_opens_while_money_and_items_are_off(maker, sword):
    switch_on(maker.table.campaign, "episodes")
    envelopes.unseal(fresh(maker.character), envelope := envelope_for(maker, "sword of  justice"), maker.table.owner)
    assert envelope.copies.get().opened_at


def test_an_envelope_follows_its_item_to_a_new_name(maker, sword):
    envelope = envelope_for(maker, "Sword of Justice")
    rename(maker, sword.item, "Sword of Mercy")
    envelopes.unseal(fresh(maker.character), envelope, maker.table.owner)
    assert envelope.copies.get().opened_at


def test_no_envelope_waits_for_an_item_where_nobody_can_come_by_one(db):
    table = Table.set(modules=["contingency-envelopes"])
    sent = {"label": "Later", "trigger": "item", "item": "Red gem", "holders": [table.approved().id]}
    assert "Money and items is switched off" in str(EnvelopeForm(table.campaign, None, sent).errors)
    switch_on(table.campaign, "goods")
    assert EnvelopeForm(table.campaign, None, sent).is_valid()


@pytest.mark.parametrize("since", ["kept", "sold", "used"])
def test_reversing_the_xp_of_an_imported_character_takes_the_item_that_came_with_it(maker, sword, bob, since):
    table, paid = maker.table, fresh(maker.character).position
    twins = [moving.accepted(table, moving.imported(table, moving.exported(maker.character))) for _twin in range(2)]
    original, maker.character = maker.character, fresh(twins[0])
    item = Item.objects.get(name="Sword of Justice", lineage="")
    if since == "sold":
        offers.accept(offer(maker.character, bob, items={item.id: 1}), bob.owner)
    elif since == "used":
        services.part_with(maker.character, table.owner, item.id, 1, Cause.USED)
    assert {"kept": "taken from Margaret", "sold": "taken from Bob", "used": "No item"}[since] in reverse(maker, paid)
    assert (xp_left(maker), items(maker.character), items(bob)) == (13, {}, {})
    assert items(original) == items(twins[1]) == {"Sword of Justice": 1}


def test_a_reversal_takes_turns_with_a_trade_of_its_item(at_once, maker, sword, bob):
    offers.accept(offer(maker.character, bob, items={sword.item_id: 1}), bob.owner)
    back = offer(bob, maker.character, items={sword.item_id: 1})
    reversal, trade = at_once(lambda: reverse(maker), lambda: offers.accept(back, maker.table.owner))
    assert isinstance(reversal, str)
    assert trade is None or isinstance(trade, Refused)
    assert (xp_left(maker), maker.items, items(bob)) == (13, [], {})
