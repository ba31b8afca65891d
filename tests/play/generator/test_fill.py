"""The rest of a draft, in the engine."""

import shutil

import pytest

from rules.engine import Pick, Unreadable, edited, load_pack
from rules.engine.generator.fill import filled
from rules.engine.generator.interests import Leads, leads_from_lines
from rules.engine.packs.check import further_pack
from tests.rules.games import SHELF
from tests.support.kits import kits_of, with_kits

GAMES = ["rtlb", "glowing-portal"]
MEDIC = ("medic", "soldier", "drinker", "disgraced")


def begun(game, *ids, modules=(), settings=None, house=None):
    """A draft of these kits, and what they suggest."""
    kits = [kits_of(game)[id] for id in ids]
    sheet = with_kits(load_pack(game).rules(modules, settings, house), *kits)
    return sheet, Leads(suggested=[id for kit in kits for id in kit.suggests])


def fill(sheet, leads, seed=1, **more):
    return filled(load_pack(sheet.rules.id).play.generator, sheet, seed, leads, **more).sheet


def opened(before, after):
    return {pick.trait for pick in after.state.picks} - {pick.trait for pick in before.state.picks}


@pytest.mark.parametrize(("game", "stat"), [("rtlb", "iq"), ("glowing-portal", "intelligence")])
def test_the_drunk_medic_gets_only_what_the_kits_lead_to(game, stat):
    before, leads = begun(game, "medic", "drinker")
    for seed in range(10):
        after = fill(before, leads, seed)
        assert after.legal
        assert sum(after.left.values()) <= 3
        assert opened(before, after) <= {*leads.suggested, "athletics"}
        assert after.build.bought(stat) > before.build.bought(stat)
        assert all(after.bought(pick.id) >= pick.level for pick in before.state.picks)


@pytest.mark.parametrize("game", GAMES)
def test_every_kit_is_filled_in_legally_with_no_new_flaw_and_three_points_left_at_most(game):
    for kit in kits_of(game).values():
        settings = {"power-points": 40} if kit.group == "Powers" else {}
        before, leads = begun(game, kit.id, modules=kit.modules, settings=settings)
        after = fill(before, leads)
        assert after.legal and sum(after.left.values()) <= 3, (kit.name, after.left)
        kinds = {after.rules.entries[id].kind for id in opened(before, after)}
        assert kinds.isdisjoint({"handicap", "disadvantage"}), kit.name
        assert not [problem for problem in after.problems if problem.code == "unusable"], kit.name


def test_modules_bring_no_powers_to_a_character_who_has_none():
    modules = ["magic", "psionics", "supernatural", "prerequisites", "experienced-characters"]
    before, leads = begun("rtlb", *MEDIC, modules=modules)
    after = fill(before, leads)
    assert after.legal
    assert opened(before, after) <= {*leads.suggested, "experience"}
    assert (after.build.bought("mana"), after.build.bought("psi")) == (0, 0)
    assert after.build.best("experience").options == {"tier": "experienced"}


def test_kits_that_fit_the_concept_are_bought_but_for_their_flaws():
    blank, _ = begun("rtlb", modules=["prerequisites"])
    after = fill(blank, Leads([kits_of("rtlb")[id] for id in MEDIC]))
    assert all(after.build.bought(id) >= 2 for id in ("first-aid", "physician", "ranged-weapons"))
    assert not [line for line in after.lines if line.entry.kind == "handicap"]


def test_lines_chosen_one_by_one_lead_to_the_kit_that_they_are_like():
    before = edited(begun("rtlb")[0], [Pick(trait="first-aid", level=3)])
    after = fill(before, leads_from_lines(before, kits_of("rtlb").values()))
    assert "physician" in opened(before, after)
    assert opened(before, after).isdisjoint({"wealth", "fencing", "close-weapons"})


@pytest.mark.parametrize("seed", range(5))
def test_with_no_other_lead_the_lines_choose_a_concept_and_staked_points_are_kept(seed):
    chosen = [Pick(trait="mana", level=2, id="mana"), Pick(trait="scry", level=2), Pick(trait="limp")]
    before = edited(begun("rtlb", modules=["magic"])[0], chosen)
    after = fill(before, Leads(), seed, reserved={"ability": 10})
    assert after.legal
    assert all(after.pick(pick.id).level >= pick.level for pick in before.step.picks)
    assert [line.label for line in after.lines if line.entry.kind == "handicap"] == ["Limp"]
    assert sum(line.entry.kind == "spell" for line in after.lines) > 1
    assert 10 <= sum(after.left.values()) <= 13


def test_what_a_player_lowered_stays_low():
    sheet, leads = begun("glowing-portal", "scholar")
    before = edited(sheet, [sheet.pick("appearance").but(level=1)])
    assert {fill(before, leads, seed).bought("appearance") for seed in range(5)} == {1}


def test_a_banned_or_hidden_suggestion_is_passed_over():
    house = {"traits": {"pharmacy": {"banned": True}, "psychoanalysis": {"hidden": True}}}
    before, leads = begun("rtlb", "medic", house=house)
    assert opened(before, fill(before, leads)).isdisjoint(house["traits"])


def test_a_quota_is_filled_first_with_what_the_concept_names():
    before, leads = begun("glowing-portal", "medic", settings={"disadvantage-points": 15})
    after = fill(before, Leads(suggested=[*leads.suggested, "addiction"]))
    assert [line.entry.id for line in after.lines if line.entry.kind == "disadvantage"] == ["addiction"]


@pytest.mark.parametrize(("modules", "left"), [([], 10), (["transfers"], 1)])
def test_points_too_few_for_any_advantage_move_where_the_rules_allow(modules, left):
    after = fill(*begun("glowing-portal", "medic", modules=modules, settings={"advantage-points": 10}))
    assert after.legal
    assert after.left["advantages"] == left
    assert sum(after.left.values()) - left <= 2


@pytest.mark.parametrize("game", GAMES)
def test_a_game_needs_no_generator_and_no_kits(game):
    before, _ = begun(game, "burglar")
    after = filled(None, before, 1, Leads()).sheet
    assert after.legal
    assert sum(after.left.values()) <= 3


def test_a_vast_budget_is_spent_within_the_rules():
    after = fill(*begun("rtlb", "medic", settings={"stat-points": 300, "ability-points": 900}))
    assert after.legal
    assert sum(after.left.values()) <= 3


def test_checking_a_pack_finds_a_misspelt_entry_in_fill(tmp_path):
    folder = shutil.copytree(SHELF / "skyfarers", tmp_path / "skyfarers")
    (folder / "play").mkdir(exist_ok=True)
    fields = "{given_names: [Ada], family_names: [Voss], concepts: [{name: Crew}], fill: [{core: {saber: 1}}]}"
    (folder / "play/generator.yaml").write_text(fields)
    with pytest.raises(Unreadable, match=r"generator.yaml: fill\[0\].*'saber'"):
        further_pack(folder)
