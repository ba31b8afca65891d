import pytest
from playwright.sync_api import expect

from tests.support.factories import PASSWORD
from tests.support.table import Table

pytestmark = pytest.mark.long


@pytest.mark.usefixtures("transactional_db")
def test_a_gm_writes_a_character_and_a_newcomer_signs_up_to_claim_it(open_page, assert_accessible):
    table = Table.set()
    gm = open_page(table.gm)
    gm.goto(table.campaign.get_absolute_url())
    gm.get_by_role("link", name="People").click()
    gm.get_by_role("link", name="Who plays whom").click()
    gm.get_by_label("Characters, one per line").fill(f"Joan | Sam Okafor\nMorgan | @{table.owner.username}\nThe Vicar")
    gm.get_by_role("button", name="Start these characters").click()
    link = gm.get_by_label("Claim link of Joan").input_value()
    assert_accessible(gm)
    gm.set_viewport_size({"width": 360, "height": 800})
    assert_accessible(gm)

    sam = open_page(phone=True, dark=True)
    sam.goto(link)
    expect(sam.get_by_text("Played by Sam Okafor")).to_be_visible()
    assert_accessible(sam)
    sam.get_by_role("link", name="Sign up to claim it").click()
    sam.get_by_label("Username").fill("sam")
    for field in sam.locator("input[type=password]").all():
        field.fill(PASSWORD)
    sam.locator("input[type=password]").last.press("Enter")
    sam.get_by_role("button", name="Claim this character").click()
    expect(sam.get_by_text("Joan is yours.")).to_be_visible()
    gm.reload()
    expect(gm.get_by_label("Player of Joan")).to_have_value("@sam")
