import pytest
from playwright.sync_api import expect

from tests.browser.building import open_more
from tests.characters.corrections.acts import in_force, rework
from tests.rules.builders import pick

pytestmark = pytest.mark.long


def test_a_gm_wounds_reverses_waives_and_approves_on_a_phone(open_page, assert_accessible, table):
    joan, page = table.approved(xp=10), open_page(table.gm, phone=True)
    page.goto(joan.get_absolute_url())
    page.get_by_role("link", name="GM", exact=True).click()
    page.get_by_text("Waive a rule", exact=True).click()
    assert_accessible(page)
    waiver = page.locator("details[open]")
    waiver.get_by_label("Rule", exact=True).select_option(label="Its cap")
    waiver.get_by_label("Entry").select_option(label="Zoology")
    waiver.get_by_label("Reason").fill("A prodigy")
    page.get_by_role("button", name="Waive it").click()
    expect(page.get_by_text("Waived by a GM: The cap on Zoology")).to_be_visible()

    page.get_by_label("On the sheet").select_option(label="WILL 3")
    page.get_by_role("button", name="Adjust…").click()
    page.get_by_label("Level", exact=True).fill("2")
    page.get_by_label("Refund what was paid").check()
    page.get_by_label("Reason").fill("Botched surgery")
    assert_accessible(page)
    page.get_by_role("button", name="Adjust it").click()
    expect(page.get_by_text("WILL is now at 2. Refunded: 9.")).to_be_visible()

    open_more(page, "Ledger")
    assert_accessible(page)
    page.get_by_role("link", name="Reverse…").first.click()
    assert_accessible(page)
    page.get_by_label("Reason").fill("It was a dream")
    page.get_by_role("button", name="Reverse it").click()
    expect(page.get_by_text("Reversed by step 5")).to_be_visible()
    assert in_force(joan).build.level("will") == 3
    page.get_by_role("link", name="The sheet at this step").nth(1).click()
    assert_accessible(page)
    page.get_by_role("link", name="Compare with now").click()
    assert_accessible(page)

    rework(table, joan)
    table.minus(joan, "zoology")
    table.submit(joan)
    for name in ("Ada", "Bo"):
        table.submit(table.draft(pick("first-aid", 1), name=name))
    page.goto(f"/campaigns/{table.campaign.id}/review/")
    assert_accessible(page)
    page.get_by_role("button", name="Approve those ticked").click()
    expect(page.get_by_text("Approved 2 characters.")).to_be_visible()
    page.get_by_role("link", name="Joan", exact=True).click()
    assert_accessible(page)
