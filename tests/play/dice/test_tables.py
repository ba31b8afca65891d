import pytest
from pydantic import ValidationError

from rules.engine import load_pack, load_rules
from rules.engine.character.belongings import Belongings, Carried, CarriedBonus
from rules.engine.play_schemas.tables import Tables
from rules.engine.table.charts import look_up
from rules.engine.table.cheat_sheet import cheat_sheet_tables
from rules.engine.table.rollables import rollables
from tests.play.dice.rolling import Loaded, attempt, rolled, tabletop
from tests.rules.builders import pick, sheet

TITLES = {
    "combat-modifiers": "Combat modifiers",
    "partial-armor": "Partial armor",
    "grappling": "Grappling",
    "collateral-damage": "Collateral damage",
    "area-weapons": "Throwing a bomb",
    "damage-charts": "Unarmed damage",
    "surgery-and-wounds": "Triage",
    "infection": "Infection",
    "gambling": "Gambling",
    "sanity": "Sanity checks",
}


def rtlb(modules, *picks, **settings):
    return sheet(*picks, modules=modules.split(), settings=settings)


def portal(*picks):
    return sheet(*picks, ruleset="glowing-portal")


def chart(module, id, *faces, **numbers):
    top, dice = tabletop(rtlb(module).rules), Loaded(*faces)
    found = [finding.result for finding in look_up(top, top.charts[id], dice, numbers)]
    assert not dice.faces
    return found


def test_joes_eleven_stars_and_a_17_are_wounds_to_chest_leg_and_head():
    found = chart("surgery-and-wounds", "triage", 6, 6, 5, 3, 3, 5, 5, 1, 1, stars=11)
    assert found == ["3 wounds", "Chest", "Right leg", "Head"]


@pytest.mark.parametrize(
    ("faces", "row"),
    [((1, 1, 1), "111111111111111112"), ((3, 3, 4), "111111111122222223"), ((6, 6, 6), "112222222333333444")],
)
def test_triage_gives_the_rows_of_the_wound_table(faces, row):
    for stars, wounds in enumerate(row, 1):
        assert chart("surgery-and-wounds", "triage", *faces, *[1, 1] * int(wounds), stars=stars)[0][0] == wounds


def test_joes_surgeon_mends_his_leg_and_fails_his_head_without_a_botch():
    surgeon = rtlb("surgery-and-wounds", pick("iq", 4), pick("surgery", 3))
    leg = attempt(surgeon, "surgery", "leg", given={"wound-stars": 4, "wounds": 3})
    head = attempt(surgeon, "surgery", "head", given={"wound-stars": 3, "wounds": 3})
    assert (leg.rating, leg.target, head.target) == (7, 7, 6)
    assert rolled(leg, 6, 3) == (True, ["This wound's stars fall by 3."])
    assert rolled(head, 4, 8, 3) == (False, ["No lasting harm"])
    assert rolled(head, 4, 8, 2) == (False, ["Botched", "The patient gives up 1 IQ or 1 WILL."])


@pytest.mark.parametrize(("die", "row"), [(10, "332211NNNN"), (6, "33211N")])
def test_infection_follows_surgery_on_the_games_die(die, row):
    surgery = attempt(rtlb("infection", pick("surgery"), die=die), "surgery", typed_target=0)
    assert "".join(rolled(surgery, 6, 1, face)[1][0][0] for face in range(1, die + 1)) == row


def test_johns_grenade_lands_three_steps_off_and_still_goes_off():
    john = rtlb("area-weapons", pick("str", 4), pick("thrown-weapons", 1))
    throw = attempt(john, "thrown-weapons", "at-a-spot", weapon="simple-grenade")
    assert rolled(throw, 5, 7) == (False, ["It misses by 3, in steps.", "3 Red Stars"])
    assert rolled(attempt(john, "thrown-weapons", "at-a-spot", weapon="complex-bomb"), 9, 1, 4)[1][1] == "4 Red Stars"
    assert attempt(john, "str", "stun-grenade").target == 6


def test_modifiers_add_up_and_cover_raises_the_target():
    shooter = rtlb("combat-modifiers", pick("dex", 3), pick("ranged-weapons", 2))
    shot = attempt(shooter, "ranged-weapons", "called-shot", "point-blank", "target-half-in-cover", typed_target=4)
    assert (shot.rating, shot.target) == (5, 6)
    assert rolled(shot, 9, 1) == (True, ["The hit deals one more star."])
    with pytest.raises(KeyError):
        attempt(shooter, "close-weapons", "point-blank")


