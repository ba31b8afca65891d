"""Each kind of advice, by the books' figures, and that sound characters get none."""

import shutil

import pytest

from rules.engine import Draft, Pick, Unreadable, load_pack, propose
from rules.engine.advice.checklist import advice_on
from rules.engine.character.picks import StartingItem
from rules.engine.packs.load import BUILT_IN, Pack
from rules.engine.packs.play_check import check_play
from rules.engine.packs.ready_made_drafts import draft_of
from tests.rules.builders import JOAN, award, pick, sheet

GAMES = ("rtlb", "glowing-portal")


def advice(of, topic):
    return [each for each in advice_on(of, load_pack(of.rules.id).play.advice) if each.topic == topic]


def said(of, topic):
    return [each.text for each in advice(of, topic)]


def portal(*picks, **fields):
    return sheet(*picks, ruleset="glowing-portal", **fields)


def advanced(of, trait, level):
    return propose(of.rules, of.state, Draft(picks=(Pick(trait=trait, level=level),)))


def carrying(of, *ids, write_in=False):
    items = load_pack(of.rules.id).gear.items
    gear = tuple(StartingItem(id=id, name=items[id].name, write_in=write_in) for id in ids)
    return propose(of.rules, None, of.draft.but(gear=gear))


def test_joan_needs_only_her_two_prices_confirmed():
    found = advice_on(sheet(*JOAN), load_pack("rtlb").play.advice)
    assert [(each.topic, each.place.id) for each in found] == [
        ("ruling", "item-source"),
        ("ruling", "area-of-knowledge"),
    ]


@pytest.mark.parametrize("game", GAMES)
def test_ready_made_concepts_raise_no_alarm(game):
    pack, topics = load_pack(game), set()
    for concept in (each for each in pack.templates.values() if each.role == "concept"):
        rules = pack.rules(pack.with_required(concept.modules))
        topics |= {each.topic for each in advice_on(propose(rules, None, draft_of(rules, concept)), pack.play.advice)}
    assert topics == {"ruling"}


def test_an_average_person_has_94_points_and_every_ability_to_go():
    blank = sheet()
    assert said(blank, "unfinished") == ["You have chosen no Skills, Aptitudes or Resources yet."]
    stat, ability = advice(blank, "unspent")
    assert (stat.text, stat.weight, stat.place.id) == ("24 points left in the STAT pool.", "task", "stat")
    assert stat.detail.endswith("raising STR costs 9 points now and 12 after creation.")
    assert ability.text == "70 points left in the Ability pool."


def test_stat_points_too_few_for_a_stat_lead_to_abilities_and_three_are_no_task():
    (left,) = advice(sheet(*JOAN, settings={"stat-points": 63}), "unspent")
    assert (left.text, left.weight, left.place.id) == ("3 points left in the STAT pool.", "note", "ability")


def test_points_that_can_buy_nothing_are_not_mentioned():
    settings = {"attribute-points": 4, "skill-points": 0, "advantage-points": 0}
    assert said(portal(settings=settings), "unspent") == []
    (left,) = advice(portal(settings=settings | {"attribute-points": 5}), "unspent")
    assert left.detail == "Whatever you do not spend is kept."


def test_stats_that_are_fixed_after_creation_are_said_to_be():
    tier = pick("experience", options={"tier": "rookie"})
    assert "possible only at creation" in advice(sheet(tier, modules=["experienced-characters"]), "unspent")[0].detail


def test_saved_xp_is_no_task():
    (left,) = advice(advanced(sheet(*JOAN, history=[award(20)]), "first-aid", 4), "unspent")
    assert (left.text, left.weight) == ("16 XP left to spend.", "note")


def test_a_required_choice_and_a_blank_are_errors_with_a_place():
    found = advice(sheet(pick("contact"), modules=["experienced-characters"]), "unfinished")
    assert {(each.weight, each.place.id) for each in found} == {("error", "experience"), ("error", "contact")}


def test_a_shortage_has_its_ways_out_apart():
    (short,) = advice(sheet(*JOAN, pick("lie")), "unfinished")
    assert short.text == "The Ability pool is 1 point short, even after drawing on STAT."
    assert [way.target for way in short.ways] == ["handicap", "area-of-knowledge", "biology"]


def test_a_quota_is_short_or_passed_by_a_whole_line():
    def flawed(quota):
        flaws = [pick("write-in-disadvantage", subject=name, cost=cost) for name, cost in (("Debt", 20), ("Limp", 10))]
        return portal(pick("brawl"), *flaws, settings={"disadvantage-points": quota})

    assert said(flawed(40), "unfinished") == ["You are 10 points short of the disadvantage quota."]
    assert said(flawed(20), "wasted") == ["You are 10 points past the disadvantage quota, which earns nothing."]
    assert said(flawed(25), "wasted") == said(flawed(0), "wasted") == []


def test_charisma_needs_an_influence_skill():
    (text,) = said(sheet(pick("charisma")), "wasted")
    assert text.startswith("Charisma adds to Fast Talk, Haggle") and text.endswith("you have none of them.")
    assert said(sheet(pick("charisma"), pick("persuade")), "wasted") == []


