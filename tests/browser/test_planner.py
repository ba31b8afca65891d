import pytest
from playwright.sync_api import expect

from tests.rules.builders import pick
from tests.support.table import Table

pytestmark = pytest.mark.long


def test_from_the_builder_to_a_goal_and_back(open_page, assert_accessible):
    table = Table.set(modules=["prerequisites"])
    ada = table.approved(pick("iq", 4), pick("first-aid", 2), pick("biology", 6), pick("chemistry", 6), name="Ada")
    page = open_page(table.owner, phone=True)
    page.goto(f"{ada.get_absolute_url()}build/?show=details:autopsy")
    page.get_by_role("link", name="Plan how to get it").click()
    page.get_by_label("At level").fill("6")
    page.get_by_role("button", name="Find the cheapest way").click()
    expect(page.locator("#plan")).to_contain_text("Autopsy 6 needs Surgery 6.")
    assert_accessible(page)
    page.get_by_role("button", name="Save as a goal").click()
    page.get_by_label("I want").select_option("repair")
    page.get_by_role("button", name="Find the cheapest way").click()
    page.get_by_role("link", name="See the plan").click()
    page.locator("#plan").get_by_role("button", name="Make it an advance").click()
    expect(page.get_by_text("The plan is in the builder")).to_be_visible()