def test_an_items_bonus_shares_the_cap_of_six_and_penalties_do_not_make_room():
    scope = Carried(name="Scope", bonuses=[CarriedBonus(to="ranged-weapons", add=2)])
    shooter = rtlb("combat-modifiers", pick("dex", 3), pick("ranged-weapons", 2)).carrying(Belongings(items=[scope]))
    shot = attempt(shooter, "ranged-weapons", "from-behind", "point-blank", "sneak-attack", "called-shot")
    assert shot.rating == 5 + 6 - 2
    assert shot.terms[-1] == ("Bonuses stop at +6", -2)


def test_armor_counts_up_to_its_complexity():
    assert chart("partial-armor", "partial-armor", 4, complexity=4) == ["The armor counts"]
    assert chart("partial-armor", "partial-armor", 5, complexity=4) == ["The hit finds a gap"]


def test_a_miss_is_rolled_for_each_bystander_until_an_odd_die():
    shot = attempt(rtlb("collateral-damage"), "ranged-weapons", given={"obstacles": 3}, typed_target=5)
    assert rolled(shot, 1, 9, 4, 7) == (False, ["The shot goes past", "The shot hits this one"])
    assert rolled(shot, 10, 1) == (True, [])


def test_a_grab_pins():
    assert "pinned" in rolled(attempt(rtlb("grappling"), "unarmed-combat", "grab", typed_target=2), 9, 1)[1][0]


def test_a_damage_chart_is_rolled_after_a_hit_and_a_kick_is_harder_only_without_martial_arts():
    fighter = rtlb("damage-charts", pick("str", 4), pick("martial-arts-attack", 1))
    kick = attempt(fighter, "unarmed-combat", weapon="feet-chart", typed_target=2)
    assert (kick.rating, attempt(fighter, "martial-arts-attack", weapon="feet-chart").rating) == (2, 5)
    assert rolled(kick, 9, 1, 9) == (True, ["1Y+2R"])
    assert rolled(kick, 1, 9) == (False, [])


def test_draw_poker_is_against_five_and_the_cards_wanted():
    gambler = rtlb("gambling", pick("gamble-gaming", 3, "Poker"))
    assert attempt(gambler, "gamble-gaming", "draw-poker", given={"cards": 3}).target == 8
    assert attempt(gambler, "gamble-gaming", "stud-or-hold-em").target == 6


def test_a_failed_sanity_check_costs_one():
    check = attempt(rtlb("sanity"), "sanity-check", "a-shock", typed_target=5)
    assert (check.rating, rolled(check, 1, 9)) == (4, (False, ["Lose 1 temporary SAN."]))


def test_a_shotgun_at_120_feet_does_12_and_3():
    shooter = portal(pick("precision", 5), pick("firearms", 5, "Common firearms"))
    shot = attempt(shooter, "firearms", "adult", "101-300-feet", weapon="shotgun", given={"feet": 120, "dodge": 3})
    assert (shot.rating, shot.target) == (10 + 2 - 7, 16)
    assert rolled(shot, 4, 4, 3) == (True, ["12 SDmg · 3 MDmg"])


def test_a_grenade_four_yards_away_does_22_and_11_even_on_a_miss():
    thrower = portal(pick("precision", 3), pick("throw", 1, "Standard missiles"))
    throw = attempt(thrower, "throw", "adult", "thrown-explosive", weapon="grenade-frag", given={"yards": 4})
    assert rolled(throw, 1, 1, 2) == (False, ["It lands off by 5 × 2 feet.", "22 SDmg · 11 MDmg"])


def test_a_called_shot_multiplies_damage_and_halves_round_up():
    fencer = portal(pick("precision", 5), pick("strength", 5), pick("melee", 3, "Swords"))
    cut = attempt(fencer, "melee", "head", "vital", "off-hand", on="Offensive Value", weapon="large-sword-slash")
    assert cut.rating == 5 + 3 + 3 - 2 - 1
    assert rolled(cut, 5, 5, 5) == (True, ["11 SDmg · 12 MDmg · Size: Medium"])


