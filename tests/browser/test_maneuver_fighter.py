import pytest
from playwright.sync_api import expect

from tests.browser.building import buy, level, pool, press, row, submit
from tests.characters.builder.clicking import address, left
from tests.support.table import Table, fresh

pytestmark = pytest.mark.long


@pytest.fixture
def builder_with(open_page):
    def make(*modules, **options):
        character = Table.set(modules=["combat-maneuvers", *modules]).draft()
        page = open_page(character.owner, **options)
        page.goto(address(character, "?step=all"))
        return character, page

    return make


def choose_base(page, maneuver, base):
    form = row(page, maneuver).locator("form")
    form.get_by_label("Base Skill").select_option(label=base)
    press(page, "Add", form)


@pytest.mark.parametrize("js", [True, False])
def test_a_maneuver_fighter_is_built_by_clicks_and_submitted(builder_with, js):
    character, page = builder_with(js=js, phone=True)
    expect(row(page, "Martial Arts Attack")).to_have_count(0)
    buy(page, "STR", 3)
    buy(page, "Close Weapons")
    press(page, "Add Berserk")
    choose_base(page, "Berserk", "Close Weapons")

    press(page, "Raise Berserk (Close Weapons)")
    expect(row(page, "Berserk").locator(".refusal")).to_contain_text("Berserk (Close Weapons) 2 needs Close Weapons 2.")
    expect(level(page, "Berserk (Close Weapons)")).to_have_text("1")
    press(page, "Raise Close Weapons to 2 for 2 points")
    expect(level(page, "Berserk (Close Weapons)")).to_have_text("2")

    press(page, "Add Berserk")
    choose_base(page, "Berserk", "Unarmed Combat")
    press(page, "Add Unarmed Combat 1 for 1 point")
    expect(row(page, "Berserk").locator("h4")).to_have_text(["Close Weapons", "Unarmed Combat"])

    press(page, "Add Pressure Points")
    expect(row(page, "Pressure Points").locator(".refusal")).to_contain_text("Too many maneuvers on Unarmed Combat")
    press(page, "Raise Unarmed Combat to 2 for 2 points")

    # Two Skills and one Berserk at level 2, and the other Berserk and Pressure Points at level 1, all Easy.
    assert left(character) == {"stat": 60 - 18 - 3 * 9, "ability": 70 - 3 * 3 - 2}
    submit(page)
    assert fresh(character).status == "waiting"


def test_a_rookie_chooses_a_base_to_improve_on_a_free_power_hitter(builder_with, assert_accessible):
    _, page = builder_with("experienced-characters", "default-power-hitter")
    buy(page, "Experience", choices=["Rookie"])
    expect(pool(page, "Ability")).to_have_text("55")
    buy(page, "STR", 5)
    buy(page, "Close Weapons")
    expect(row(page, "Power Hitter").locator("h4")).to_have_text("Free levels")
    press(page, "Raise Power Hitter")
    assert_accessible(page)
    choose_base(page, "Power Hitter", "Close Weapons")
    expect(row(page, "Power Hitter").locator("h4")).to_have_text("Close Weapons")
    expect(level(page, "Power Hitter (Close Weapons)")).to_have_text("2")
    # Close Weapons 1 costs 1. The level above the free one is the second of an Easy entry, and costs 2.
    expect(pool(page, "Ability")).to_have_text("52")
