from playwright.sync_api import expect

from tests.support.table import Table, fresh

MEDIC = "a disgraced army medic who drinks"


def test_a_concept_leads_to_kits_and_nothing_typed_is_lost(open_page, assert_accessible):
    table = Table.set()
    character, page = table.draft(), open_page(table.owner, phone=True)
    page.goto(f"/characters/{character.id}/build/?step=concept")
    field = page.get_by_label("Who is your character?")
    field.fill(MEDIC)
    expect(page.locator("#kit-drinker")).to_be_visible()
    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollHeight / innerHeight") <= 4
    for name in ("Medic", "Soldier", "Drinker"):
        page.get_by_role("button", name=f"Take {name}").click()
    expect(page.locator("#kit-drinker")).to_contain_text("Taken")
    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_role("button", name="Take Drinker")).to_be_visible()

    page.locator("summary", has_text="Trades").click()
    page.get_by_role("button", name="Burglar").click()
    page.get_by_role("button", name="Take Burglar").click()
    expect(page.locator("#any-kit-burglar")).to_contain_text("Taken")
    expect(field).to_have_value(MEDIC)

    field.fill("a medic who steals")
    page.get_by_role("link", name="Next").click()
    expect(field).to_be_hidden()
    character = fresh(character)
    assert character.concept == "a medic who steals"
    assert [kit["id"] for kit in character.draft["kits"]] == ["medic", "soldier", "burglar"]
