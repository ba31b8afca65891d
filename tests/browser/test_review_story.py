import pytest
from playwright.sync_api import expect

from campaigns.models import DefaultSharing
from characters.sheet.default_sharing import set_default
from tests.characters.roster.pages import at
from tests.characters.sheet.making import url
from tests.rules.builders import pick

ANSWER = "She sank the Petrel"


@pytest.mark.long
def test_a_private_answer_is_reviewed_and_reaches_no_other_player(open_page, assert_accessible, table):
    set_default(table.campaign, table.gm, DefaultSharing.SUMMARY)
    joan = table.draft(pick("first-aid", 3))
    gm, player = open_page(table.gm, phone=True), open_page(table.owner, phone=True)

    gm.goto(at(table, "settings/questions/"))
    gm.get_by_role("link", name="Add a question").click()
    gm.get_by_role("textbox", name="Question").fill("Her secret")
    gm.get_by_label("Required").check()
    gm.get_by_role("button", name="Add the question").click()
    expect(gm.get_by_role("heading", name="Her secret")).to_be_visible()

    player.goto(url("story_step", joan))
    player.get_by_label("Her secret").fill(ANSWER)
    player.get_by_role("button", name="Next: Check").click()
    player.get_by_role("button", name="Submit to the GM").click()
    expect(player.get_by_role("heading", name="Waiting for a GM")).to_be_visible()

    gm.goto(at(table, "review/"))
    assert_accessible(gm)
    gm.get_by_role("link", name="Joan").click()
    expect(gm.get_by_text(ANSWER)).to_be_visible()
    gm.locator("summary", has_text="Comment on First Aid").click()
    gm.keyboard.type("Too high for a sailor")
    gm.reload()
    assert_accessible(gm)
    expect(back := gm.get_by_role("button", name="Return with comments")).to_be_in_viewport()
    back.click()
    expect(gm.get_by_text("Nothing to review")).to_be_visible()

    player.goto(url("conversation", joan))
    player.get_by_role("textbox", name="Message").fill("I will lower it")
    player.get_by_role("button", name="Send").click()
    expect(player.locator(".thread")).to_contain_text("I will lower it")
    player.get_by_role("link", name="Make changes").click()
    expect(player.locator("#e-first-aid")).to_contain_text("Too high for a sailor")
    assert_accessible(player)
    player.get_by_role("button", name="Lower First Aid").click()
    player.get_by_role("link", name="Submit…").click()
    player.get_by_role("button", name="Submit to the GM").click()
    expect(player.get_by_role("heading", name="Waiting for a GM")).to_be_visible()

    gm.reload()
    gm.get_by_role("link", name="Joan").click()
    for text in ("Too high for a sailor", "I will lower it", "First Aid"):
        expect(gm.get_by_role("region", name="Changed since revision 1")).to_contain_text(text)
    expect(gm.get_by_text("Revised")).to_be_visible()
    gm.get_by_role("button", name="Approve").click()
    expect(gm.get_by_text("Approved Joan.")).to_be_visible()
    assert joan.revisions.get(number=2).comments.count() == 0

    fellow = open_page(table.fellow, js=False)
    fellow.goto(at(table))
    assert ANSWER not in fellow.content()
    fellow.get_by_role("link", name="Joan").click()
    expect(fellow.get_by_role("heading", level=1)).to_contain_text("Joan")
    assert (ANSWER in fellow.content(), "First Aid" in fellow.content()) == (False, False)
