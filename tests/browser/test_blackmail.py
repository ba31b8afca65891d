import pytest
from playwright.sync_api import expect

from tests.characters.sheet.making import give_belongings
from tests.play.blackmail.conftest import approved, scheduled
from tests.play.planting import switch_on
from tests.rules.builders import pick
from tests.rules.engine.character.test_belongings import thing
from tests.support.table import Table

pytestmark = pytest.mark.long


def test_a_gm_draws_vetoes_and_releases_on_a_phone(open_page, assert_accessible):
    table = Table.set()
    switch_on(table.campaign)
    episode = scheduled(table, "The Masquerade", 7)
    joan = approved(table, "Joan", table.owner, pick("blackmail-material", 3))
    approved(table, "Officer Malone", table.fellow, pick("dark-secret", 3, "Took a bribe from the harbour master"))
    gm = open_page(table.gm, phone=True)
    gm.on("dialog", lambda dialog: dialog.accept())
    gm.goto(f"/episodes/{episode.id}/blackmail/")
    gm.get_by_role("button", name="Draw 3 secrets").click()
    gm.get_by_role("button", name="Veto").first.click()
    expect(gm.get_by_text("Vetoed")).to_be_visible()
    assert_accessible(gm)
    gm.get_by_role("button", name="Release 2 secrets").click()
    expect(gm.get_by_text("2 secrets released.")).to_be_visible()
    gm.get_by_role("link", name="Who knows what").click()
    expect(gm.get_by_text("Known to Joan")).to_be_visible()
    assert_accessible(gm)
    player = open_page(table.owner, phone=True, dark=True)
    player.goto(f"/characters/{joan.id}/episodes/")
    expect(player.get_by_text("Took a bribe")).to_be_visible()
    assert_accessible(player)


def test_belongings_fit_a_phone(open_page, assert_accessible):
    table = Table.set()
    switch_on(table.campaign)
    joan = table.approved()
    mail = thing("Chainmail Shirt", {"str-ratings": -1, "dex-ratings": -1}, note="Turns 4 more Red Stars to Yellow.")
    items = [mail, thing("First Aid Kit", {"first-aid": 2}, quantity=2), thing("Skeleton key", secret=True)]
    give_belongings(joan, money="$1,250", items=items, effects=[thing("Bad knee", {"dodge": -1})])
    page = open_page(table.owner, phone=True)
    page.goto(joan.get_absolute_url())
    expect(page.get_by_text("$1,250")).to_be_visible()
    assert_accessible(page)
