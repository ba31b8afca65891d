import errno
import random
from unittest.mock import Mock

import pytest
from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from tests.browser.building import STATE, buy, level, pool, press, row, settled, submit
from tests.characters.builder.clicking import address, house_rule, levels
from tests.rules.builders import JOAN, pick
from tests.support.factories import PASSWORD
from tests.support.sizes import long
from tests.support.table import Table, fresh


@pytest.fixture
def table(transactional_db):
    return Table.set()


@pytest.fixture
def builder_of(open_page):
    def make(character, step="all", **options):
        page = open_page(character.owner, **options)
        page.goto(address(character, f"?step={step}"))
        return page

    return make


@pytest.mark.parametrize("js", [True, False])
@pytest.mark.long
def test_joan_is_submitted_and_withdrawn(table, builder_of, js):
    character = table.draft(*JOAN)
    page = builder_of(character, js=js, phone=js)
    submit(page)
    assert fresh(character).status == "waiting"
    press(page, "Withdraw")
    assert fresh(character).status == "draft"


@pytest.mark.postgresql
def test_ten_fast_clicks_are_ten_changes_in_order(table, builder_of):
    character = table.draft()
    page = builder_of(character)
    plus = page.get_by_role("button", name="Add First Aid")
    plus.scroll_into_view_if_needed()
    box = plus.bounding_box()
    for _ in range(6):
        page.mouse.click(box["x"] + 20, box["y"] + 20, delay=15)
    expect(page.get_by_role("button", name="Lower First Aid")).to_be_visible()
    lower = page.evaluate("document.querySelector('#e-first-aid .stepper button').getBoundingClientRect().toJSON()")
    for _ in range(4):
        page.mouse.click(lower["x"] + 20, lower["y"] + 20)
    settled(page)
    assert [edit.label[-1] for edit in character.edits.order_by("version")] == list("1234565432")
    expect(page.get_by_role("button", name="Lower First Aid")).to_be_focused()
    assert page.get_by_role("button", name="Raise First Aid").bounding_box() == pytest.approx(box, abs=1)
    expect(page.locator("#announcer")).to_contain_text("Lowered First Aid to 2. Points left: STAT 24, Ability 67.")


@pytest.mark.parametrize("approved", [False, True])
@pytest.mark.long
def test_after_any_clicks_the_page_is_what_a_reload_would_show(table, builder_of, approved):
    page, dice = builder_of(table.approved(xp=30) if approved else table.draft(*JOAN)), random.Random(7)
    for _ in range(60):
        among = dice.choice([".held", ".held", ".line", ".side"])
        buttons = page.locator(f"{among} button[form=edit]:not([aria-disabled], [data-confirm])")
        if count := buttons.count():
            buttons.nth(dice.randrange(count)).dispatch_event("click")
            settled(page)
    patched = page.evaluate(STATE)
    page.reload()
    assert page.evaluate(STATE) == patched


@pytest.mark.long
def test_a_line_is_added_and_removed_by_keyboard_alone(table, builder_of):
    page = builder_of(table.draft())
    page.get_by_role("button", name="Add Contact").press("Enter")
    expect(page.locator("[name=subject]")).to_be_focused()
    page.keyboard.type("The docks\n")
    expect(page.get_by_role("button", name="Raise Contact: The docks")).to_be_focused()
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Space")
    expect(page.get_by_role("button", name="Add Contact")).to_be_focused()


def test_a_second_tab_is_told_and_overwrites_nothing(table, builder_of):
    character = table.draft()
    first, second = builder_of(character), builder_of(character)
    press(second, "Add Contact")
    second.locator("[name=subject]").fill("Half typed")
    buy(first, "IQ", 3)
    press(second, "Raise IQ")
    expect(row(second, "IQ")).to_contain_text("changed elsewhere")
    expect(level(second, "IQ")).to_have_text("3")
    expect(second.locator("[name=subject]")).to_have_value("Half typed")
    press(second, "Raise IQ")
    assert levels(character)["IQ"] == 4


def test_undo_names_what_it_undoes_and_restores_level_and_points(table, builder_of):
    page = builder_of(table.draft())
    buy(page, "IQ", 3)
    expect(pool(page, "STAT")).to_have_text("15")
    press(page, "Undo Raised IQ to 3")
    expect(pool(page, "STAT")).to_have_text("24")
    expect(level(page, "IQ")).to_have_text("2")
    expect(page.locator("#undo button")).to_be_focused()


@pytest.mark.parametrize("js", [True, long(False)])
def test_a_refusal_is_mended_where_it_was_clicked(table, builder_of, js):
    page = builder_of(table.draft(), js=js)
    press(page, "Add Impersonate")
    page.locator("[name=subject]").fill("The Queen")
    page.keyboard.press("Enter")
    press(page, "Add Disguise 1 for 2 points")
    press(page, "Raise Impersonate: The Queen")
    expect(row(page, "Impersonate").locator(".refusal")).to_be_in_viewport()
    press(page, "Raise Disguise to 2 for 4 points")
    expect(level(page, "Impersonate: The Queen")).to_have_text("2")
    expect(page.locator(".refusal")).to_have_count(0)


def test_clicks_made_offline_are_saved_when_the_connection_is_back(table, builder_of):
    character = table.draft()
    page = builder_of(character)
    page.context.set_offline(True)
    page.get_by_role("button", name="Raise IQ").click(click_count=2)
    expect(page.get_by_text("No connection.")).to_be_visible()
    page.context.set_offline(False)
    settled(page)
    expect(page.get_by_text("No connection.")).to_be_hidden()
    assert levels(character)["IQ"] == 4


