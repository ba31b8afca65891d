"""Paula, Sam and their GM take the book's Joan from sign-up to a printed sheet, through the pages alone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.building import STATE, build_joan, buy, level, open_more, plant_joan, pool, press, submit
from tests.printing.reading import text
from tests.support.factories import PASSWORD
from tests.support.sizes import in_long_run, long

SECRET = "Contact: Johns Hopkins University"
COMMENT = "Who pays for the lab?"
REASON = "Patched up the team all winter"
NOT_SHARED = re.compile(rf"Hopkins|{re.escape(COMMENT)}|{REASON}|\d+ (pts?|points?|spent|left)\b|SPENT|POINTS")


@pytest.mark.parametrize("js", [True, long(False)], ids=["js", "no-js"])
@pytest.mark.long
def test_joan_is_built_approved_advanced_shared_and_printed(open_page, assert_accessible, js):
    gm, paula, sam, visitor = (open_page(js=js, phone=phone) for phone in (False, True, True, False))
    audit = assert_accessible if js and in_long_run() else lambda page: None

    invitation = start_a_campaign(gm, audit)
    join(paula, "paula", invitation)
    join(sam, "sam", invitation)
    build(paula, audit, js)
    send_back(gm, audit)
    answer_the_comment(paula, audit)
    approve(gm, "STAT 66 66 0", "Ability 70 70 0", "The university does.")
    award(gm, audit)
    advance(paula)
    approve(gm, "XP 7 3", REASON)
    read_the_ledger(paula, audit)

    follow(sam, "Characters", "Joan")
    expect(sam.get_by_role("main")).not_to_contain_text("First Aid")
    link = share(paula, audit)
    sam.reload()
    visitor.goto(link)
    audit(visitor)
    for outsider in (sam, visitor):
        expect(sheet_level(outsider, "First Aid")).to_have_text("4")
        printed = download_pdf(outsider)
        assert "First Aid 4 8 using IQ" in printed
        assert NOT_SHARED.findall(outsider.content() + printed) == []
    gm.get_by_role("navigation", name="Campaign").get_by_role("link", name="Characters").click()
    follow(gm, "Joan")
    follow(paula, "Sheet")
    audit(paula)
    for insider in (paula, gm):
        insider.get_by_role("switch", name="Prices").check()
        shows(insider, SECRET, "70 of 70 spent")
        printed = download_pdf(insider)
        assert SECRET in printed
        assert "Ability 70 70 0" in printed

    open_more(paula, "Share")
    paula.on("dialog", lambda dialog: dialog.accept())
    press(paula, "Revoke link")
    shows(paula, "Make a link")
    assert [visitor.goto(address).status for address in (link, f"{link}sheet.pdf")] == [404, 404]
    assert sam.reload().status == 200


def start_a_campaign(gm, audit):
    gm.goto("/")
    audit(gm)
    follow(gm, "Create an account")
    sign_up(gm, "gm")
    follow(gm, "Start a campaign")
    gm.get_by_label("Campaign name").fill("The Y Team")
    gm.get_by_role("radio", name="Rules To Live By").check()
    press(gm, "Create campaign")
    audit(gm)
    return gm.get_by_label("Invitation link").input_value()


def join(player, username, invitation):
    player.goto(invitation)
    follow(player, "Sign up to join")
    sign_up(player, username)
    press(player, "Join campaign")
    shows(player, "The Y Team", "You have no character yet")


def build(paula, audit, js):
    follow(paula, "New character")
    paula.get_by_label("Character name").fill("Joan")
    press(paula, "Start building")
    follow(paula, "All entries")
    (build_joan if js else plant_joan)(paula)
    patched = paula.evaluate(STATE)
    paula.reload()
    assert paula.evaluate(STATE) == patched
    press(paula, "Contact")
    press(paula, f"Keep {SECRET} secret")
    expect(paula.locator("#e-contact .badge.secret")).to_be_visible()
    paula.evaluate("scrollTo(0, 0)")
    audit(paula)
    follow(paula, "Submit…")
    shows(paula, "66 spent, 0 left", "70 spent, 0 left")
    press(paula, "Submit to the GM")


def send_back(gm, audit):
    open_the_submission(gm)
    shows(gm, SECRET, "Item Source: Y Team lab")
    audit(gm)
    gm.get_by_label("Comment for the player").fill(COMMENT)
    press(gm, re.compile("^Return with comments"))
    shows(gm, "Nothing to review")


def answer_the_comment(paula, audit):
    follow(paula, "Home")
    audit(paula)
    follow(paula, "Read and revise")
    shows(paula, COMMENT)
    submit(paula, "The university does.")


def approve(gm, *seen):
    open_the_submission(gm)
    shows(gm, *seen)
    press(gm, "Approve")
    shows(gm, "Nothing to review")


def award(gm, audit):
    follow(gm, "See the roster", "Award XP")
    gm.get_by_label("Points each").fill("7")
    gm.get_by_label("Note").fill("The lighthouse affair")
    gm.get_by_label("Joan").check()
    press(gm, "Award")
    shows(gm, "Joan paula Approved 7 0")
    audit(gm)


def advance(paula):
    """The fourth level of an Easy skill costs 4."""
    follow(paula, "Home", "Spend")
    buy(paula, "First Aid", 4)
    expect(level(paula, "First Aid")).to_have_text("4")
    expect(pool(paula, "XP")).to_have_text("3")
    submit(paula, REASON)
    follow(paula, "Sheet")
    paula.get_by_role("switch", name="Prices").check()
    shows(paula, "waiting for a GM", "0 of 7 spent")
    expect(sheet_level(paula, "First Aid")).to_have_text("3")


def read_the_ledger(paula, audit):
    open_more(paula, "Ledger")
    steps = paula.locator(".ledger-steps summary")
    expect(steps).to_have_text(
        [
            re.compile(r"Advance: First Aid 3\s→\s4\s+XP left 3 \(−4\)\s*Ability left 0"),
            re.compile(r"Award of 7.*\s+XP left 7 \(\+7\)\s*Ability left 0"),
            re.compile(r"Character created\s+STAT left 0\s*Ability left 0"),
        ]
    )
    shows(paula, REASON, "The lighthouse affair")
    audit(paula)
    paula.get_by_role("link", name="Messages").first.click()
    shows(paula, COMMENT)


def share(paula, audit):
    open_more(paula, "Share")
    paula.locator("[name=sharing][value=sheet]").check()
    press(paula, "Save sharing")
    press(paula, "Make a link")
    audit(paula)
    return paula.get_by_label("Link to the sheet").input_value()


def sign_up(page, username):
    page.get_by_label("Username").fill(username)
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Sign up")


def open_the_submission(gm):
    follow(gm, "Home", "Review", "Joan")


def download_pdf(page):
    """A click would open the browser's own viewer, which cannot be read, so this fetches the link with its cookies."""
    page.get_by_text("Export", exact=True).click()
    response = page.request.get(page.get_by_role("link", name="PDF, A4").get_attribute("href"))
    assert response.headers["content-type"] == "application/pdf"
    return text(response.body())


def sheet_level(page, name):
    return page.locator(".sheet-name").filter(has=page.get_by_text(name, exact=True)).locator(".sheet-level")


def follow(page, *links):
    for name in links:
        page.get_by_role("link", name=re.compile(f"^{name}( ?:|$)")).click()
        page.wait_for_load_state()


def shows(page, *phrases):
    for phrase in phrases:
        expect(page.get_by_role("main")).to_contain_text(phrase, use_inner_text=True)
