import pytest
from playwright.sync_api import expect

from characters.factions import services
from tests.characters.builder.clicking import address, left
from tests.support.table import Table
from web.refusals import Refused

pytestmark = pytest.mark.long


def test_a_corrected_move_of_points_goes_where_it_was_meant_to(open_page):
    table = Table.set(game="glowing-portal", modules=["transfers"], settings={"power-points": 30})
    character, page = table.draft(), open_page(table.owner)
    page.goto(address(character, "?step=all"))
    page.locator("#transfers summary").click()
    form = page.locator(".moves")
    form.locator("[name=from]").select_option("powers")
    form.locator("[name=to]").select_option("attributes")
    before = left(character)
    for points, outcome in (("4", "#alert"), ("6", "#transfers .afterword")):
        form.get_by_label("Points").fill(points)
        form.get_by_role("button", name="Move").click()
        expect(page.locator(outcome)).to_be_visible()
    assert left(character) == before | {"powers": 30 - 6, "attributes": before["attributes"] + 4}


def test_going_back_from_a_refusal_finds_the_form_as_it_was_left(open_page, monkeypatch):
    table = Table.set()
    table.draft()
    page = open_page(table.gm)
    page.goto(services.create(table.campaign, "The Guild", secret=True).get_absolute_url())
    page.get_by_role("checkbox").check()
    monkeypatch.setattr(services, "enrol", refuse)
    page.get_by_role("button", name="Add to the faction").click()
    page.get_by_role("link", name="Go back").click()
    expect(page.get_by_role("checkbox")).to_be_checked()


def refuse(*args):
    raise Refused("Not now.")
