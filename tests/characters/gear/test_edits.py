import pytest

from characters import sheets
from characters.builder import drafts
from characters.create import npcs
from characters.gear import edits
from characters.gear.suggestions import suggested_gear
from play.goods import income
from tests.characters.gear.shopping import buy, on_sheet, outfit, write_in
from tests.play.goods.market import AVERAGE
from tests.rules.builders import pick, ratings
from tests.support.table import Table, ticket
from web.refusals import Refused, Stale


def test_each_change_acts_once_and_can_be_undone(table):
    joan = table.draft()
    first = ticket(joan)
    for _twice in range(2):
        edits.add(joan, first, "medical-kit")
    with pytest.raises(Stale):
        edits.add(joan, first._replace(key="another"), "flashlight")
    buy(joan, "medical-kit", "flashlight")
    table.plus(joan, "first-aid")
    assert on_sheet(joan) == ("$795", {"Medical Kit": 2, "Flashlight": 1})
    drafts.start_over(joan, ticket(joan))
    assert on_sheet(joan) == ("", {})
    for _edit in range(3):
        drafts.undo(joan, ticket(joan))
    assert on_sheet(joan) == ("$800", {"Medical Kit": 2})


def test_a_drafts_sheet_has_the_bonuses_of_its_gear(table):
    joan = table.draft(*AVERAGE, pick("first-aid"))
    before = ratings(sheets.sheet_in_play(joan), "first-aid")
    after = ratings(sheets.sheet_in_play(buy(joan, "medical-kit")), "first-aid")
    assert after == {base: rating + 2 for base, rating in before.items()}


@pytest.mark.parametrize("id", ["simple-grenade", "magic-sword", "fist", "nothing"])
def test_what_is_withheld_or_from_a_module_that_is_off_cannot_be_taken(db, id):
    with pytest.raises(Refused, match="not on offer"):
        buy(Table.set(modules=["magic", "magic-items"]).draft(), id)


def test_gear_is_frozen_while_it_waits_and_closed_once_approved(table):
    joan = buy(table.draft(), "rope")
    table.submit(joan)
    with pytest.raises(Refused, match="waiting"):
        buy(joan, "rope")
    with pytest.raises(Refused, match="only for a new character"):
        buy(table.approved(), "rope")


def test_lowering_wealth_blocks_submission_until_something_is_put_back(table):
    joan = buy(table.draft(*AVERAGE, pick("wealth")), "suit-of-plate-mail", "medical-kit", "leather-vest", "flashlight")
    assert (outfit(joan).purse, outfit(joan).left) == ("$1,500", "$345")
    table.minus(joan, "wealth")
    assert on_sheet(joan)[0] == "−$155"
    with pytest.raises(Refused, match=r"\$155 more than the starting money of \$1,000"):
        table.submit(joan)
    with pytest.raises(Stale):
        edits.mend_overspending(joan, ticket(joan), "Flashlight")
    edits.mend_overspending(joan, ticket(joan), "Suit of Plate Mail")
    assert on_sheet(joan) == ("$845", {"Medical Kit": 1, "Leather Vest": 1, "Flashlight": 1})
    assert table.submit(joan).first


def test_the_gms_purse_replaces_the_games_and_poverty_scales_it(table):
    joan = table.draft(*AVERAGE, pick("poverty", 2))
    assert (outfit(joan).purse, outfit(joan).terms.assumed) == ("$560", True)
    income.set_terms(table.campaign, 0, "£{}", 10, 0)
    assert (outfit(joan).purse, outfit(joan).terms.assumed) == ("£5.60", False)


def test_taking_the_suggestions_stays_within_the_money_and_is_one_undo(table):
    income.set_terms(table.campaign, 0, "${}", 25, 0)
    joan = buy(table.draft(), "flashlight")
    edits.take_suggested(joan, ticket(joan))
    assert on_sheet(joan) == ("$0", {"Flashlight": 1, "Knife, Short": 1, "Notebook and Pen": 1})
    drafts.undo(joan, ticket(joan))
    assert on_sheet(joan) == ("$20", {"Flashlight": 1})


@pytest.mark.parametrize("game", ["rtlb", "glowing-portal"])
def test_the_suggestions_follow_the_concept(db, game):
    medic = Table.set(game=game).draft()
    medic.concept = "a disgraced army medic who drinks"
    assert {"medical-kit", "hip-flask"} <= set(suggestions(medic))


def suggestions(character):
    return [each.item.id for each in suggested_gear(character, sheets.draft_sheet(character), outfit(character).budget)]


def test_a_weapon_for_each_skill_comes_first_and_none_that_lacks_its_skill(table):
    thrower = table.draft(pick("thrown-weapons", 5))
    thrower.concept = "an aristocrat and soldier"
    assert suggestions(thrower)[0] == "knife-short"
    assert {"sword-fencing", "handgun", "large-gun"}.isdisjoint(suggestions(thrower))


def test_the_weapon_is_one_that_the_money_buys_and_is_not_suggested_twice(table):
    soldier = write_in(table.draft(pick("ranged-weapons", 4)), "Horse", 700)
    soldier.concept = "a soldier"
    assert suggestions(soldier)[0] == "handgun"
    assert suggestions(buy(soldier, "crossbow"))[0] == "crossbow"


def test_the_weapon_suits_the_skills_subject(db):
    archer = Table.set(game="glowing-portal").draft(pick("firearms", 3, "Bows/crossbows"))
    assert suggestions(archer)[0] == "bow"


def test_undo_names_an_edit_from_another_step_before_and_after(table, client_of):
    joan, owner = table.draft(), client_of(table.owner)
    drafts.start_over(buy(joan, "rope"), ticket(joan))
    address = f"{joan.get_absolute_url()}build/gear/"
    assert "<span>Undo</span> <small><bdi>Started over</bdi>" in owner.get(address).text
    done = owner.post(address, {"do": "undo", "op": "a" * 32, "version": joan.version}, follow=True)
    assert "Undid: Started over" in done.text


def test_an_npc_takes_gear_without_limit_or_money(table):
    guard = write_in(buy(npcs.create(table.campaign, "Guard"), "suit-of-plate-mail"), "Castle", 9000)
    assert (on_sheet(guard), outfit(guard).problem) == (("", {"Suit of Plate Mail": 1, "Castle": 1}), "")
