"""Someone who has never read the book goes from an invitation to a finished character, on a phone."""

import re

import pytest
from playwright.sync_api import expect

from campaigns import invitations
from characters import sheets
from characters.models import Character
from characters.sheet.story import has_history
from tests.browser.building import settled
from tests.browser.conftest import PHONE
from tests.support.factories import PASSWORD
from tests.support.table import Table

MOST_TAPS, MOST_SCREENS, MOST_TABS = 25, 4, 150
# The step's own controls that are wholly in view, and not under the bar at the foot of the screen.
IN_REACH = """[...document.querySelectorAll(':is(.step-head ~ *, .step-head ~ * *):is(button, a, input, textarea)')]
    .filter(each => !each.closest('.side, .step-controls') && !each.matches('.term, [type=search]'))
    .filter(each => {
        const box = each.getBoundingClientRect();
        return box.width > 1 && each.contains(document.elementFromPoint(box.x + box.width / 2, box.bottom - 4));
    }).length"""


class Newcomer:
    """Counts every tap, those that put the cursor in a field too."""

    def __init__(self, page, by_keyboard):
        self.page, self.by_keyboard, self.taps = page, by_keyboard, 0

    def reach(self, target):
        self.taps += 1
        element = target.element_handle()
        for _ in range(MOST_TABS):
            if element.evaluate("each => each === document.activeElement"):
                return
            self.page.keyboard.press("Tab")
        pytest.fail(f"Tab never reaches {target}")

    def tap(self, role, name):
        target = self.page.get_by_role("main").get_by_role(role, name=re.compile(f"^{name}")).first
        if self.by_keyboard:
            self.reach(target)
            with self.page.expect_response(lambda response: "/static/" not in response.url):
                self.page.keyboard.press("Enter")
        else:
            self.taps += 1
            target.tap()
        settled(self.page)

    def type(self, label, text):
        field = self.page.get_by_label(label).first
        if self.by_keyboard:
            self.reach(field)
        else:
            self.taps += 1
        field.fill(text)


@pytest.mark.parametrize(
    ("game", "way"), [("rtlb", "touch"), ("glowing-portal", "keys"), ("rtlb", "no-js"), ("glowing-portal", "no-js")]
)
@pytest.mark.long
def test_a_disgraced_army_medic_who_drinks_is_finished_in_25_taps(open_page, assert_accessible, game, way):
    table, js = Table.set(game=game), way != "no-js"
    page = open_page(js=js, phone=True)
    player, seen = Newcomer(page, way == "keys"), []

    def at_step(name):
        expect(page.locator(".steps [aria-current]")).to_have_text(name)
        page.wait_for_load_state()
        assert page.evaluate(IN_REACH), f"{name} has nothing to tap on its first screen"
        assert page.evaluate("document.documentElement.scrollHeight") <= MOST_SCREENS * PHONE["height"], name
        seen.append(name)
        if js:
            assert_accessible(page)

    page.goto(invitations.invite(table.campaign, table.gm).get_absolute_url())
    player.tap("link", "Sign up to join")
    player.type("Username", "newcomer")
    player.type("Password", PASSWORD)
    player.tap("button", "Sign up")
    player.tap("button", "Join campaign")
    player.tap("link", "New character")
    player.type("Character name", "Tom Reyes")
    page.locator("[name=idea]").fill("a disgraced army medic who drinks")
    player.taps += 1
    player.tap("button", "Start building")
    at_step("Concept")
    for kit in ("Medic", "Soldier", "Drinker", "Disgraced"):
        player.tap("button", f"Take {kit}")
        expect(page.get_by_role("button", name=f"Remove this kit: {kit}").first).to_be_visible()
    player.tap("link", "Fill in the rest")
    player.tap("button", "Add all")
    at_step("Gear")
    player.tap("button", "Take the")
    player.tap("link", "Next: Story")
    at_step("Story")
    page.locator(".question textarea").first.fill("Struck off after a night that he cannot remember.")
    player.taps += 1
    player.tap("button", "Next: Check")
    at_step("Check")
    expect(page.get_by_role("heading", name="Ready for the GM")).to_be_visible()

    medic, check = Character.objects.get(name="Tom Reyes"), page.url
    for name in page.locator(".steps ol a").all_inner_texts()[:-3]:
        page.locator(".steps").get_by_role("link", name=name, exact=True).click()
        at_step(name)
    assert set(seen) == set(page.locator(".steps ol a").all_inner_texts())
    page.goto(check)
    player.tap("button", "Submit to the GM")
    expect(page.get_by_text("Waiting for a GM").first).to_be_visible()

    medic.refresh_from_db()
    sheet = sheets.draft_sheet(medic)
    assert (medic.status, sheet.legal, has_history(medic), bool(sheet.draft.gear)) == ("waiting", True, True, True)
    assert sum(sheet.left.values()) <= 3
    assert {"first-aid", "medicine"} & sheet.build.held.keys()
    assert player.taps <= MOST_TAPS