@pytest.mark.parametrize(("last", "hits"), [(2, "1 bullet hits"), (3, "2 bullets hit"), (6, "3 bullets hit")])
def test_a_burst_hits_by_its_margin(last, hits):
    shooter = portal(pick("precision", 5), pick("strength", 3), pick("firearms", 1, "Assault weapons"))
    assert rolled(attempt(shooter, "firearms", "adult", "burst"), 3, 4, last) == (True, [hits])


@pytest.mark.parametrize(("strength", "recoil"), [(3, 2), (4, 1), (5, 0)])
@pytest.mark.parametrize(("spray", "hits"), [("full-auto", "11223344555"), ("wide-auto", "11112233333")])
def test_full_auto_needs_strength_and_hits_by_its_margin(strength, recoil, spray, hits):
    shooter = portal(pick("precision", 5), pick("strength", strength), pick("firearms", 1, "Assault weapons"))
    rating = attempt(shooter, "firearms").rating - recoil
    assert attempt(shooter, "firearms", spray).rating == rating
    for margin, bullets in enumerate(hits, -1):
        success, (told,) = rolled(attempt(shooter, "firearms", spray, typed_target=rating + 9 - margin), 3, 3, 3)
        assert told.startswith(bullets if success else "One bullet still hits")


@pytest.mark.parametrize(
    ("option", "advantages", "lost"),
    [
        ("two-weapons-at-once", [], 2),
        ("two-weapons-at-once", ["dual-wield"], 1),
        ("off-hand", [], 3),
        ("off-hand", ["ambidextrous"], 0),
    ],
)
def test_an_advantage_eases_fighting_with_the_other_hand(option, advantages, lost):
    shooter = portal(pick("precision", 6), pick("firearms", 4, "Assault weapons"), *map(pick, advantages))
    assert attempt(shooter, "firearms", option).rating == attempt(shooter, "firearms").rating - lost


def test_an_attribute_alone_counts_twice():
    roll = attempt(portal(pick("strength", 4)), "strength", "professional")
    assert (roll.rating, roll.target) == (8, 16)


@pytest.mark.parametrize(("module", "title"), TITLES.items())
def test_a_modules_table_is_printed_only_while_it_is_on(module, title):
    assert set(TITLES.values()) & {table.title for table in cheat_sheet_tables(tabletop(rtlb(module).rules))} == {title}


@pytest.mark.parametrize("game", ["rtlb", "glowing-portal"])
def test_every_table_names_things_that_exist(game):
    pack = load_pack(game)
    tables, rules = pack.play.tables, pack.rules([id for id in pack.modules if id != "high-magic"])
    known = {*rules.entries, *rules.values, *load_rules(game).entries, *tables.groups}
    offered = [*tables.choices, *tables.charts, *tables.weapons]
    rolling = [*offered, *tables.handling.values(), *(option for each in tables.choices for option in each.options)]
    names = [*tables.values, *(name for each in rolling for name in each.rolls), *sum(tables.groups.values(), ())]
    assert {name.split("/")[0] for name in names} <= known
    assert {each.module for each in offered} <= {None, *pack.modules}
    assert set(tables.handling) <= set(pack.gear.items)
    printed = {table.title for table in cheat_sheet_tables(tabletop(rules))}
    assert printed >= {each.name for each in offered} - {"Weapons"}


def test_resisting_a_grenade_agrees_with_its_card():
    pack = load_pack("rtlb")
    (choice,) = (each for each in pack.play.tables.choices if each.id == "resisting-a-grenade")
    for option in choice.options:
        assert pack.gear.items[option.id].numbers["Resist"] == f"STR against {option.target}"


def test_a_default_rating_is_offered_once():
    dodger = sheet(pick("dodge", 2))
    assert [each.id for each in rollables(dodger, tabletop(dodger.rules).tables)].count("dodge") == 1


@pytest.mark.parametrize(
    ("chart", "cause"),
    [
        ({"bands": [{"name": "A"}, {"name": "B"}]}, "needs an `up_to`"),
        ({"bands": [{"name": "A"}], "plus": "feet"}, "no number 'feet'"),
        ({"bands": [{"name": "A", "then": "loop"}]}, "no later chart 'loop'"),
    ],
)
def test_a_faulty_chart_is_refused(chart, cause):
    with pytest.raises(ValidationError, match=cause):
        Tables.model_validate({"charts": [{"name": "Loop", **chart}]})
