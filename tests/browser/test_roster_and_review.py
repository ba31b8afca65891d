import pytest
from playwright.sync_api import expect

from characters.cast import retirement
from characters.create import services
from characters.models import Character
from characters.review import approval
from characters.sheet import sharing
from tests.characters.roster.pages import at
from tests.rules.builders import JOAN
from tests.support.table import fresh

LONG = "Wolfeschlegelsteinhausenbergerdorff" * 5


@pytest.mark.parametrize("dark", [False, True])
@pytest.mark.long
def test_the_pages_of_a_busy_table_are_accessible_on_a_phone(open_page, assert_accessible, table, dark):
    table.campaign.name = table.owner.display_name = LONG
    table.campaign.save()
    table.owner.save()
    joan = table.approved(name=LONG, xp=9)
    sharing.share(joan, "summary")
    retirement.archive(table.approved(), table.owner)
    table.approved(xp=2)
    table.plus(joan, "zoology")
    approval.send_back(table.submit(joan), table.gm, LONG)
    advance, first = table.submit(joan, LONG), table.submit(table.draft(*JOAN))
    copy = table.submit(services.copy(joan, table.campaign, table.owner, "Twin"))
    table.draft(name=LONG)
    revisions = [revision.get_absolute_url() for revision in (advance, first, copy)]
    pages = {
        None: ["/"],
        table.owner: ["/", "/characters/new/?campaign=alone", at(table)],
        table.fellow: [at(table)],
        table.gm: ["/", at(table), at(table, "review/"), at(table, "award/"), *revisions],
    }
    for user, paths in ({table.gm: [at(table), revisions[2]], None: ["/"]} if dark else pages).items():
        page = open_page(user, phone=True, dark=dark)
        for path in paths:
            assert page.goto(path).status == 200
            assert_accessible(page)


@pytest.mark.long
def test_the_empty_pages_are_accessible(open_page, assert_accessible, table):
    page = open_page(table.gm, phone=True)
    for path in ("/", at(table), at(table, "review/"), at(table, "award/")):
        page.goto(path)
        expect(page.locator(".empty")).to_be_visible()
        assert_accessible(page)


@pytest.mark.parametrize("js", [True, False])
@pytest.mark.long
def test_a_gm_clears_the_queue_and_awards_everyone(open_page, table, js):
    veteran, joan, ada = table.approved(name="Vera"), table.draft(*JOAN), table.draft(name="Ada")
    table.submit(joan)
    table.submit(ada)
    page = open_page(table.gm, js=js, phone=True)
    page.goto("/")
    page.get_by_role("link", name="Review").click()
    page.get_by_role("link", name="Joan").click()
    page.get_by_role("button", name="Approve").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Ada")
    page.get_by_label("Comment for the player").fill("Spend your points")
    page.get_by_role("button", name="Return with comments").click()
    page.get_by_role("link", name="See the roster").click()
    page.get_by_role("link", name="Award XP").click()
    page.get_by_label("Points each").fill("7")
    page.get_by_role("button", name="Tick all", exact=True).click()
    expect(page.get_by_label("Vera")).to_be_checked()
    page.get_by_label("Note").press("Enter")
    expect(page.get_by_text("Awarded 7 XP to each of 2 characters.")).to_be_visible()
    assert [fresh(each).summary["left"]["stat"] for each in (veteran, joan)] == [7, 7]
    assert fresh(ada).status == "returned"


def test_the_second_half_of_a_double_click_does_not_approve_the_next_revision(open_page, table):
    revision = table.submit(table.draft())
    page = open_page(table.gm)
    page.goto(revision.get_absolute_url())
    page.get_by_role("button", name="Approve").hover()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    page.get_by_label("Comment for the player").fill("Not yet")
    page.get_by_role("button", name="Return with comments").click()
    expect(page.get_by_text("Nothing to review")).to_be_visible()
    assert fresh(revision.character).status == "returned"


@pytest.mark.long
def test_the_game_is_asked_for_only_when_building_alone(open_page, table):
    page = open_page(table.owner, js=False)
    page.goto("/characters/new/")
    expect(page.get_by_text("Points and limits").first).to_be_hidden()
    page.get_by_label("On my own").check()
    expect(page.get_by_text("Points and limits").first).to_be_visible()
    page.get_by_label("Character name").fill("Ada")
    page.get_by_role("button", name="Start building").click()
    page.wait_for_url("**/build/")
    assert Character.objects.get().campaign.solo
