"""The main story in Firefox and WebKit: from an invitation to a submitted character, at a phone's width."""

import pytest

from campaigns import invitations
from characters import sheets
from characters.models import Character
from tests.browser.conftest import PHONE
from tests.browser.other_browsers import firefox, webkit
from tests.support.factories import PASSWORD
from tests.support.table import Table

CONCEPT, HISTORY = "a disgraced army medic who drinks", "Struck off after a night that he cannot remember."
SAVED = "/html[not(@data-saving)]"


def control(name):
    named = f"starts-with(@aria-label, '{name}') or starts-with(normalize-space(), '{name}')"
    return f"//main//*[self::a or self::button][{named}]"


def field(label):
    return f"//*[@id = //label[starts-with(normalize-space(), '{label}')]/@for]"


@pytest.mark.long
@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium warns of its own code.
@pytest.mark.parametrize("start", [firefox, webkit])
def test_a_newcomer_builds_and_submits_a_medic(start, tmp_path, live_server, transactional_db):
    table = Table.set()
    with start(tmp_path) as phone:

        def arrive(path):
            phone.wait_for(path)
            screen, page = phone.widths()
            assert page <= screen == PHONE["width"], phone.driver.current_url

        def at_step(name):
            arrive(f"//*[contains(@class, 'steps')]//*[@aria-current][normalize-space() = '{name}']")

        phone.driver.get(live_server.url + invitations.invite(table.campaign, table.gm).get_absolute_url())
        phone.tap(control("Sign up to join"))
        phone.type(field("Username"), "newcomer")
        phone.type(field("Password"), PASSWORD)
        phone.tap("//main//button[normalize-space() = 'Sign up']")
        phone.tap(control("Join campaign"))
        phone.tap(control("New character"))
        phone.type(field("Character name"), "Tom Reyes")
        phone.tap(control("Start building"))

        at_step("Concept")
        phone.type(field("Who is your character?"), CONCEPT)
        arrive("//*[@id = 'kits'][not(contains(., 'Kits to start from'))]//*[@id = 'kit-drinker']")
        for kit in ("Medic", "Soldier", "Drinker"):
            phone.tap(control(f"Take {kit}"))
            phone.wait_for(control(f"Remove this kit: {kit}"))
        phone.tap(control("Next: STATs"))
        at_step("STATs")
        phone.tap(control("Next: Abilities"))
        at_step("Abilities")
        phone.tap("//a[@data-shelf][starts-with(normalize-space(), 'Information')]")
        phone.tap(control("Add Botany"))
        phone.tap_fast(control("Raise Botany"), 3)
        arrive(f"{SAVED}//*[@id = 'e-botany']//*[@class = 'level'][. = '4']")
        phone.type("//input[@type = 'search']", "docter")
        arrive("//*[@id = 'shelves'][.//a[@data-clear]]//*[@id = 'e-physician']")
        phone.tap(control("Fill in the rest"))
        arrive(control("Add all"))
        phone.tap(control("Add all"))

        at_step("Gear")
        phone.tap(control("Take the"))
        arrive(f"{SAVED}//*[@id = 'gear-carried']//li")
        phone.tap(control("Next: Story"))
        at_step("Story")
        phone.type(field("Background"), HISTORY)
        phone.tap(control("Next: Check"))
        at_step("Check")
        phone.tap(control("Submit to the GM"))
        arrive("//*[contains(text(), 'Waiting for a GM')]")
        medic = Character.objects.get(name="Tom Reyes")
        phone.driver.get(live_server.url + medic.get_absolute_url())
        arrive("//*[@data-row = 'first-aid']")

    sheet = sheets.draft_sheet(medic)
    assert (medic.owner.username, medic.status, sheet.legal) == ("newcomer", "waiting", True)
    assert (medic.concept, [each.text for each in medic.answered]) == (CONCEPT, [HISTORY])
    assert [kit["id"] for kit in medic.draft["kits"]] == ["medic", "soldier", "drinker"]
    assert [pick.level for pick in sheet.draft.picks if pick.trait == "botany"] == [4]
    assert sheet.draft.gear
    assert sum(sheet.left.values()) <= 3
