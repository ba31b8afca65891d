import pytest
from playwright.sync_api import expect

from tests.support.sizes import long


@pytest.mark.parametrize("dark", [False, long(True)])
@pytest.mark.long
def test_the_list_follows_what_a_visitor_types_on_a_phone(open_page, assert_accessible, dark):
    page = open_page(phone=True, dark=dark)
    page.goto("/catalogue/")
    page.get_by_label("Name, job or activity").press_sequentially("padlock")
    expect(page.get_by_role("status")).to_contain_text("1 entry")
    expect(page.get_by_label("Name, job or activity")).to_be_focused()
    assert_accessible(page)
    page.get_by_role("link", name="Pick Lock", exact=True).click()
    expect(page.get_by_role("row", name="At creation")).to_contain_text("2612203042")
    assert_accessible(page)
    page.go_back()
    expect(page.get_by_role("status")).to_contain_text("1 entry")
    page.get_by_role("link", name="How we read the book").click()
    assert_accessible(page)


@pytest.mark.long
def test_search_and_modules_work_without_javascript(open_page):
    page = open_page(js=False)
    page.goto("/catalogue/")
    page.get_by_label("Name, job or activity").fill("escape")
    page.get_by_label("Kind").select_option("Skills")
    page.locator("summary", has_text="Modules").click()
    page.get_by_label("Timed escape").check()
    page.get_by_role("button", name="Show with these modules").click()
    page.get_by_role("link", name="Escape Artist (Alternate)").click()
    expect(page.get_by_text("5/10/15/20/25/30")).to_be_visible()
