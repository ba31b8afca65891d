import pytest
from playwright.sync_api import expect

from tests.browser.building import press, row
from tests.rules.builders import pick

pytestmark = pytest.mark.long


def test_the_chart_follows_a_click_on_a_phone(open_page, assert_accessible, table):
    page = open_page(table.owner, phone=True)
    page.goto(f"/characters/{table.draft(pick('iq', 4), pick('biology', 3)).id}/build/?step=all")
    row(page, "Biology").locator("h3 button").click()
    expect(page.get_by_role("img", name="Against 8: 45% now, 50% next.")).to_be_visible()
    press(page, "Raise Biology")
    expect(page.get_by_role("img", name="Against 8: 50% now, 55% next.")).to_be_visible()
    page.evaluate("scrollTo(0, 0)")
    assert_accessible(page)
