"""What is measured. No character is asked for twice, so nothing that is kept for one character is ever read back."""

import random
from collections.abc import Callable, Iterator

from benchmarks.cast import cast, purchases
from benchmarks.measuring import Browser, Request, Target
from characters.sheets import draft_sheet
from characters.views.building.workbench import basis_of

CAST = 200


def click() -> Iterator[Request]:
    """Plus on a random entry, held or new."""
    dice = random.Random(0)
    for number, character in enumerate(cast("click", CAST, approved=False).characters):
        browser, address = Browser(character.owner), f"{character.get_absolute_url()}build/"
        pick = purchases(draft_sheet(character), dice, owned=number % 2 == 0)[0]
        fields = {"do": f"plus:{pick.trait}:{pick.id}", "op": number, "version": character.version}
        yield browser.click(address, {**fields, "basis": basis_of(character)})


def builder() -> Iterator[Request]:
    for character in cast("builder", CAST, approved=False).characters:
        yield Browser(character.owner).get(f"{character.get_absolute_url()}build/")


def sheet() -> Iterator[Request]:
    for character in cast("group", CAST, approved=True).characters:
        yield Browser(character.owner).get(character.get_absolute_url())


def roster() -> Iterator[Request]:
    group = cast("group", CAST, approved=True)
    browser = Browser(group.gm)
    for _ in range(60):
        yield browser.get(group.campaign.get_absolute_url())


def pdf() -> Iterator[Request]:
    for character in cast("group", CAST, approved=True).characters[:60]:
        yield Browser(character.owner).get(f"{character.get_absolute_url()}sheet.pdf")


BENCHMARKS: dict[str, tuple[Target, Callable[[], Iterator[Request]]]] = {
    "click": (Target(10, queries=8, kilobytes=12), click),
    "builder": (Target(25), builder),
    "sheet": (Target(8, queries=6), sheet),
    "roster": (Target(30, queries=8), roster),
    "pdf": (Target(100), pdf),
}