def test_bonuses_stop_at_six():
    assert said(sheet(pick("stoic", 3), pick("fearless", 3)), "wasted") == []
    (text,) = said(sheet(pick("stoic", 3), pick("fearless", 5)), "wasted")
    assert "Intimidate" in text and text.endswith("stop at +6, and yours add up to +8.")


def test_a_free_level_that_finds_no_room():
    strong = sheet(pick("str", 4), pick("power-hitter", 6), modules=["default-power-hitter"], history=[award(18)])
    assert said(advanced(strong, "str", 5), "wasted") == [
        "Power Hitter stops at 6, counting free levels, so 1 of its levels does nothing."
    ]


def test_an_advance_is_not_told_of_earlier_waste():
    assert said(advanced(sheet(pick("charisma"), history=[award(5)]), "dodge", 1), "wasted") == []


@pytest.mark.parametrize(
    ("game", "modules", "stat", "user", "text"),
    [
        ("rtlb", ["magic"], "mana", pick("counterspell"), "MANA costs 3 points, and you have no spell"),
        ("rtlb", ["psionics"], "psi", pick("mind-shield"), "PSI costs 3 points, and you have no psionic ability"),
        ("glowing-portal", [], "numina", pick("power", 1, "Fire"), "Numina costs 15 points, and you have no power"),
    ],
)
def test_a_stat_that_nothing_uses(game, modules, stat, user, text):
    assert said(sheet(pick(stat), ruleset=game, modules=modules), "wasted")[0].startswith(text)
    assert said(sheet(pick(stat), user, ruleset=game, modules=modules), "wasted") == []


def test_doubling_a_skill_is_wasted_unless_it_is_above_its_attribute():
    def brawler(level):
        return portal(pick("precision", 4), pick("brawl", level, options={"doubled": "yes"}))

    assert said(brawler(3), "wasted") == [
        "“Doubled” makes Brawl cost more, for a rating of 6. Without it the rating is 7."
    ]
    assert said(brawler(5), "wasted") == []


def test_points_moved_at_a_loss_and_not_used():
    moved = {"modules": ["transfers"], "transfers": [{"from": "attributes", "to": "skills", "points": 12}]}
    assert said(portal(**moved), "wasted") == [
        "You moved 12 points from Attributes to get 8 in Skills, and have not used them."
    ]
    assert said(portal(pick("brawl", 1), settings={"skill-points": 0}, **moved), "wasted") == []


def test_spells_with_no_mana_are_one_warning_that_leads_to_mana():
    (warning,) = advice(sheet(pick("counterspell"), pick("detect-poison"), modules=["magic"]), "unusable")
    assert warning.text.startswith("With MANA 0") and warning.place.id == "mana"


def test_a_weapon_and_its_skill_each_want_the_other():
    shot = sheet(pick("ranged-weapons", 2))
    assert said(carrying(shot, "handgun", "knife-short"), "unusable") == said(shot, "unusable") == []
    assert said(carrying(shot, "sword-fencing"), "unusable") == [
        "You have no levels in Fencing, the skill for your Sword, Fencing.",
        "You have Ranged Weapons, and carry no weapon for it.",
    ]
    assert said(carrying(shot, "sword-fencing", write_in=True), "unusable") == []


def test_a_linked_character_has_advice_of_its_own():
    form = {"id": "wolf", "kind": "form", "name": "Wolf", "picks": [pick("charisma")]}
    shifter = sheet(pick("supernatural-creature"), pick("shapeshifter"), modules=["supernatural"], parts=[form])
    assert [each.part for each in advice(shifter, "wasted")] == ["wolf"]
    assert [each.part for each in advice(shifter, "unspent")] == ["", "", "wolf", "wolf"]


def test_a_game_needs_no_file_of_advice():
    assert {each.topic for each in advice_on(sheet(pick("mana"), modules=["magic"]))} == {"unfinished", "unspent"}


def test_a_packs_advice_names_only_what_it_declares(tmp_path):
    for game in GAMES:
        check_play(load_pack(game))
    folder = shutil.copytree(BUILT_IN / "glowing-portal", tmp_path / "mine")
    (folder / "play/advice.yaml").write_text("weapons: [{skill: mele, items: knife}]")
    with pytest.raises(Unreadable, match=r"advice\.yaml.*melee"):
        check_play(Pack(folder))


def test_points_for_powers_are_one_note_until_the_character_has_a_power():
    settings = {"attribute-points": 0, "skill-points": 0, "advantage-points": 0, "power-points": 30}
    (note,) = advice(portal(settings=settings), "unspent")
    assert (note.weight, note.for_powers) == ("note", True)
    (task,) = advice(portal(pick("power", 1, "Fire"), settings=settings), "unspent")
    assert task.weight == "task"


def test_the_example_of_a_later_price_is_held_or_suggested():
    thrower = sheet(pick("thrown-weapons", 5))
    assert advice(thrower, "unspent")[1].detail == "They are kept, but buying later can cost more."
    assert "more: Lie costs" in [each for each in advice_on(thrower, None, ["lie"]) if each.detail][-1].detail
