"""A further game, installed and then played, and house rules."""

import json
import shutil

import pytest
from django.conf import settings

from campaigns.house_rules import proposals
from rules import install as rule_install
from rules.engine import Unreadable, load_rules
from rules.engine.packs.check import further_pack, pack_files
from tests.characters.builder.clicking import address, fields
from tests.rules.builders import file
from tests.rules.games import SHELF, SKYFARERS
from tests.support.factories import UserFactory
from tests.support.table import Table
from tests.system.limits.caps import MB, capped, in_a_child, quickly
from tests.system.limits.doors import Browser, Said, bring, check
from web.refusals import Refused


def install(core):
    folder = shutil.copytree(SHELF / "skyfarers", settings.DATA_DIR / "skyfarers", dirs_exist_ok=True)
    (folder / "core.yaml").write_text(f"name: Core\n{core}")
    try:
        rule_install.install(further_pack(folder))
    except Unreadable as error:
        return Said(2, str(error))
    return Said(0, "")


def a_formula(length):
    return f"values: [{{name: Haze, formula: '1 +{' ' * (length - 4)}1'}}]"


def nested(depth):
    """The file, its entries and the entry are three levels; each `all` adds two."""
    needs = "{all: [" * ((depth - 3) // 2) + ("{trait: wits}" if depth % 2 == 0 else "wits") + "]}" * ((depth - 3) // 2)
    return f"entries: [{{name: X, kind: trade, cost: 1, needs: {needs}}}]"


def padding(total):
    return "#" * (total - len("name: Core\n") - sum(map(len, pack_files(SKYFARERS.folder).values())))


def trades(count, kind, cost):
    """In chains of ten, each needing the one before, with enough words that 5,000 nearly fill 2 MB."""
    told = {"kind": kind, "cost": cost, "summary": "Knots and splices. " * 14}
    return [{"name": f"Trade {n}", **told, **({"needs": f"trade-{n - 1}"} if n % 10 else {})} for n in range(count)]


@in_a_child
def test_a_packs_size_depth_formulas_text_and_numbers():
    for write, limit, named in [
        (padding, 2 * MB, "2 MB"),
        (nested, 20, "20 levels"),
        (a_formula, 500, "500"),
        (lambda length: f"entries: [{{id: x, name: {'x' * length}, kind: trade, cost: 1}}]", 200, "200"),
        (lambda length: f"summary: {'x' * length}", 50_000, "50000"),
        (lambda price: f"entries: [{{name: X, kind: trade, cost: {price}}}]", 1_000_000, "1000000"),
    ]:
        with capped(200, 30):
            install(write(limit)).expect(0)
        with quickly():
            install(write(limit + 1)).expect(2, named, ".yaml")
    billion = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 10}]\n" for n in range(9))
    with quickly():
        install(billion).expect(2, "aliases are not allowed")


@in_a_child
def test_a_pack_of_5000_entries_is_installed_and_played():
    room = 5_000 - len(SKYFARERS.rules(SKYFARERS.modules).entries)
    with capped(500, 60):
        install(f"entries: {json.dumps(trades(room + 1, 'trade', 1))}").expect(2, "5,000 entries")
    with capped(500, 60):
        install(f"entries: {json.dumps(trades(room, 'trade', 1))}").expect(0)
    with capped(500, 60):
        table = Table.set(game="skyfarers")
        kit, owner = table.draft(), Browser(table.owner)
    for page in (address(kit), "/catalogue/skyfarers/", "/catalogue/skyfarers/entries/trade-19/"):
        with capped(500, 60):
            owner.get(page).expect(200)
    with capped(500, 60):
        owner.post(address(kit), **fields(kit, "plus:trade-0")).expect(302)


@in_a_child
def test_house_rules():
    browser, room = Browser(UserFactory()), 5_000 - len(load_rules("rtlb").entries)
    for make, limit, named in [
        (lambda count: {"entries": trades(count, "skill", "easy")}, room, "5,000 entries"),
        (lambda length: {"values": [{"name": "Haze", "formula": f"1 +{' ' * (length - 4)}1"}]}, 500, "500"),
    ]:
        with capped(500, 60):
            check(file(house_rules=make(limit))).expect(0)
        with capped(500, 60):
            browser.get(bring(browser, file(house_rules=make(limit))).expect(302).location).expect(200)
        with quickly():
            check(file(house_rules=make(limit + 1))).expect(2, named)
            bring(browser, file(house_rules=make(limit + 1))).expect(422, named)

    def save(size):
        """A campaign's grow an entry at a time, with no file to hold them to its size."""
        entries = [{"name": f"Lore {n}", "kind": "skill", "cost": "easy", "summary": "x" * 49_000} for n in range(43)]
        entries[-1]["summary"] = "x" * (49_000 + size - len(json.dumps({"entries": entries})))
        proposals.save(
            table.campaign, table.gm, proposals.current(table.campaign).version, house_rules={"entries": entries}
        )

    table = Table.set()
    with capped(200, 20):
        save(2 * MB)
    with quickly(), pytest.raises((Unreadable, Refused), match="2 MB"):
        save(2 * MB + 1)
