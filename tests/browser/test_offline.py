import pytest
from playwright.sync_api import expect

from rules.engine import load_rules
from tests.support.factories import PASSWORD

KEPT = """async () => {
  const lists = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
  const urls = lists.flat().map((request) => request.url);
  return urls.filter((url) => url.includes("/characters/") && !url.includes("/static/"));
}"""


def kept(page):
    expect(page.locator("#offline:not([data-renewing]) .offline-ready")).to_be_visible()


def biology(page):
    return page.locator(".live-row").filter(has=page.locator("summary").get_by_text("Biology", exact=True))


def wound(page):
    page.locator("#track-red").get_by_role("button", name="+1").click()


@pytest.fixture
def phone(open_page, table):
    page = open_page(table.owner, phone=True)
    page.goto(f"/characters/{table.approved().id}/live/")
    kept(page)
    return page


@pytest.mark.long
def test_a_wounded_sheet_is_read_with_no_signal_until_its_owner_signs_out(phone, assert_accessible):
    page, live = phone, phone.url
    rating, banner = biology(page).locator(".live-number b"), page.get_by_text("This is a copy from")
    assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []
    expect(rating).to_have_text("11")
    wound(page)
    expect(rating).to_have_text("10")
    kept(page)

    page.context.set_offline(True)
    page.reload()
    expect(banner).to_be_visible()
    expect(rating).to_have_text("10")
    biology(page).locator("summary").click()
    expect(biology(page).get_by_text(load_rules("rtlb").entries["biology"].effect)).to_be_visible()
    page.get_by_role("link", name="To knockout").click()
    expect(page.get_by_role("dialog")).to_contain_text("You pass out")
    page.keyboard.press("Escape")
    wound(page)
    expect(page.get_by_text("That change was not saved.")).to_be_visible()
    expect(page.locator("[data-count=red]")).to_have_text("1")
    assert_accessible(page)

    page.get_by_role("link", name="Sheet", exact=True).click()
    expect(page.locator(".sheet-line").filter(has_text="Microbiology")).to_be_visible()
    expect(banner).to_be_visible()
    page.get_by_role("link", name="Home").click()
    expect(page.get_by_role("alert")).to_contain_text("That page needs a connection.")
    assert_accessible(page)
    page.get_by_role("link", name="Joan").click()
    expect(banner).to_be_visible()
    page.wait_for_load_state()

    page.context.set_offline(False)
    expect(banner).to_be_hidden()
    kept(page)
    page.goto("/offline/?launch", wait_until="commit")
    expect(page).to_have_url(live)
    kept(page)
    with page.expect_response("**/build/") as builder:
        page.get_by_role("link", name="Advance").click()
    assert not builder.value.from_service_worker
    page.get_by_role("button", name="Sign out").click()
    expect(page.get_by_role("link", name="Sign up").first).to_be_visible()
    assert page.evaluate(KEPT) == []


@pytest.mark.long
def test_signing_out_with_no_signal_still_clears_the_copies(phone):
    phone.context.set_offline(True)
    phone.reload()
    assert len(phone.evaluate(KEPT)) == 2
    phone.get_by_role("button", name="Sign out").click()
    expect(phone.get_by_role("alert")).to_contain_text("you are not signed out")
    assert phone.evaluate(KEPT) == []


@pytest.mark.long
def test_someone_else_signing_in_clears_the_copies(phone, table):
    phone.context.clear_cookies()
    phone.goto("/accounts/login/")
    assert len(phone.evaluate(KEPT)) == 2
    phone.locator("[name=login]").fill(table.fellow.username)
    phone.locator("[name=password]").fill(PASSWORD)
    phone.get_by_role("button", name="Sign in").click()
    expect(phone.get_by_role("button", name="Sign out")).to_be_visible()
    assert phone.evaluate(KEPT) == []
