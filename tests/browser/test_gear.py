from django.urls import reverse
from playwright.sync_api import expect

from tests.characters.gear.shopping import on_sheet
from tests.support.table import Table


def test_fast_taps_all_count_and_the_page_keeps_its_place(open_page, assert_accessible):
    table = Table.set()
    joan, page = table.draft(), open_page(table.owner, phone=True)
    page.goto(reverse("gear_step", args=[joan.id]))
    expect(page.locator("#gear-all")).to_be_in_viewport()
    page.locator("#gear-all").click()
    expect(page.locator("#gear-money")).to_contain_text("$915")
    assert page.evaluate("document.documentElement.scrollHeight") <= 4 * 740

    page.locator("summary", has_text="Tools of a trade").click()
    plus, held = page.locator("#in-tools-of-a-trade-bandages-more"), []
    page.route("**/gear/", lambda route: held.append(route), times=1)
    plus.focus()
    top = plus.bounding_box()["y"]
    for _tap in range(10):
        page.keyboard.press("Enter")
    expect(page.locator("#in-tools-of-a-trade-bandages .pending b")).to_have_text("10")
    while not held:
        page.wait_for_timeout(10)
    held[0].continue_()
    expect(page.locator("#gear-money")).to_contain_text("$865")
    expect(plus).to_be_focused()
    assert abs(plus.bounding_box()["y"] - top) < 2

    page.get_by_role("searchbox").fill("zeppelin")
    page.get_by_role("link", name="Write in “zeppelin”").click()
    page.get_by_label("Price of one").fill("900")
    page.get_by_role("button", name="Add item").click()
    expect(page.locator("#gear-mend")).to_have_text("Put back Bandages ×7")
    assert_accessible(page)
    page.locator("#gear-mend").click()
    expect(page.locator("#gear-money strong")).to_have_text("$0")
    assert on_sheet(joan)[1]["Bandages"] == 3
