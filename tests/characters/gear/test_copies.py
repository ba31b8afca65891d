"""Gear in copies and files."""

import json

import pytest

from builder.cli.files import sheet_in
from campaigns import members
from characters.create import services
from characters.gear.outfits import chooses_gear
from characters.ledger import steps
from play.goods import income
from play.goods import services as goods
from rules.engine import Unreadable
from tests.characters.gear.shopping import approve, buy, on_sheet, write_in
from tests.exchange.campaign_files import files
from tests.exchange.character_files.moving import exported, imported, told
from tests.support.table import fresh

KIT = "$880", {"Locket": 1, "Medical Kit": 1}


@pytest.fixture
def joan(table):
    return write_in(buy(table.draft(), "medical-kit"), "Locket", 20, secret=True)


def test_a_drafts_file_has_its_gear(table, joan, tmp_path):
    file = exported(joan)
    assert (on_sheet(copy := imported(table, file)), exported(copy)) == (KIT, file)
    (tmp_path / "joan.json").write_text(json.dumps(file))
    assert [item.bonuses[:1] for item in sheet_in(tmp_path / "joan.json")[1].inventory.items] == [("First Aid +2",), ()]


def test_a_price_in_a_file_is_only_a_claim(table, joan):
    file = exported(joan)
    file["record"]["gear"] = [{"id": "suit-of-plate-mail", "name": "Shirt"}, {"id": "magic-sword", "name": "Stick"}]
    rulings = told(table, imported(table, file))
    assert "Suit of Plate Mail is priced at $0, but the catalogue asks $1,000." in rulings
    assert "Stick is not on offer" in rulings


def test_an_approved_characters_file_brings_its_gear_and_no_second_purse(table, joan):
    file = exported(approve(table, joan))
    copy = imported(table, file)
    assert (chooses_gear(copy), on_sheet(copy)) == (False, ("", {}))
    assert (on_sheet(approve(table, copy)), exported(copy)) == (KIT, file)
    assert on_sheet(imported(table, file, history=False)) == ("$900", KIT[1])


def test_money_given_to_a_draft_comes_on_top_of_its_purse(table, joan):
    goods.pay([joan], table.gm, 7)
    assert on_sheet(approve(table, imported(table, exported(joan))))[0] == "$887"


@pytest.mark.parametrize("history", [False, True])
def test_a_copy_buys_what_the_original_carries(table, joan, history):
    assert on_sheet(services.copy(joan, table.campaign, table.owner, "Twin", history)) == KIT
    steps.award(joan := approve(table, joan), table.gm, 3)
    copy = services.copy(joan, table.campaign, table.owner, "Twin", history)
    table.plus(copy, "first-aid")
    assert on_sheet(copy) == on_sheet(imported(table, exported(copy))) == on_sheet(approve(table, copy)) == KIT
    assert [item["secret"] for item in fresh(copy).belongings["items"]] == [True, False]


def test_a_player_who_leaves_keeps_the_gear_in_their_copy(table, joan):
    approve(table, joan)
    members.leave(table.campaign, table.owner)
    assert on_sheet(table.owner.characters.get()) == KIT


def test_a_copy_that_is_built_alone_has_its_originals_starting_money(table, joan):
    income.set_terms(table.campaign, 0, "{} crowns", 5000, 0)
    before = on_sheet(approve(table, buy(joan, "suit-of-plate-mail")))
    members.leave(table.campaign, table.owner)
    assert on_sheet(table.owner.characters.get()) == before
    assert before[0] == "3,880 crowns"


def test_a_copy_pays_each_write_ins_own_price_where_two_have_one_name(table):
    joan = approve(table, write_in(write_in(table.draft(), "Ring", 500), "Ring", 5, note="Tin"))
    assert on_sheet(services.copy(joan, table.campaign, table.owner, "Twin"))[0] == "$495"


@pytest.mark.parametrize("name", ["", " \x1c"])
def test_an_item_with_no_name_is_refused_as_such(table, joan, name):
    file = exported(joan)
    file["record"]["gear"][1]["name"] = name
    with pytest.raises(Unreadable, match="name: cannot be empty"):
        imported(table, file)


def test_a_campaigns_file_has_the_gear_of_drafts_and_of_the_approved(table, joan):
    approve(table, services.copy(joan, table.campaign, table.owner, "Twin"))
    campaign = files.imported(table.other_gm, files.exported(table.campaign))
    assert [on_sheet(each) for each in campaign.characters.all()] == [KIT, KIT]
