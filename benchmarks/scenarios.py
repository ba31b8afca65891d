"""What is measured. The first half of each benchmark's requests only warms it up."""

import random
from collections.abc import Callable, Iterator

from benchmarks.cast import cast, purchases, veterans
from benchmarks.long_running import REPRICED, long_running
from benchmarks.measuring import Browser, Request, Target
from campaigns import proposals
from characters.models import Character
from characters.sheets import draft_sheet
from characters.views.building.workbench import basis_of

CAST = 200
VETERANS, ADVANCES = 60, 200


def click() -> Iterator[Request]:
    return _clicks(cast("click", CAST, approved=False, modules=False).characters)


def click_modules() -> Iterator[Request]:
    return _clicks(cast("click-modules", CAST, approved=False).characters)


def click_veteran() -> Iterator[Request]:
    return _clicks(veterans(VETERANS, ADVANCES))


def _clicks(characters: list[Character]) -> Iterator[Request]:
    """Plus on a random entry, held or new."""
    dice = random.Random(0)
    for number, character in enumerate(characters):
        browser, address = Browser(character.owner), f"{character.get_absolute_url()}build/"
        pick = purchases(draft_sheet(character), dice, owned=number % 2 == 0)[0]
        fields = {"do": f"plus:{pick.trait}:{pick.id}", "op": number, "version": character.version}
        yield browser.click(address, {**fields, "basis": basis_of(character)})


def builder() -> Iterator[Request]:
    for character in cast("builder", CAST, approved=False).characters:
        yield Browser(character.owner).get(f"{character.get_absolute_url()}build/")


def sheet() -> Iterator[Request]:
    """Each of the cast has been looked at once, and has not changed since."""
    return _sheets(2 * cast("sheet", CAST, approved=True, modules=False).characters)


def sheet_first() -> Iterator[Request]:
    return _sheets(cast("group", CAST, approved=True).characters)


def _sheets(characters: list[Character]) -> Iterator[Request]:
    for character in characters:
        yield Browser(character.owner).get(character.get_absolute_url())


def roster() -> Iterator[Request]:
    group = cast("group", CAST, approved=True)
    browser = Browser(group.gm)
    for _ in range(60):
        yield browser.get(group.campaign.get_absolute_url())


def pdf() -> Iterator[Request]:
    for character in cast("group", CAST, approved=True).characters[:60]:
        yield Browser(character.owner).get(f"{character.get_absolute_url()}sheet.pdf")


def impact() -> Iterator[Request]:
    group = long_running()
    house_rules = {"traits": {REPRICED: {"cost": "very-hard"}}}
    proposals.save(group.campaign, group.gm, proposals.current(group.campaign).version, house_rules=house_rules)
    browser = Browser(group.gm)
    for _ in range(24):
        yield browser.get(f"{group.campaign.get_absolute_url()}settings/preview/")


BENCHMARKS: dict[str, tuple[Target | None, Callable[[], Iterator[Request]]]] = {
    "click": (Target(10, queries=8, kilobytes=12), click),
    "click-modules": (None, click_modules),
    "click-veteran": (Target(15, queries=8), click_veteran),
    "builder": (Target(25), builder),
    "sheet": (Target(8, queries=6), sheet),
    "sheet-first": (None, sheet_first),
    "roster": (Target(30, queries=8), roster),
    "impact": (Target(250), impact),
    "pdf": (Target(100), pdf),
}
