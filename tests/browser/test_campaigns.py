import pytest
from playwright.sync_api import expect

from campaigns import invitations
from campaigns.models import Campaign
from tests.support.factories import CampaignFactory, MembershipFactory, UserFactory
from tests.support.sizes import long


@pytest.mark.parametrize("js", [long(True), False])
def test_a_gm_starts_a_campaign_and_a_player_joins(open_page, js):
    gm, player = open_page(UserFactory(), js=js), open_page(UserFactory(username="paula"), js=js)
    gm.goto("/campaigns/new/")
    gm.get_by_label("Campaign name").fill("The Clockwork Court")
    gm.get_by_role("radio", name="Rules To Live By").check()
    gm.get_by_text("Points and limits").locator("visible=true").click()
    gm.get_by_label("Most handicaps").fill("")
    gm.get_by_role("button", name="Create campaign").click()
    player.goto(gm.get_by_label("Invitation link").input_value())
    player.get_by_role("button", name="Join campaign").click()
    player.goto(f"/campaigns/{Campaign.objects.get().id}/settings/")
    expect(player.get_by_role("row", name="Most handicaps")).to_contain_text("No limit")
    gm.goto(f"/campaigns/{Campaign.objects.get().id}/members/")
    gm.on("dialog", lambda dialog: dialog.accept())
    gm.get_by_text("Manage @paula").click()
    gm.get_by_role("button", name="Remove @paula").click()
    expect(gm.get_by_role("heading", name="1 member")).to_be_visible()


def test_the_link_can_be_copied_and_a_declined_question_revokes_nothing(open_page):
    campaign = CampaignFactory()
    invitation = invitations.invite(campaign, campaign.gm)
    page = open_page(campaign.gm)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(f"/campaigns/{campaign.id}/members/")
    page.get_by_role("button", name="Revoke link").click()
    page.get_by_role("button", name="Copy link").click()
    expect(page.locator("#announcer")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()").endswith(invitation.get_absolute_url())
    assert invitations.admits(invitation, None)


@pytest.mark.parametrize("small_and_dark", [True, False])
@pytest.mark.long
def test_campaign_pages_are_accessible(open_page, assert_accessible, small_and_dark):
    campaign = CampaignFactory(name="W" * 200)
    MembershipFactory(campaign=campaign, user__display_name="M" * 200)
    link = invitations.invite(campaign, campaign.gm).get_absolute_url()
    own = f"/campaigns/{campaign.id}"
    for user, paths in [(campaign.gm, ["/campaigns/new/", f"{own}/settings/", f"{own}/members/"]), (None, [link])]:
        page = open_page(user, phone=small_and_dark, dark=small_and_dark)
        for path in paths:
            page.goto(path)
            page.evaluate("document.querySelectorAll('details:not([data-menu])').forEach(panel => panel.open = true)")
            assert_accessible(page)
