"""Safari 15 cannot run the scripts that queue clicks, and gets plain forms. Chromium stands in for it."""

import re

import pytest
from playwright.sync_api import expect

from play.live.models import Mark
from tests.characters.gear.shopping import on_sheet
from tests.play.checkout.desk import awards, played
from tests.play.planting import switch_on
from tests.support.table import Table, fresh

AS_SAFARI_15 = """
delete SubmitEvent.prototype.submitter;
for (const name of ["showModal", "show", "close", "open"]) delete HTMLDialogElement.prototype[name];
for (const name of ["SubmitEvent", "HTMLDialogElement", "reportError", "structuredClone"]) delete window[name];
for (const name of ["popover", "showPopover", "hidePopover", "togglePopover"]) delete HTMLElement.prototype[name];
for (const name of ["at", "findLast", "toSorted"]) delete Array.prototype[name];
delete AbortSignal.timeout;
delete Object.hasOwn;
delete Document.parseHTMLUnsafe;
delete Element.prototype.checkVisibility;
delete HTMLFormElement.prototype.requestSubmit;
window.FormData = new Proxy(FormData, { construct: (Real, [form]) => new Real(form) });
new MutationObserver(() => document.querySelectorAll("[popover]").forEach((each) => each.removeAttribute("popover")))
  .observe(document, { childList: true, subtree: true });
"""
UNKNOWN_CSS = re.compile(r"(:has|:popover-open|color-mix|dvh|(?<!-)mask)\b")


def without_new_css(route):
    response = route.fetch()
    route.fulfill(response=response, body=UNKNOWN_CSS.sub(r"\1-unknown", response.text()))


@pytest.mark.long
def test_every_form_acts_on_safari_15(open_page):
    table = Table.set()
    switch_on(table.campaign, "episodes")
    tom, joan, questions = table.draft(name="Tom"), table.approved(), []

    def open_as(user):
        page = open_page(user, phone=True)
        page.add_init_script(AS_SAFARI_15)
        page.route(re.compile(r"\.css\b"), without_new_css)
        page.on("dialog", lambda dialog: (questions.append(dialog.message), dialog.accept()))
        return page

    def send(name):
        with page.expect_navigation():
            page.get_by_role("button", name=name).first.tap()
        expect(page.get_by_text("No connection")).to_be_hidden()

    page = open_as(table.owner)
    page.goto(f"/characters/{tom.id}/build/?step=concept")
    page.get_by_label("Who is your character?").fill("an army medic")
    send("Suggest")
    send("Take Medic")
    expect(page.get_by_role("button", name="Start over")).to_be_visible()
    page.get_by_role("link", name="Next").tap()
    send("Raise STR")
    page.goto(f"/characters/{tom.id}/build/gear/")
    page.get_by_role("searchbox").fill("crowbar")
    with page.expect_navigation():
        page.locator("#gear-found [id$=crowbar-more]").tap()
    page.get_by_role("link", name="Next").tap()
    page.get_by_label("Background").fill("Born in Riga")
    send("Next")
    tom = fresh(tom)
    levels = {pick["trait"]: pick.get("level", 1) for pick in tom.draft["picks"]}
    assert (tom.concept, levels["str"], "first-aid" in levels) == ("an army medic", 3, True)
    assert (on_sheet(tom)[1], [each.text for each in tom.answered]) == ({"Crowbar": 1}, ["Born in Riga"])

    page.goto(joan.get_absolute_url())
    page.locator("a.term:visible").first.tap()
    expect(page.locator("#term-card")).not_to_contain_text("Looking it up")
    page.keyboard.press("Escape")
    page.locator("[data-row=surgery] .can-roll").tap()
    page.get_by_role("button", name=re.compile("^Roll ")).tap()
    expect(page.locator(".roller-outcome")).to_be_visible()
    page.goto(f"/characters/{joan.id}/live/")
    send("Yellow +1")
    assert Mark.objects.count() == 1

    page = open_as(table.gm)
    page.goto(f"/campaigns/{table.campaign.id}/encounters/")
    page.get_by_label("Name").fill("Ambush")
    send("Choose who fights")
    page.get_by_role("button", name="Tick all players").tap()
    send("Add to the fight")
    send("Begin")
    expect(page.locator("[aria-current=step]")).to_contain_text("Joan")

    page.goto(f"/episodes/{played(table.campaign).id}/checkout/")
    page.get_by_role("group", name="Joan").get_by_label("Bonus").fill("1")
    send("Confirm check-out")
    assert questions == ["Check out every ticked character? You can correct it afterwards."]
    assert len(awards(joan)) == 1
