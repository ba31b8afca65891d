import pytest
from playwright.sync_api import expect

from campaigns.house_rules import proposals
from tests.campaigns.pages import confirm, entry_url, new_entry_url, url
from tests.support.factories import CampaignFactory


@pytest.mark.long
def test_a_gm_writes_house_rules_on_a_phone_with_no_script(open_page):
    campaign = CampaignFactory()
    page = open_page(campaign.gm, js=False, phone=True)
    page.goto(url("settings", campaign))
    page.get_by_label("Find an entry").fill("lie")
    page.get_by_role("button", name="Find").click()
    page.get_by_role("link", name="Lie", exact=True).click()
    expect(page.get_by_label("Flat price in points")).to_be_hidden()
    page.get_by_label("Cost").select_option(label="A flat price, with no levels")
    page.get_by_label("Flat price in points").fill("5")
    page.get_by_role("button", name="Add to pending changes").click()
    page.get_by_role("link", name="New STAT").click()
    page.get_by_label("Name").fill("Grace")
    page.get_by_label("9 STAT and 9 Ability").check()
    page.get_by_role("button", name="Add to pending changes").click()
    waiting = page.get_by_role("region", name="Pending changes")
    expect(waiting).to_contain_text("Lie: repriced, Easy → 5 points")
    page.get_by_role("button", name="Remove Lie").click()
    expect(waiting).not_to_contain_text("Lie")
    expect(waiting).to_contain_text("Grace: adds 9 to the STAT pool")
    page.get_by_role("link", name="Preview and confirm").click()
    expect(page.get_by_role("main")).to_contain_text("Grace: added")


@pytest.mark.long
def test_house_rule_pages_are_accessible(open_page, assert_accessible):
    campaign = CampaignFactory()
    CampaignFactory(gm=campaign.gm)
    proposals.save(campaign, campaign.gm, 1, house_rules={"traits": {"lie": {"name": "W" * 200, "hidden": True}}})
    confirm(campaign)
    proposals.save(campaign, campaign.gm, proposals.current(campaign).version, house_rules={})
    page = open_page(campaign.gm, phone=True, dark=True)
    forms = [entry_url(campaign, "impersonate"), new_entry_url(campaign, "skill")]
    for path in [url("settings", campaign), url("entries", campaign) + "?q=sense", *forms]:
        assert page.goto(path).ok
        assert_accessible(page)
