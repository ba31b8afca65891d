import re

import pytest
from playwright.sync_api import expect

from tests.support.table import Table


@pytest.mark.long
def test_a_tapped_rating_rolls_on_a_phone_and_the_page_works_without_scripts(open_page, assert_accessible):
    table = Table.set(modules=["combat-modifiers", "surgery-and-wounds", "damage-charts", "collateral-damage"])
    joan = table.approved()
    page = open_page(table.owner, phone=True, dark=True)
    page.goto(joan.get_absolute_url())
    row, roller = page.locator("[data-row=surgery]"), page.get_by_role("dialog")
    row.locator(".sheet-name").tap()
    expect(row.get_by_role("link", name="Roll")).to_be_visible()
    row.locator(".can-roll").tap()
    roller.get_by_label("Operating on a wound").select_option("Head")
    roller.get_by_label("Stars in this wound").fill("4")
    roller.get_by_role("button", name="Roll 5 against 5 · 50%").tap()
    expect(roller.locator(".roller-outcome")).to_contain_text(re.compile("Success|Failure"))
    # The dice set the result's height, and so which field has scrolled half under the Roll bar. Here none has.
    phone = page.viewport_size
    page.set_viewport_size(phone | {"height": 2000})
    assert_accessible(page)
    page.set_viewport_size(phone)
    roller.get_by_role("button", name="Close").tap()

    page.locator("[data-row=ranged-weapons] .can-roll").tap()
    roller.get_by_label("Target number").fill("2")
    roller.get_by_label("Point blank").check()
    expect(roller.get_by_role("button", name="Roll 4 against 2 · 64%")).to_be_visible()
    page.goto(joan.get_absolute_url() + "live/")
    page.locator("a[data-roll]:visible").first.tap()
    roller.get_by_role("button", name="Roll").tap()
    expect(roller.locator(".roller-outcome")).to_contain_text("Total")

    plain = open_page(table.gm, js=False)
    plain.goto(joan.get_absolute_url())
    plain.get_by_role("link", name="Roll", exact=True).click()
    plain.get_by_role("link", name="First Aid").click()
    plain.get_by_label("Target number").fill("7")
    plain.get_by_role("button", name="Roll").click()
    expect(plain.locator(".roller-outcome")).to_contain_text(re.compile("Success|Failure"))
