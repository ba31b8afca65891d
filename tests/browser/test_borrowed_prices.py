import pytest
from playwright.sync_api import expect

from tests.browser.building import buy, level, pool, press, row
from tests.support.table import Table

pytestmark = pytest.mark.long


def choose(page, name, base):
    press(page, f"Add {name}")
    form = row(page, name).locator("form")
    form.locator("[name=based_on]").select_option(label=base)
    press(page, "Add", form)


@pytest.mark.parametrize("js", [True, False])
def test_a_mage_buys_spells_that_are_priced_by_their_base(open_page, assert_accessible, js):
    table = Table.set(modules=["magic"])
    page = open_page(table.owner, js=js, phone=True)
    page.goto(f"{table.draft().get_absolute_url()}build/?step=all")
    buy(page, "MANA", 2)

    choose(page, "Evil Eye", "Overconfident (2, 6, 12… points)")
    press(page, "Raise Evil Eye: Overconfident")
    expect(level(page, "Evil Eye: Overconfident")).to_have_text("2")

    choose(page, "Transmogrify", "Claws/Fangs (3 points or more)")
    form = row(page, "Transmogrify").locator("form")
    expect(form.get_by_role("radio").first).to_be_focused()
    if js:
        assert_accessible(page)
    form.get_by_role("radio", name="Retractable").check()
    press(page, "Add", form)

    choose(page, "Mystically Skilled", "Operate (price varies)")
    form = row(page, "Mystically Skilled").locator("form")
    form.locator("[name=based_on]").select_option(label="Surgery (2, 6, 12… points)")
    press(page, "Add", form)
    expect(pool(page, "Ability")).to_have_text(str(70 - 6 - 5 - 2))