def test_clicks_are_kept_while_the_disk_is_full(table, builder_of, monkeypatch):
    character = table.draft()
    page = builder_of(character)
    with monkeypatch.context() as patch:
        patch.setattr("characters.builder.drafts.step", Mock(side_effect=OSError(errno.ENOSPC, "No space left")))
        page.get_by_role("button", name="Raise IQ").click(click_count=2)
        expect(page.get_by_text("The server cannot save just now.")).to_be_visible()
    settled(page)
    expect(page.get_by_text("The server cannot save just now.")).to_be_hidden()
    assert levels(character)["IQ"] == 4


def test_a_click_whose_answer_is_lost_acts_once(table, builder_of):
    character = table.draft()
    page = builder_of(character)
    page.route(lambda url: "/build/" in url, lambda route: (route.fetch(), route.abort()), times=1)
    press(page, "Raise IQ")
    expect(level(page, "IQ")).to_have_text("3")
    assert levels(character)["IQ"] == 3


@pytest.mark.long
def test_clicks_outlive_an_expired_sign_in(table, builder_of):
    page = builder_of(table.draft())
    Session.objects.all().delete()
    page.get_by_role("button", name="Raise IQ").click(click_count=2)
    page.get_by_role("link", name="Sign in").click()
    page.get_by_label("Username").fill(table.owner.username)
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Sign in")
    expect(level(page, "IQ")).to_have_text("4")


def test_ten_fast_taps_on_a_slow_line_show_as_they_are_made(table, builder_of):
    character, held = table.draft(pick("iq", 2), pick("first-aid", 1)), []
    page = builder_of(character, "abilities", phone=True)
    page.route(lambda url: "/build/" in url, lambda route: held.append(route))
    taps = [*["Raise First Aid"] * 5, *["Lower First Aid"] * 2, "Add Dodge", "Add Dodge", "Lower First Aid"]
    for tap, shown in zip(taps, [2, 3, 4, 5, 6, 5, 4, 1, 2, 3], strict=True):
        button = page.get_by_role("button", name=tap)
        button.tap()
        assert button.locator("..").locator(".level.pending").inner_text() == str(shown)
    assert levels(character)["First Aid"] == 1
    page.unroute_all(behavior="ignoreErrors")
    settled(page)
    expect(page.locator(".pending")).to_have_count(0)
    assert (character.edits.count(), levels(character)["First Aid"], levels(character)["Dodge"]) == (10, 3, 2)
    expect(page.locator("#small-skill li")).to_have_text(["Dodge 2 3", "First Aid 3 5", "Native Language 4"])


def test_a_tap_that_is_refused_is_taken_back(table, builder_of):
    page = builder_of(table.draft(pick("disguise", 1), pick("impersonate", 1, "The Queen")), "picks")
    press(page, "Raise Impersonate: The Queen")
    expect(row(page, "Impersonate").locator(".refusal")).to_contain_text("Disguise 2")
    expect(level(page, "Impersonate: The Queen")).to_have_text("1")


def test_groups_and_the_search_fetch_their_rows_and_outlive_a_reload(table, builder_of):
    page = builder_of(table.draft(), "abilities", phone=True)
    press(page, "Add Dodge")
    page.get_by_role("link", name="Medical").press("Enter")
    expect(page.locator("#g-yours")).to_contain_text("Dodge")
    expect(page.get_by_role("link", name="Medical")).to_be_focused()
    press(page, "Add Physician")
    page.get_by_role("link", name="Influence").click()
    expect(row(page, "Haggle")).to_be_visible()
    page.reload()
    expect(row(page, "Haggle")).to_be_visible()
    page.get_by_role("searchbox").fill("drunk")
    press(page, "Add Lightweight")
    expect(pool(page, "STAT")).to_have_text("25")
    page.get_by_role("link", name="Clear the search").click()
    expect(level(page, "Physician")).to_have_text("1")
    expect(page.locator("#pools summary span")).to_have_text(["Ability"])


@pytest.mark.long
def test_an_open_explanation_follows_the_clicks(table, builder_of):
    page = builder_of(table.draft(pick("iq", 2), pick("first-aid", 1)))
    press(page, "First Aid")
    expect(page.locator(".sum").first).to_contain_text("Rating 3")
    buy(page, "IQ", 3)
    expect(page.locator(".sum").first).to_contain_text("Rating 4")


@pytest.mark.parametrize("small_and_dark", [True, False])
@pytest.mark.long
def test_the_builder_is_accessible(table, builder_of, assert_accessible, small_and_dark):
    house_rule(table, transfers={"pools": ["stat", "ability"], "give": 3, "get": 2})
    character = table.draft(*JOAN, pick("impersonate", 1, "W" * 200, secret=True))
    page = builder_of(character, phone=small_and_dark, dark=small_and_dark)
    page.get_by_label("Owned").check()
    expect(row(page, "Dodge")).to_have_count(0)
    for name in ("Raise Parabiology", "Raise Parabiology", "Biology", "Add Area of Knowledge"):
        press(page, name)
    expect(page.locator(".panel")).to_have_count(2)
    page.evaluate("scrollTo(0, 0)")
    assert_accessible(page)
    if small_and_dark:
        page.locator("#tally").click()
    page.evaluate("document.querySelectorAll('#standing details').forEach(panel => panel.open = true)")
    assert_accessible(page)
    page.goto(address(character, "submit/"))
    assert_accessible(page)
