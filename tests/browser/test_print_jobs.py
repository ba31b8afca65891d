import pytest

from characters import access
from characters.ledger import steps
from printing.stamps import revisions
from tests.printing.jobs.jobs import work

pytestmark = pytest.mark.long


def test_a_gm_prints_a_pack_and_checks_a_sheet_on_a_phone(open_page, assert_accessible, table):
    joan, page = table.approved(), open_page(table.gm, phone=True)
    page.goto(f"/campaigns/{table.campaign.id}/print/")
    assert_accessible(page)
    page.get_by_role("button", name="Make the PDF").click()
    page.get_by_role("progressbar").wait_for()
    assert_accessible(page)
    work()
    page.get_by_role("link", name="Open the PDF").wait_for()

    stamp = revisions.stamp_of(access.view_for(table.gm, joan.id))
    steps.award(joan, table.gm, 3, "Episode 1")
    page.goto(f"/check/{stamp.id}/")
    assert page.get_by_role("heading", name="This sheet is out of date").is_visible()
    assert_accessible(page)
