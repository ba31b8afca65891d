"""In Rules To Live By an Easy ability costs 1, 3, 6, 10 for levels 1 to 4, and a Hard one 2, 6, 12, 20."""

import shutil
from random import Random

import pytest

from rules.engine import Draft, Pack, Pick, Unreadable, edited, load_pack, load_rules, propose, starting_draft
from rules.engine.character.problems import added
from rules.engine.editing.kits import fit, taken, without
from rules.engine.packs.play_check import check_play

SUBJECTS = {"impersonate": "Al"}


def picks(**levels):
    return [Pick(trait=id.replace("_", "-"), level=n, subject=SUBJECTS.get(id, "")) for id, n in levels.items()]


def new(*held, modules=(), settings=None, traits=None):
    rules = load_rules("rtlb", modules, settings, traits and {"traits": traits})
    return edited(blank := propose(rules, None, starting_draft(rules)), fit(blank, held).picks)


def gains(fitted):
    return [(gain.label, gain.was, gain.level) for gain in fitted.gains]


def take(sheet, id, kit):
    after = edited(sheet, fit(sheet, kit).picks)
    return propose(sheet.rules, None, after.draft.but(kits=(*sheet.draft.kits, taken(id, id, kit, sheet, after))))


def take_off(sheet, id):
    after, others = without(sheet, next(kit for kit in sheet.draft.kits if kit.id == id))
    return propose(sheet.rules, None, after.draft.but(kits=others))


def test_a_level_means_at_least():
    fitted = fit(new(*picks(first_aid=2, surgery=3)), picks(first_aid=4, surgery=1))
    assert (gains(fitted), [cost[1:] for cost in fitted.costs]) == ([("First Aid", 2, 4)], [("Ability", 10 - 3)])


def test_a_subject_is_matched_whatever_its_case_and_another_is_a_new_line():
    sheet = new(Pick(trait="contact", subject="The Docks"))
    kit = [Pick(trait="contact", subject="the docks", level=2), Pick(trait="contact", subject="The Yard")]
    assert gains(fit(sheet, kit)) == [("Contact: The Docks", 1, 2), ("Contact: The Yard", 0, 1)]


def test_a_pick_brings_what_it_requires():
    fitted = fit(new(), picks(impersonate=2))
    assert [(gain.label, gain.level, gain.needed) for gain in fitted.gains] == [
        ("Impersonate: Al", 2, False),
        ("Disguise", 2, True),
    ]


def test_it_shrinks_to_the_points_left_and_the_first_pick_is_served_first():
    fitted = fit(new(settings={"stat-points": 36, "ability-points": 13}), picks(first_aid=4, surgery=3, biology=2))
    assert gains(fitted) == [("First Aid", 0, 4), ("Surgery", 0, 1), ("Biology", 0, 1)]
    assert [(each.label, each.partly) for each in fitted.omissions] == [("Surgery 3", True), ("Biology 2", True)]


def test_a_handicap_pays_for_the_rest_wherever_it_stands():
    kit = [*picks(first_aid=1), Pick(trait="dark-secret", subject="Deserter")]
    assert not fit(new(settings={"stat-points": 36, "ability-points": 0}), kit).omissions


def test_it_stops_at_a_limit():
    fitted = fit(new(settings={"max-handicaps": 0}), [Pick(trait="dark-secret", subject="Deserter")])
    assert (fitted.picks, fitted.omissions[0].reason) == ((), "It would pass the limit on handicaps.")


def test_it_keeps_to_the_tier_that_was_chosen():
    sheet = new(Pick(trait="experience", options={"tier": "old-hand"}), modules=["experienced-characters"])
    fitted = fit(sheet, picks(str=5))
    assert (gains(fitted), fitted.omissions[0].reason) == ([("STR", 2, 4)], "An Old Hand starts with STR 4 at most.")


def test_a_hidden_entry_is_neither_given_nor_named():
    fitted = fit(new(traits={"disguise": {"hidden": True}}), picks(disguise=2, impersonate=1, nonesuch=1, lie=1))
    assert (gains(fitted), [each.trait for each in fitted.omissions]) == ([("Lie", 0, 1)], ["impersonate"])
    assert "disguise" not in str(fitted).lower()


def test_an_npc_has_no_budget_or_cap_but_gets_what_is_required():
    npc = propose(load_rules("rtlb"), None, Draft(exempt=True))
    fitted = fit(npc, picks(str=9, impersonate=1))
    assert (gains(fitted), fitted.costs) == ([("STR", 1, 9), ("Impersonate: Al", 0, 1), ("Disguise", 0, 1)], ())


@pytest.mark.parametrize("order", [("a", "b"), ("b", "a")])
@pytest.mark.parametrize("second", [3, 4])
def test_kits_that_share_a_line_come_off_in_any_order(order, second):
    sheet = take(take(new(), "a", picks(iq=3, impersonate=1)), "b", picks(iq=second, disguise=2))
    sheet = take_off(sheet, order[0])
    assert (sheet.build.bought("iq"), sheet.errors) == ({"a": second, "b": 3}[order[0]], [])
    assert take_off(sheet, order[1]).state.picks == new().state.picks


def test_a_line_that_another_needs_stays():
    sheet = edited(take(new(), "a", picks(disguise=2, lie=1)), picks(impersonate=2))
    assert [take_off(sheet, "a").build.bought(id) for id in ("disguise", "lie")] == [2, 0]


@pytest.mark.parametrize("game", ["rtlb", "glowing-portal"])
def test_no_run_of_a_games_kits_adds_an_error_lowers_a_line_or_misstates_its_price(game):
    pack, random = load_pack(game), Random(game)
    rules = pack.rules(pack.modules)
    for _ in range(6):
        sheet = propose(rules, None, starting_draft(rules))
        for kit in random.sample(pack.play.kits.kits, 7):
            after = edited(sheet, (fitted := fit(sheet, kit.picks)).picks)
            assert added(sheet.errors, after.errors) == [], kit.name
            assert all(after.bought(pick.id) >= pick.level for pick in sheet.state.picks), kit.name
            paid = {pool: left - after.left[pool] for pool, left in sheet.left.items() if left != after.left[pool]}
            assert {cost.id: cost.points for cost in fitted.costs} == paid, kit.name
            sheet = after


def test_checking_a_pack_finds_an_id_that_it_never_declares(tmp_path):
    for game in ("rtlb", "glowing-portal"):
        check_play(load_pack(game))
    (folder := tmp_path / "tiny" / "play").mkdir(parents=True)
    shutil.copy(load_pack("rtlb").folder / "pack.yaml", folder.parent)
    (folder / "kits.yaml").write_text("kits: [{name: Cook, picks: [{trait: cookery}]}]")
    with pytest.raises(Unreadable, match=r"kits\.yaml.*Cook.*picks\[0\].*cookery"):
        check_play(Pack(folder.parent))
