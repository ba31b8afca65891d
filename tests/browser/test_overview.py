import pytest
from playwright.sync_api import expect

from accounts.notifications import notify
from characters.models import Faction
from tests.characters.roster.pages import at
from tests.rules.builders import pick
from tests.support.table import Table

pytestmark = pytest.mark.long


def test_a_gm_on_a_phone_sorts_the_roster_and_finds_who_can_do_what(open_page, assert_accessible):
    table = Table.set()
    joan = table.approved(xp=7)
    table.approved(pick("iq", 5), pick("disguise", 1, secret=True), name="Bram", owner=table.fellow)
    Faction.objects.create(campaign=table.campaign, name="The Cabal", secret=True).members.add(joan)
    for name in ("Cleo", "Dara"):
        notify([table.gm.pk], f"{name} is imported.", "/")
    page = open_page(table.gm, phone=True)

    def press(name, role="link"):
        page.get_by_role(role, name=name, exact=True).click()
        page.wait_for_load_state()

    page.goto(at(table))
    press("Character")
    expect(page.locator(".roster tbody th")).to_have_text(["Joan", "Bram"])
    assert_accessible(page)

    press("Cast")
    expect(page.locator(".playbill h3")).to_have_text(["Bram", "Joan"])
    assert_accessible(page)

    press("Coverage")
    expect(page.locator(".gap").first).to_be_visible()
    assert_accessible(page)

    press("Disguise")
    expect(page.locator(".holders tbody tr")).to_contain_text(["Bram Secret"])
    assert_accessible(page)

    press("Notifications 2 unread")
    expect(page.locator(".unread")).to_have_count(2)
    assert_accessible(page)
    press("Mark all as read", "button")
    expect(page.locator(".bell .count")).to_have_count(0)
