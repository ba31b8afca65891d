from playwright.sync_api import expect


def test_a_term_opens_in_place_by_touch_and_keyboard_and_is_a_link_without_scripts(open_page, table, assert_accessible):
    page = open_page(table.owner, phone=True)
    page.goto("/catalogue/rtlb/?q=addiction")
    assert page.locator(".site-header").bounding_box()["height"] <= 50
    term, card = page.get_by_role("link", name="Blue Stars").first, page.get_by_role("dialog")
    search = page.get_by_role("searchbox")
    search.focus()
    term.scroll_into_view_if_needed()
    scrolled = page.evaluate("scrollY")
    term.tap()
    expect(card).to_contain_text("never kill")
    assert_accessible(page)
    card.get_by_role("link", name="ratings").tap()
    expect(card).to_contain_text("7 a professional")
    card.get_by_role("button", name="Close").tap()
    expect(search).to_be_focused()
    assert (search.input_value(), page.evaluate("scrollY")) == ("addiction", scrolled)

    term.press("Enter")
    expect(card).to_be_focused()
    page.keyboard.press("Escape")
    expect(card).to_be_hidden()
    expect(term).to_be_focused()

    plain = open_page(js=False)
    plain.goto("/catalogue/rtlb/entries/addiction-to/")
    plain.get_by_role("link", name="Blue Stars").first.click()
    expect(plain.locator(":target")).to_contain_text("never kill")
