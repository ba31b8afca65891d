from playwright.sync_api import expect

from characters.sheet import profile
from tests.browser.conftest import PHONE
from tests.characters.sheet.making import url
from tests.support.table import Table, fresh


def test_the_story_is_kept_on_the_device_until_the_server_has_it(open_page, assert_accessible, transactional_db):
    joan = Table.set().draft()
    page = open_page(joan.owner, phone=True)
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto(url("story_step", joan))
    background = page.get_by_label("Background")
    expect(background).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollHeight") <= 4 * PHONE["height"]
    assert_accessible(page)

    def type_offline(control, text):
        page.route("**/story/", lambda route: route.abort() if route.request.method == "POST" else route.fallback())
        control.fill(text)
        page.get_by_role("button", name="Next").click()
        expect(page.locator("#save-state")).to_contain_text("connection is lost")
        page.goto("about:blank")
        page.unroute("**/story/")

    type_offline(background, "Born in Riga")
    page.goto(url("story_step", joan))
    expect(page.locator("#save-state")).to_have_text("Saved")
    assert [each.text for each in fresh(joan).answered] == ["Born in Riga"]

    type_offline(page.get_by_label("Description"), "Mine")
    profile.describe(joan, fresh(joan).profile_version, "Joan", "Theirs", "")
    page.goto(url("story_step", joan))
    expect(page.locator("#trouble")).to_contain_text("Theirs")
    page.get_by_role("button", name="Replace it with mine").click()
    page.get_by_label("Plot hook").fill("Saw it all")
    page.get_by_role("button", name="Next").click()
    page.wait_for_url(f"**{url('submit', joan)}")
    assert (fresh(joan).description, fresh(joan).answered[-1].text) == ("Mine", "Saw it all")
    assert page.evaluate("Object.keys(localStorage).filter(key => key.startsWith('typed:'))") == []
