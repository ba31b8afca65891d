import pytest
from playwright.sync_api import expect

from characters.review import approval
from characters.sheet import profile, sharing
from tests.browser.conftest import PHONE
from tests.characters.sheet.making import give_portrait, picture, url
from tests.rules.builders import JOAN
from tests.support.table import Table, fresh

OPEN_ALL = "document.querySelectorAll('details:not([data-menu])').forEach(panel => panel.open = true)"
BOTTOMS = "all => all.map(each => each.getBoundingClientRect().bottom)"
MODERN = "document.querySelectorAll('.sheet').forEach(part => part.classList.replace('look-classic', 'look-modern'))"


@pytest.fixture
def table(transactional_db):
    return Table.set()


@pytest.fixture
def joan(table):
    return table.approved(xp=7)


def profile_page(open_page, character, **options):
    page = open_page(character.owner, **options)
    page.goto(url("profile", character))
    return page


def upload(page, content):
    page.get_by_label("Choose a picture").set_input_files({"name": "a.png", "mimeType": "image/png", "buffer": content})


@pytest.mark.parametrize("dark", [True, False])
@pytest.mark.long
def test_a_characters_pages_are_accessible_on_a_phone(open_page, assert_accessible, table, dark):
    joan = table.approved(*JOAN[:-1], {**JOAN[-1], "secret": True}, xp=7)
    profile.describe(joan, 1, "W" * 200, "M" * 300, "# Youth\n[Born](https://example.com) " + "W" * 300)
    give_portrait(joan)
    sharing.open_link(joan)
    table.plus(joan, "first-aid")
    approval.send_back(table.submit(joan), table.gm, "W" * 300)
    page = open_page(table.owner, phone=True, dark=dark)
    for name in ("character", "profile", "ledger", "sharing", "copy", "shared"):
        page.goto(url(name, joan))
        page.evaluate(OPEN_ALL)
        assert_accessible(page)
    page.evaluate(MODERN)
    assert_accessible(page)


def test_a_phones_first_screen_has_every_stat_and_vital_and_joan_takes_three_screens(open_page, table, joan):
    portal = Table.set(game="glowing-portal")
    medic = portal.draft(name="Doctor Amara Okonkwo-Lindqvist")
    table.plus(joan, "first-aid")
    table.submit(joan)
    for character, tiles in ((medic, 12 + 6), (joan, 4 + 4)):
        profile.describe(character, 1, character.name, "Has seen too much, and drinks. " * 3, "Born in Riga. " * 99)
        give_portrait(character)
        sharing.open_link(character)
        page = open_page(character.owner, phone=True, js=False)
        for name in ("shared", "character"):
            page.goto(url(name, character))
            opening = page.locator("h1, .sheet-portrait, .sheet-tile > summary").evaluate_all(BOTTOMS)
            assert len(opening) == 2 + tiles
            assert 0 < min(opening) < max(opening) <= PHONE["height"]
            assert page.evaluate("document.documentElement.scrollHeight") <= 3 * PHONE["height"]
    price, pdf = page.get_by_text("15 pts"), page.get_by_role("link", name="PDF, A4")
    assert not price.is_visible()
    assert not pdf.is_visible()
    page.get_by_role("switch", name="Prices").press("Space")
    page.get_by_text("Export", exact=True).press("Enter")
    expect(price).to_be_visible()
    expect(pdf).to_be_visible()


@pytest.mark.long
def test_a_number_opens_by_keyboard_and_paper_has_only_the_sheet(open_page, joan):
    page = open_page(joan.owner, js=False)
    page.goto(url("character", joan))
    tile = page.locator(".sheet-tile", has=page.locator("summary", has_text="Hit Points"))
    expect(tile.get_by_text("WILL", exact=True)).to_be_hidden()
    tile.locator("summary").press("Enter")
    expect(tile.get_by_text("WILL", exact=True)).to_be_visible()
    page.emulate_media(media="print")
    expect(page.get_by_text("Joan", exact=True).locator("visible=true")).to_have_count(1)
    expect(page.locator("a:not(.term):visible, button:visible, input:visible")).to_have_count(0)


