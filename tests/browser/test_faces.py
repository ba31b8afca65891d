import pytest
from playwright.sync_api import expect

from tests.browser.building import open_more
from tests.characters.sheet.linked import MODULES, morgana
from tests.characters.sheet.making import url
from tests.support.table import Table

pytestmark = pytest.mark.long


@pytest.fixture
def table(transactional_db):
    return Table.set(modules=MODULES)


def test_a_player_shows_the_group_an_alternate_identity(open_page, assert_accessible, table):
    witch, page = morgana(table), open_page(table.owner, phone=True)
    page.goto(url("character", witch))
    assert_accessible(page)
    open_more(page, "Share")
    page.get_by_role("link", name="Count Orlok").click()
    page.get_by_role("textbox", name="Description").fill("Tall and pale.")
    page.get_by_role("button", name="Save the identity").click()
    expect(page.get_by_text("The identity is saved.")).to_be_visible()
    page.get_by_role("radio", name="Summary").check()
    page.get_by_role("button", name="Save sharing").click()
    expect(page.get_by_text("The identity is saved.")).to_be_hidden()
    assert_accessible(page)
    page.get_by_role("link", name="Preview").click()
    expect(page.get_by_text("This is an alternate identity of Morgana")).to_be_visible()
    assert_accessible(page)

    fellow = open_page(table.fellow)
    fellow.goto(f"/campaigns/{table.campaign.id}/")
    fellow.get_by_role("link", name="Count Orlok").click()
    expect(fellow.get_by_text("Tall and pale.")).to_be_visible()
    expect(fellow.get_by_text("Morgana")).to_have_count(0)
