"""Drives the builder as a player does, with JavaScript on or off. Each function returns once its click is saved."""

import re

from playwright.sync_api import expect

from characters.builder import drafts
from characters.models import Character
from characters.sheets import draft_sheet
from rules.engine import Pick
from tests.rules.builders import JOAN
from tests.support.table import fresh, ticket

STATE = """[...document.querySelectorAll('.lines, #pools, #problems, .figures, #undo, [id^=small-]')]
    .map(part => part.textContent.trim())"""


def settled(page):
    page.wait_for_load_state()
    expect(page.locator("html[data-saving]")).to_have_count(0)


def press(page, name, within=None):
    (within or page).get_by_role("button", name=name, exact=isinstance(name, str)).click()
    settled(page)


def open_more(page, name):
    """A page under a character's More tab."""
    tabs = page.get_by_role("navigation", name="Character", exact=True)
    tabs.get_by_text("More", exact=True).click()
    tabs.get_by_role("link", name=name, exact=True).click()
    page.wait_for_load_state()


def row(page, name):
    return page.locator(".kind > ul > li").filter(has=page.locator("h3").get_by_text(name, exact=True))


def level(page, label):
    """The level of a held line, by its label: "Biology" or "Ancient Language: Latin"."""
    return page.locator(".stepper").filter(has=page.get_by_label(f"Raise {label}", exact=True)).locator(".level")


def pool(page, name):
    """The points that a pool has left, or is over by."""
    return page.locator(".pool > summary").filter(has=page.get_by_text(name, exact=True)).locator("b")


def buy(page, name, to=1, *, subject="", cost="", base="", choices=()):
    """Brings a line to a level, adding it if need be. `cost`, `base` and `choices` are as the form words them."""
    label = f"{name}: {subject}" if subject else name
    if not level(page, label).count():
        press(page, f"Add {name}")
        if subject or cost or base or choices:
            form = row(page, name).locator("form")
            if subject:
                form.locator("[name=subject]").fill(subject)
            if base:
                form.locator("[name=based_on]").select_option(label=base)
            for choice in filter(None, (cost, *choices)):
                form.get_by_role("radio", name=re.compile(f"^ *{re.escape(choice)}")).check()
            press(page, "Add", form)
    held = level(page, label).inner_text()
    start = int(held) if held.isdigit() else 1
    for _ in range(abs(to - start)):
        press(page, f"{'Raise' if to > start else 'Lower'} {label}")


def build_joan(page):
    """The sample character of Rules To Live By, from a new draft."""
    buy(page, "IQ", 4)
    buy(page, "WILL", 3)
    buy(page, "Compulsion Toward", 2, subject="Learning new things")
    buy(page, "Lightweight", 2)
    buy(page, "Contact", 2, subject="Johns Hopkins University")
    buy(page, "Item Source", 3, subject="Y Team lab", cost="Easy")
    buy(page, "Ancient Language", 2, subject="Latin")
    buy(page, "Area of Knowledge", 5, subject="Microbiology", cost="Easy")
    skills = {"Biology": 4, "Chemistry": 3, "Library Use": 3, "Parabiology": 1, "Zoology": 2, "First Aid": 3}
    skills |= {"Physician": 1, "Surgery": 1, "Autopsy": 2, "Cryptography": 1, "Logic/Deduction": 1}
    for name, to in skills.items():
        buy(page, name, to)


def plant_joan(page):
    """Gives the only draft what `build_joan` would, each of whose clicks loads a long page if JavaScript is off."""
    joan = Character.objects.get()
    for pick in map(Pick.model_validate, JOAN):
        held = draft_sheet(joan := fresh(joan)).build.best(pick.trait)
        drafts.put(joan, ticket(joan), held.but(level=pick.level) if held else pick, False)
    page.reload()


def submit(page, reason=""):
    page.get_by_role("link", name=re.compile("^(Submit|Finish)…")).click()
    if reason:
        page.locator("[name=reason]").fill(reason)
    press(page, re.compile("^(Submit to the GM|Finish)$"))