def test_typing_is_saved_even_if_a_link_is_followed_at_once(open_page, joan):
    page = profile_page(open_page, joan)
    page.get_by_label("Name").fill("Людмила")
    expect(page.locator("h1")).to_contain_text("Людмила")
    page.get_by_label("Biography").fill("Born in **Riga**")
    page.get_by_role("link", name="Sheet", exact=True).click()
    expect(page.locator(".prose strong")).to_have_text("Riga")


def test_a_lost_answer_is_reported_and_mended_with_no_false_conflict(open_page, joan):
    losing = True

    def lose_the_answer(route):
        if not losing:
            return route.continue_()
        route.fetch()
        return route.abort()

    page = profile_page(open_page, joan)
    page.route("**/profile/", lose_the_answer)
    page.get_by_label("Biography").fill("One")
    expect(page.locator("#save-state")).to_contain_text("connection is lost")
    losing = False
    page.get_by_label("Biography").fill("One, two")
    expect(page.locator("#save-state")).to_have_text("Saved")
    assert fresh(joan).biography == "One, two"


@pytest.mark.long
def test_an_expired_login_is_reported_and_loses_nothing(open_page, joan):
    page = profile_page(open_page, joan)
    cookies = page.context.cookies()
    page.context.clear_cookies(name="sessionid")
    page.get_by_label("Biography").fill("Kept")
    expect(page.locator("#save-state")).to_contain_text("signed out")
    page.context.add_cookies(cookies)
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#save-state")).to_have_text("Saved")
    assert fresh(joan).biography == "Kept"


@pytest.mark.parametrize("js", [True, False])
@pytest.mark.long
def test_a_second_tab_must_choose_between_the_versions(open_page, assert_accessible, joan, js):
    page = profile_page(open_page, joan, js=js, phone=True)
    profile.describe(joan, 1, "Joan", "", "Theirs")
    page.get_by_label("Biography").fill("Mine")
    for _ in range(2):
        with page.expect_response("**/profile/"):
            page.get_by_label("Name").press("Enter")
        expect(page.get_by_role("alert")).to_contain_text("Theirs")
    assert fresh(joan).biography == "Theirs"
    if js:
        assert_accessible(page)
    page.get_by_role("button", name="Replace it with mine").click()
    expect(page.get_by_text("There are two versions")).to_be_hidden()
    assert fresh(joan).biography == "Mine"


@pytest.mark.long
def test_a_portrait_is_uploaded_refused_and_removed_in_place(open_page, joan):
    page = profile_page(open_page, joan)
    upload(page, picture().read())
    expect(page.get_by_role("img", name="portrait")).to_have_js_property("naturalWidth", 60)
    for content, message in [(b"words", "cannot be read"), (bytes(15 * 1024 * 1024 + 1), "over 15 MB")]:
        upload(page, content)
        expect(page.locator("#portrait-error")).to_contain_text(message)
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Remove portrait").click()
    expect(page.get_by_text("No portrait yet")).to_be_visible()


@pytest.mark.long
def test_sharing_works_without_javascript(open_page, joan):
    page, visitor = open_page(joan.owner, js=False), open_page(js=False)
    page.goto(url("sharing", joan))
    page.get_by_label("Line to hide").select_option(label="Surgery")
    page.get_by_role("button", name="Make it secret").click()
    page.get_by_role("button", name="Make a link").click()
    visitor.goto(page.get_by_label("Link to the sheet").input_value())
    expect(visitor.locator("main")).to_contain_text("Microbiology")
    expect(visitor.locator("main")).not_to_contain_text("Surgery")
    page.get_by_role("button", name="Revoke link").click()
    expect(page.get_by_role("status")).to_contain_text("no longer works")
    assert visitor.reload().status == 404
