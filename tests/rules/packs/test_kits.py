"""The kits that come with the built-in games."""

from collections import Counter
from itertools import combinations

import pytest

from characters.kits.selection import fitting, game_kits
from rules.engine import load_pack, propose
from rules.engine.advice.weapons import mismatched
from rules.engine.character.picks import StartingItem
from tests.support.kits import kits_of, with_kits

GAMES = ["rtlb", "glowing-portal"]
SETTINGS = {"rtlb": {}, "glowing-portal": {"power-points": 40}}


@pytest.mark.parametrize(("game", "more"), [("rtlb", []), ("rtlb", ["prerequisites"]), ("glowing-portal", [])])
def test_every_kit_is_whole_legal_and_usable_on_a_new_character(game, more):
    pack = load_pack(game)
    for kit in kits_of(game).values():
        rules = pack.rules([*kit.modules, *more], SETTINGS[game] if kit.group == "Powers" else {})
        sheet = with_kits(rules, kit)
        assert {pick.trait for pick in kit.picks} <= {entry.id for entry in rules.on_offer}, kit.name
        assert not [p.message for p in sheet.problems if p.is_error or p.code == "unusable"], kit.name


@pytest.mark.parametrize("game", GAMES)
def test_every_kit_can_be_found_and_leads_on(game):
    for kit in kits_of(game).values():
        assert 12 <= len(set(kit.keywords)) == len(kit.keywords) <= 30, kit.name
        assert kit.summary.endswith(".") and kit.suggests, kit.name


@pytest.mark.parametrize("game", GAMES)
def test_a_game_with_no_module_has_backgrounds_trades_and_flaws(game):
    groups = Counter(kit.group for kit in kits_of(game).values() if not kit.modules)
    assert min(groups[group] for group in ("Backgrounds", "Trades", "Flaws")) >= 8
    assert groups["Backgrounds"] + groups["Trades"] + groups["Flaws"] >= 30


@pytest.mark.parametrize("module", ["magic", "psionics", "supernatural"])
def test_a_module_of_powers_has_kits_of_its_own(module):
    assert sum(kit.modules == (module,) for kit in kits_of("rtlb").values()) >= 4


@pytest.mark.parametrize(("game", "pool", "share"), [("rtlb", "ability", 24), ("glowing-portal", "skills", 50)])
def test_a_kit_takes_a_third_of_the_points_at_most(game, pool, share):
    rules = load_pack(game).rules([], SETTINGS[game])
    plain = [kit for kit in kits_of(game).values() if not kit.modules]
    assert [kit.name for kit in plain if with_kits(rules, kit).state.purse(pool).spent > share] == []


@pytest.mark.parametrize("game", GAMES)
def test_the_disgraced_army_medic_who_drinks_fits_with_points_to_spare(game):
    kits = kits_of(game)
    sheet = with_kits(load_pack(game).rules(), *(kits[id] for id in ("disgraced", "soldier", "medic", "drinker")))
    assert sheet.legal
    assert sum(sheet.left.values()) >= sum(pool.received for pool in sheet.pools) / 4


def test_the_three_dearest_flaws_stay_within_the_limits_on_handicaps():
    rules = load_pack("rtlb").rules()
    flaws = [kit for kit in kits_of("rtlb").values() if kit.group == "Flaws"]
    dearest = sorted(flaws, key=lambda kit: with_kits(rules, kit).left["stat"])[-4:]
    assert all(with_kits(rules, *three).legal for three in combinations(dearest, 3))


@pytest.mark.parametrize("game", GAMES)
def test_kits_name_only_gear_that_a_new_character_can_buy(game):
    pack = load_pack(game)
    items = {item.id for group in pack.gear.groups for item in group.items} - set(pack.play.money.starting.withheld)
    assert {id for kit in kits_of(game).values() for id in kit.gear} <= items


def weapon_advice(game, sheet, ids):
    pack = load_pack(game)
    gear = tuple(StartingItem(id=id, name=pack.gear.items[id].name) for id in ids)
    return [each.text for each in mismatched(propose(sheet.rules, None, sheet.draft.but(gear=gear)), pack.play.advice)]


@pytest.mark.parametrize("game", GAMES)
def test_a_kit_has_the_skill_for_each_of_its_weapons_and_a_weapon_for_each_skill(game):
    pack = load_pack(game)
    for kit in kits_of(game).values():
        sheet = with_kits(pack.rules(kit.modules, SETTINGS[game]), kit)
        assert weapon_advice(game, sheet, kit.gear or pack.play.money.starting.suggests) == [], kit.name


@pytest.mark.parametrize("game", GAMES)
def test_the_gear_suggested_to_everyone_needs_no_skill(game):
    pack = load_pack(game)
    assert weapon_advice(game, with_kits(pack.rules()), pack.play.money.starting.suggests) == []


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("concept", "wanted"),
    [
        ("a shy librarian who sees ghosts", {"shy", "scholar", "occultist"}),
        ("a thief with a heart of gold", {"burglar", "honourable"}),
        ("a greedy former spy", {"greedy", "spy"}),
    ],
)
def test_a_concept_gets_one_kit_for_each_of_its_ideas(game, concept, wanted):
    first, _ = fitting(game_kits(load_pack(game).rules()), concept)
    assert {kit.id for kit in first} == wanted
