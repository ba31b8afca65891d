"""A character out to a file and in again, on a phone."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from tests.support.table import Table

pytestmark = pytest.mark.long


def test_a_player_exports_a_character_and_imports_it(open_page, assert_accessible):
    table = Table.set()
    page = open_page(table.owner, phone=True)
    page.goto(table.approved(xp=5).get_absolute_url())
    page.get_by_text("Export", exact=True).click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Export as a file").click()
    page.goto(reverse("import_character"))
    assert_accessible(page)
    page.get_by_label("Character file").set_input_files(download.value.path())
    page.get_by_role("button", name="Import").click()
    expect(page.get_by_text("Imported as a draft")).to_be_visible()
