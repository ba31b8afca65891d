import pytest

from tests.exchange.spreadsheets.casts import SAMPLES

pytestmark = pytest.mark.long


def test_a_gm_moves_a_campaign_in_on_a_phone(table, open_page, assert_accessible):
    page = open_page(table.gm, phone=True)
    page.goto(f"/campaigns/{table.campaign.id}/data/")
    page.get_by_label("Characters: spreadsheet file").set_input_files(SAMPLES / "rtlb-picks.csv")
    page.get_by_role("button", name="Preview Characters").click()
    page.get_by_role("heading", name="What would happen").wait_for()
    assert_accessible(page)
    page.get_by_role("button", name="Import all 2").click()
    assert "/claim/" in page.get_by_label("Claim link of Bram").input_value()
    assert_accessible(page)
