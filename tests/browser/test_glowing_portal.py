import pytest
from playwright.sync_api import expect

from tests.browser.building import buy, pool, press, row, submit
from tests.support.table import Table


def move(page, points, source, target):
    panel = page.locator("#transfers")
    panel.locator("summary").click()
    panel.locator("[name=from]").select_option(label=source)
    panel.locator("[name=to]").select_option(label=target)
    panel.get_by_label("Points").fill(str(points))
    press(page, "Move", panel)


@pytest.mark.parametrize("js", [True, False])
@pytest.mark.long
def test_dr_shmoo_is_built_on_a_phone(open_page, assert_accessible, js):
    settings = {"power-points": 30, "disadvantage-points": 40}
    table = Table.set(game="glowing-portal", modules=["transfers"], settings=settings)
    character = table.draft(name="Dr Shmoo")
    page = open_page(table.owner, js=js, phone=True)
    page.goto(f"{character.get_absolute_url()}build/?step=all")
    expect(pool(page, "Attributes")).to_have_text("120")
    expect(page.locator(".quota")).to_contain_text("Advantages pays 40")

    move(page, 12, "Powers", "Skills")
    expect(page.locator("#transfers")).to_contain_text("12 from Powers to Skills, which become 8")
    buy(page, "Precision", 4)
    buy(page, "Melee", 2, subject="Shields")
    buy(page, "Melee", 3, subject="Swords")
    buy(page, "Science", 2, subject="Mathematics", choices=["Yes"])
    buy(page, "Wealth", choices=["Comfortable"])
    buy(page, "Phobia", subject="Spiders", choices=["Common", "Strong"])
    expect(row(page, "Phobia")).to_contain_text("worth 55 points")
    expect(page.locator(".quota")).to_contain_text("55 of 40")
    left = {"Attributes": 105, "Skills": 158 - 18 - 8 - 8, "Advantages": 15, "Powers": 18}
    for name, points in left.items():
        expect(pool(page, name)).to_have_text(str(points))
    if js:
        press(page, "Add Addiction")
        expect(page.locator(".asking")).to_be_visible()
        page.evaluate("scrollTo(0, 0)")
        assert_accessible(page)

    submit(page)
    page.goto(character.get_absolute_url())
    attacks = page.locator(".sheet-section").filter(has=page.get_by_role("heading", name="Offensive Values"))
    expect(attacks.locator("summary")).to_have_text(["Brawl 7", "Melee: Shields 9", "Melee: Swords 10"])
    for scheme in ("light", "dark") if js else ():
        page.emulate_media(color_scheme=scheme)
        assert_accessible(page)


@pytest.mark.long
def test_the_gm_changes_an_assumed_cost_class(open_page, assert_accessible):
    table = Table.set(game="glowing-portal")
    page = open_page(table.gm, phone=True)
    page.goto(f"/campaigns/{table.campaign.id}/settings/")
    page.get_by_text("What each attribute costs").click()
    expect(page.locator(".setting").filter(has_text="Will cost")).to_contain_text("Assumed")
    assert_accessible(page)
    page.get_by_label("Will cost").select_option(label="Cheap")
    page.get_by_label("Note for the players").press("Enter")
    page.get_by_role("button", name="Confirm the new rules").click()
    page.wait_for_url(lambda url: "preview" not in url)
    table.campaign.refresh_from_db()
    page.goto(f"{table.draft(owner=table.gm).get_absolute_url()}build/?step=all")
    expect(row(page, "Will")).to_contain_text("15 points spent")
