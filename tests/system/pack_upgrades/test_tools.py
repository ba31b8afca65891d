"""Under whatever rules a campaign holds, a tool works or is absent."""

import json
from pathlib import Path

import pytest
from django.core.management import call_command

from builder.management.commands.demo import PLAYERS
from characters.create import npcs
from characters.demo.example_campaigns import stage
from play import features, tools
from play.demo import season
from play.downtime import action_slots
from play.encounters import turns
from play.encounters.models import Encounter
from play.goods import holdings
from play.live.conditions import condition_of
from play.workshops import appraisals, registry
from rules.engine import load_pack
from rules.engine.character_file.embedded_rules import unpacked
from rules.engine.packs.load import pack_folders
from rules.engine.packs.tool_compatibility import fitted
from tests.characters.roster.pages import at
from tests.characters.rule_changes.changing import change
from tests.play.checkout.desk import played
from tests.rules.builders import pick
from tests.support.factories import UserFactory
from tests.support.table import Table, fresh
from tests.system.pack_upgrades.packs import rename
from tests.system.pack_upgrades.walking import walk

MODULES = ["magic", "high-magic", "alchemy", "magic-items", "weird-science", "supernatural", "sanity", "infection"]
MODULES += ["one-round-combat", "contingency-envelopes"]
WITCH = (pick("str", 2), pick("dex", 2), pick("iq", 2), pick("will", 2), pick("wealth", 1), pick("spare-time", 1))
ENTRIES = ("magic-resistance", "rapid-healing", "blackmail-material", "magical-effect", "enchantment-permanence")
VALUES = ("money-percent", "between-game-actions", "combat-order", "orcs-base")
RENAMED = (*ENTRIES, *VALUES, "die", "infection", "high-magic")


@pytest.fixture
def table(db):
    table = Table.set(modules=MODULES)
    features.set_up(table.campaign, "", ["episodes", "goods", "downtime"], "")
    table.witch = table.approved(*WITCH)
    fight = Encounter.objects.create(campaign=table.campaign, name="Ambush")
    turns.add(fight, table.gm, [table.witch.id], {"wolf": 1})
    turns.start(fight, table.gm, 1)
    played(table.campaign)
    return table


def workshops(character):
    bench = appraisals.bench_of(fresh(character))
    return set(registry.offered(bench.play, bench.rules))


def figures(character):
    character = fresh(character)
    return {
        "tools": tools.tools_for(character),
        "workshops": workshops(character),
        "percent": holdings.percent_of(character),
        "actions": action_slots.count_of(action_slots.figure_of(character)),
        "numbers": condition_of(character).numbers,
        "creatures": len(npcs.templates_for(character.campaign)),
    }


def dead_ends(table):
    home = table.witch.get_absolute_url()
    starts = [at(table, page) for page in ("table/", "season/", "npcs/new/", "print/", "print/cheat-sheet.pdf")]
    faults = walk(table.gm, *starts, f"{home}sheet.pdf?layout=pocket", tools=True)[1]
    faults += walk(table.owner, f"{home}play/", f"{home}roll/", tools=True)[1]
    return [fault for fault in faults if fault != (f"{home}roll/", 404)]  # No link leads to it.


@pytest.mark.parametrize("game", pack_folders())
def test_a_built_in_games_play_files_fit_its_own_rules_and_those_of_each_release(game):
    pack = load_pack(game)
    files = (json.loads(path.read_text()) for path in Path(__file__).parents[2].glob("releases/*/characters/*.json"))
    released = [rules for file in files for rules in unpacked(file.get("record", {}).get("rules", ()))]
    theirs = [rules for rules in released if rules.id == game]
    assert theirs
    for rules in (pack.rules(), pack.rules(pack.modules), *theirs):
        assert fitted(pack, rules).lacks == {}


def test_after_a_renaming_the_tools_go_on_with_the_edition_that_the_rules_came_from(table, releases):
    call_command("follow_packs")
    before = figures(table.witch)
    rename(releases.next_of("rtlb"), *RENAMED)
    call_command("follow_packs")
    assert figures(table.witch) == before
    assert "ritual" in before["workshops"]
    assert before["percent"] > 100
    assert before["actions"] > 6


@pytest.mark.parametrize(
    ("ids", "gone"),
    [
        (("magic-resistance",), {"ritual", "effect"}),
        (("rapid-healing",), {"live", "encounters"}),
        (("combat-order",), {"encounters"}),
        (("infection",), {"live", "encounters"}),
    ],
)
def test_with_no_earlier_edition_a_tool_that_would_misread_the_rules_is_absent(table, releases, ids, gone):
    before = {*tools.tools_for(table.witch), *workshops(table.witch)}
    rename(releases.next_of("rtlb"), *ids)
    assert before - {*tools.tools_for(table.witch), *workshops(table.witch)} == gone


def test_a_reinstalled_game_keeps_the_edition_that_it_replaces(skyfarers):
    (skyfarers.folder / "play").mkdir()
    (skyfarers.folder / "play" / "downtime.yaml").write_text("slots: grit\ncategories: [{name: Work}]")
    skyfarers.install()
    table = Table.set(game="skyfarers")
    kit = table.approved(pick("brawn", 4), pick("wits", 3))
    rename(skyfarers.folder, "grit")
    skyfarers.install()
    assert tools.play_of(table.campaign).downtime.slots == "grit"
    change(table, "keep")
    assert tools.play_of(table.campaign).downtime.slots == "grit2"
    assert action_slots.count_of(action_slots.figure_of(fresh(kit))) == 4 / 2 + 3


@pytest.mark.long
@pytest.mark.parametrize("edition_kept", [True, False])
def test_no_page_fails_before_or_after_the_gm_confirms_a_renaming(table, releases, edition_kept):
    if edition_kept:
        call_command("follow_packs")
    rename(releases.next_of("rtlb"), *RENAMED)
    call_command("follow_packs")
    assert dead_ends(table) == []
    table.campaign.refresh_from_db()
    change(table, "keep")
    assert dead_ends(table) == []


@pytest.mark.long
def test_no_page_fails_where_the_play_files_were_left_behind(releases):
    folder = releases.next_of("rtlb")
    for only in ("*.yaml", "ready-made/*.yaml"):
        rename(folder, *ENTRIES, *VALUES, "die", only=only)
    table = Table.set(modules=MODULES)
    table.witch = table.approved(*WITCH)
    assert dead_ends(table) == []


@pytest.mark.long
@pytest.mark.parametrize("how", ["banned", "hidden"])
def test_no_page_fails_where_house_rules_withhold_what_the_tools_name(table, how):
    named = (*ENTRIES, "alchemy", "mana", "weird-science", "dark-secret", "luck", "enchant-item-spells", "wealth")
    change(table, "keep", {id: {how: True} for id in named})
    assert dead_ends(table) == []


@pytest.mark.long
def test_no_page_fails_when_the_pool_that_pays_for_an_auction_is_renamed(releases):
    gm, players = UserFactory(), {name: UserFactory() for name in PLAYERS}
    campaign = stage(load_pack("glowing-portal"), gm, players)
    season.stock(campaign, gm, list(players.values()))
    table = Table(campaign, gm, None, None, None)
    rename(releases.next_of("glowing-portal"), "advantages", "dampening-factor")
    starts = (at(table, "auctions/"), at(table, "table/"), at(table, "npcs/new/"))
    for confirmed in (False, True):
        if confirmed:
            change(table, "keep")
        opened, faults = walk(gm, *starts, tools=True)
        assert faults == []
        assert any(path.startswith("/auctions/") for path in opened)
