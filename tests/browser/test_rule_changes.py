import pytest
from playwright.sync_api import expect

from characters import sheets
from characters.ledger import steps
from characters.review import approval
from tests.campaigns.pages import entry_url
from tests.rules.builders import pick
from tests.support.table import fresh

pytestmark = pytest.mark.long

# 3 and 2 points of 70. Made Hard, First Aid 2 costs 6.
BOTH = (pick("first-aid", 2), pick("cryptography", 1))


def test_a_gm_reprices_one_skill_and_bans_another(open_page, assert_accessible, table):
    kept, repriced, reopened = (table.approved(*BOTH, name=name) for name in ("Kay", "Pia", "Rex"))
    waiting, draft = table.draft(BOTH[0], name="Wen"), table.draft(*BOTH, name="Dot")
    table.submit(waiting)
    table.approved(pick("zoology"), name="Una")
    table.draft(pick("zoology"), name="Uri")
    page = open_page(table.gm, phone=True)
    page.goto(entry_url(table.campaign, "first-aid"))
    page.get_by_label("Cost").select_option("hard")
    page.get_by_role("button", name="Add to pending changes").click()
    page.goto(entry_url(table.campaign, "cryptography"))
    page.get_by_label("Banned").check()
    page.get_by_role("button", name="Add to pending changes").click()
    page.get_by_role("link", name="Preview and confirm").click()

    def case(name):
        return page.get_by_role("region", name=name)

    expect(page.locator(".case h3 a")).to_have_text(["Dot", "Kay", "Pia", "Rex", "Wen"])
    expect(case("Pia")).to_contain_text("Ability left 65 →becomes 64")
    expect(case("Wen")).to_contain_text("Ability left 67 →becomes 64")
    expect(case("Dot")).to_contain_text("Ability left 65 →becomes 62")
    expect(case("Dot")).to_contain_text("Would break: Cryptography is banned")
    assert_accessible(page)
    page.get_by_role("button", name="Reprice all").click()
    expect(case("Kay").get_by_label("Reprice")).to_be_checked()
    case("Kay").get_by_label("Keep as approved").check()
    case("Rex").get_by_label("Reopen for the player").check()

    steps.award(kept, table.gm, 4)
    page.get_by_role("button", name="Confirm the new rules").click()
    expect(page.get_by_role("alert")).to_contain_text("Nothing was changed")
    assert (table.campaign.versions.count(), fresh(repriced).position) == (1, 1)
    expect(case("Rex").get_by_label("Reopen for the player")).to_be_checked()
    page.get_by_role("button", name="Confirm the new rules").click()
    expect(page.get_by_text("The new rules now apply.")).to_be_visible()

    cast = [fresh(each) for each in (kept, repriced, reopened, waiting, draft)]
    assert [each.summary["left"]["ability"] for each in cast] == [65, 64, 65, 64, 62]
    assert [sheets.sheet_in_force(each).build.level("cryptography") for each in cast[:3]] == [1, 0, 1]
    assert (cast[2].reworking, cast[3].status) == (True, "waiting")
    table.plus(cast[0], "first-aid")
    approval.approve(table.submit(cast[0]), table.gm)
    assert fresh(kept).summary["left"]["ability"] == 65 - 6
