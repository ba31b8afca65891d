import pytest
from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from play.live.models import Mark
from tests.browser.building import press, settled
from tests.support.factories import PASSWORD
from tests.support.table import Table


@pytest.mark.long
def test_quick_taps_all_count_and_a_lost_one_is_sent_again(open_page, assert_accessible):
    table = Table.set(modules=["magic", "sanity"])
    joan = table.approved()
    page = open_page(table.owner, phone=True, dark=True)
    page.goto(f"/characters/{joan.id}/live/")
    news, yellow = page.locator("#live-news"), page.locator('[data-count="yellow"]')

    more = page.get_by_role("button", name="Yellow +1")
    assert more.evaluate("b => { for (const _ of 'abcd') b.click(); return b.previousElementSibling.innerText }") == "4"
    page.get_by_role("button", name="Yellow −1").tap()
    expect(news).to_contain_text("Yellow −1")
    expect(yellow).to_have_text("3")
    expect(news).to_contain_text("ratings −3")
    assert Mark.objects.count() == 5

    page.get_by_role("button", name="Convert Yellow to Red").tap()
    expect(news).to_contain_text("ratings −1")
    page.get_by_role("button", name="Undo", exact=True).tap()
    expect(yellow).to_have_text("3")

    page.get_by_text("Armour: none").tap()
    page.get_by_role("button", name="Leather Vest").tap()
    page.get_by_text("Take a hit").tap()
    page.get_by_label("Red", exact=True).fill("1")
    page.route("**/live/", lambda route: route.abort() if route.request.method == "POST" else route.continue_())
    page.get_by_role("button", name="Mark the hit").tap()
    expect(page.get_by_text("No connection.")).to_be_visible()
    page.unroute("**/live/")
    expect(news).to_contain_text("Hit for 1 Red: Yellow +1")
    expect(page.get_by_text("No connection.")).to_be_hidden()
    assert_accessible(page)

    # A double tap is one period, but taps that queue behind one another are not taken for another phone's.
    made, period = Mark.objects.count(), page.get_by_role("button", name="New period", exact=True)
    period.evaluate("b => { b.click(); b.click() }")
    expect(page.get_by_role("button", name="New period anyway")).to_be_visible()
    page.get_by_role("button", name="New combat").evaluate("b => { b.click(); b.click() }")
    expect(page.locator(f"#mark-{made + 3}")).to_contain_text("New combat")
    expect(page.locator("#live-again")).to_have_count(0)


def test_back_after_a_tap_shows_the_whole_page(open_page):
    table = Table.set()
    page = open_page(table.gm, phone=True)
    page.goto(f"/characters/{table.approved().id}/live/")
    page.get_by_role("button", name="Yellow +1").tap()
    expect(page.locator("#live-news")).to_contain_text("Yellow +1")
    # Coming back to the tab fetches the board alone, from the page's own address.
    with page.expect_response("**/live/") as board:
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert "<html" not in board.value.text()
    page.goto("/healthz")
    page.go_back()
    assert page.title().startswith("Live sheet")
    expect(page.locator('[data-count="yellow"]')).to_have_text("1")


@pytest.mark.long
def test_taps_count_once_through_a_lost_answer_and_a_sign_in(open_page):
    table = Table.set()
    page = open_page(table.gm)
    page.goto(f"/characters/{table.approved().id}/live/")

    def lose_the_answer_and_sign_out(route):
        route.fetch()
        Session.objects.all().delete()
        route.abort()

    page.route("**/live/", lose_the_answer_and_sign_out, times=1)
    page.get_by_role("button", name="Yellow +1").click(click_count=2)
    page.get_by_role("link", name="Sign in").click()
    page.get_by_label("Username").fill(table.gm.username)
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Sign in")
    expect(page.locator('[data-count="yellow"]')).to_have_text("2")
    settled(page)
    assert Mark.objects.count() == 2
