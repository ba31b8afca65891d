from zipfile import ZipFile

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from accounts.models import User
from campaigns.services import solo_campaign
from characters.create import services
from tests.support.factories import CampaignFactory
from tests.support.table import Table

pytestmark = pytest.mark.long


def test_a_player_downloads_their_data_and_deletes_their_account(open_page, assert_accessible):
    table = Table.set()
    table.draft()
    services.create(solo_campaign(table.owner, "rtlb"), table.owner, "Ada Vane")
    CampaignFactory(gm=table.owner, name="The Long Night")
    table.owner.set_password("correct horse battery")
    table.owner.save()
    page = open_page(table.owner, phone=True)
    page.goto(reverse("account"))
    with page.expect_download() as download:
        page.get_by_role("link", name="Download your data").click()
    with ZipFile(download.value.path()) as archive:
        assert sum(name.startswith("characters/") for name in archive.namelist()) == 2
    page.get_by_role("link", name="Delete your account").click()
    page.get_by_label("Your password").fill("correct horse battery")
    assert_accessible(page)
    page.get_by_role("button", name="Delete my account permanently").click()
    expect(page.get_by_text("Your account is deleted")).to_be_visible()
    assert not User.objects.filter(pk=table.owner.pk).exists()
