import re

import pytest
from playwright.sync_api import expect

from tests.browser.building import buy, level, pool, press, row, submit
from tests.characters.builder.clicking import address
from tests.characters.linked import in_force, mage
from tests.support.table import Table, fresh

pytestmark = pytest.mark.long


@pytest.fixture
def table(transactional_db):
    return Table.set(modules=["magic"])


@pytest.mark.parametrize("js", [True, False])
def test_a_mage_and_her_familiar_are_built_by_clicks_and_approved(table, open_page, assert_accessible, js):
    check = assert_accessible if js else lambda page: None
    morgan, page = table.draft(name="Morgan"), open_page(table.owner, js=js, phone=js)
    page.goto(address(morgan, "?step=all"))
    buy(page, "MANA", 1)
    buy(page, "Fumble", 1)
    buy(page, "Familiar", 3)
    row(page, "Familiar").get_by_role("link", name="Add your familiar…").click()
    page.get_by_label("Name", exact=True).fill("Ash")
    page.get_by_role("radio", name=re.compile("^Wolf")).check()
    check(page)
    press(page, "Add and build it")
    expect(pool(page, "STAT")).to_have_text("6")
    expect(pool(page, "Ability")).to_have_text("9")

    buy(page, "IQ", 3)
    switcher = page.get_by_role("navigation", name="Linked characters")
    expect(switcher).to_contain_text("1 to fix")
    switcher.get_by_role("link", name="Morgan").click()
    expect(page.locator("#problems")).to_contain_text("Ash: The STAT pool is 9 points short")
    switcher.get_by_role("link", name="Ash").click()
    press(page, re.compile("^Undo"))
    expect(level(page, "IQ")).to_have_text("2")
    expect(pool(page, "STAT")).to_have_text("0")
    check(page)
    submit(page)

    gm = open_page(table.gm, js=js, phone=js)
    gm.goto(morgan.revisions.get().get_absolute_url())
    expect(gm.get_by_role("region", name="Needs a decision")).to_contain_text("Ash: It starts free as Wolf")
    check(gm)
    press(gm, "Approve")
    expect(gm.get_by_text("Approved Morgan.")).to_be_visible()
    assert fresh(morgan).status == "approved"
    assert [wolf.left for wolf in in_force(morgan).parts.values()] == [{"stat": 0, "ability": 9}]


def test_undoing_the_familiar_itself_goes_back_to_its_owner(table, open_page):
    (morgan, ash), page = mage(table), open_page(table.owner)
    page.goto(address(morgan, f"for/{ash}/"))
    page.get_by_role("button", name=re.compile("^Undo")).click()
    expect(page.get_by_text("Undid: Added Ash")).to_be_visible()
    expect(row(page, "Familiar").get_by_role("link", name="Add your familiar…")).to_be_visible()
