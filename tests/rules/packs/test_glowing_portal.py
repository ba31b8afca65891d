from collections import Counter
from itertools import product

import pytest

from rules.engine import Unreadable, load_rules
from rules.engine.catalogue.price_lists import listed_cost
from rules.engine.catalogue.rules_diff import differences
from tests.rules import builders
from tests.rules.builders import advance, award, errors, line, pick, ratings, value, warnings

GAME = "glowing-portal"
ATTRIBUTES = {
    "cheap": "appearance courage discipline",
    "moderate": "endurance perception presence strength will",
    "expensive": "intelligence numina precision reflexes",
}
SKILLS = {
    "cheap": "academics animal-handling boating break-fall climbing hobby languages law navigation piloting science "
    "survival swimming tracking",
    "moderate": "basic-education build-repair carousing computers demolitions driving intimidation leadership "
    "lock-picking medicine meditation riding security seduction sleight-of-hand stealth streetwise subterfuge throw "
    "wrestling",
    "expensive": "athletics brawl empathy evade firearms investigation melee power strategy",
    "varies": "professional-skill",
}
# The book's lowest and highest prices. Addiction and Dark Secret start where their text does.
RANGES = {
    **{"ambidextrous": (20, 20), "dual-wield": (40, 80), "eidetic-memory": (30, 30), "fame": (15, 50)},
    **{"wealth": (35, 200), "addiction": (15, 110), "allergy": (15, 65), "aura": (15, 50), "code-of-honor": (5, 125)},
    **{"compulsion": (5, 100), "curiosity": (25, 90), "dark-secret": (35, 75), "deformity": (15, 30)},
    **{"driving-goal": (15, 50), "enemy": (50, 100), "hard-of-hearing": (30, 60), "hatred": (15, 55)},
    **{"nightmares": (15, 30), "phobia": (15, 65), "poor-vision": (10, 25), "shy": (15, 50), "temper": (10, 80)},
}
# For the average human, and for the best.
DERIVED = {
    **{"dampening-factor": (1, 4), "evasive-passive": (2, 10), "evasive-full": (5, 21), "initiative": (6, 20)},
    **{"mph": (10, 26), "movement": (88, 229), "numina-reserve": (0, 100), "offensive-brawl": (7, 23)},
    **{"psychic-resilience": (2, 5), "stay-conscious-sdmg": (6, 20), "stay-conscious-pdmg": (6, 20)},
    **{"will-reserve": (1, 4), "long-jump": (9, 25), "high-jump": (3, 11), "awareness": (6, 20)},
    **{"breath": (40, 200), "throw-distance": (40, 200), "lift": (150, 1000)},
}
EVERY_ATTRIBUTE = " ".join(ATTRIBUTES.values()).split()
SHY = pick("shy", options={"degree": "minor"})


def sheet(*picks, **fields):
    return builders.sheet(*picks, ruleset=GAME, **fields)


def section(sheet, title):
    return {figure.name: figure.value for block in sheet.sections if block.title == title for figure in block.figures}


def moved(source, target, points, **fields):
    return sheet(transfers=[{"from": source, "to": target, "points": points}], **{"modules": ["transfers"], **fields})


def test_the_catalogue_is_the_books():
    rules = load_rules(GAME)
    entries = [entry for entry in rules.on_offer if "write-in" not in entry.tags]
    assert Counter(e.kind for e in entries) == {"attribute": 12, "skill": 44, "advantage": 6, "disadvantage": 17}
    for kind, table in (("attribute", ATTRIBUTES), ("skill", SKILLS)):
        expected = {id: cost for cost, ids in table.items() for id in ids.split()}
        assert {e.id: listed_cost(rules, e) for e in entries if e.kind == kind} == expected


@pytest.mark.parametrize(
    ("trait", "cost"),
    [("courage", 50), ("will", 100), ("reflexes", 150), ("tracking", 20), ("stealth", 40), ("evade", 60)],
)
def test_ten_levels_cost_what_the_tables_say(trait, cost):
    assert line(sheet(pick(trait, 10)), trait).cost == cost


@pytest.mark.parametrize("trait", RANGES)
def test_options_span_the_books_range_of_prices(trait):
    options = load_rules(GAME).entries[trait].options
    answers = [[choice.id for choice in option.choices] or [option.min, option.max] for option in options]
    ids = [option.id for option in options]
    costs = [
        line(sheet(pick(trait, options=dict(zip(ids, each, strict=True)))), trait).cost for each in product(*answers)
    ]
    assert (min(costs), max(costs)) == RANGES[trait]


def test_contacts_cost_their_reach_and_25_to_be_always_there():
    assert line(sheet(pick("contacts", options={"reach": 75, "always-available": "yes"})), "contacts").cost == 100
    assert errors(sheet(pick("contacts", options={"reach": 14}))) == ["incomplete"]


def test_wealth_with_no_job_costs_25_more_below_a_million():
    assert line(sheet(pick("wealth", options={"tier": "well-off", "without-job": "yes"})), "wealth").cost == 100


@pytest.mark.parametrize(("column", "attribute", "skill", "numina"), [(0, 3, 1, 0), (1, 10, 10, 10)])
def test_derived_values_match_the_books_average_and_maximum(column, attribute, skill, numina):
    attributes = [pick(id, numina if id == "numina" else attribute) for id in EVERY_ATTRIBUTE]
    human = sheet(
        *attributes, *(pick(id, skill) for id in ("evade", "athletics", "brawl")), pick("throw", skill, "Balls")
    )
    assert {id: value(human, id) for id in DERIVED} == {id: row[column] for id, row in DERIVED.items()}
    assert section(human, "Offensive Values")["Throw: Balls"] == (4, 20)[column]


def test_halves_round_up_and_nothing_falls_below_zero():
    assert [value(sheet(pick("will", n)), "psychic-resilience") for n in (1, 5, 9)] == [1, 3, 5]
    assert [value(sheet(), id) for id in ("dampening-factor", "will-reserve", "lift")] == [0, 0, 0]


def test_a_passive_dodge_is_half_of_six():
    assert value(sheet(pick("reflexes", 4), pick("evade", 2)), "evasive-passive") == 3


def test_every_attack_has_an_offensive_line_and_a_secret_one_stays_secret():
    fighter = sheet(
        pick("precision", 5),
        pick("melee", 4, "Swords"),
        pick("melee", 1, "Shields"),
        pick("firearms", 3, "Artillery", secret=True),
    )
    shown = {"Brawl": 8, "Melee: Swords": 12, "Melee: Shields": 9}
    assert section(fighter, "Offensive Values") == {**shown, "Firearms: Artillery": 8}
    assert section(fighter.public(), "Offensive Values") == shown


def test_dr_shmoo_operates_at_ten():
    assert ratings(sheet(pick("intelligence", 5), pick("medicine", 5, "Surgery")), "medicine") == {"intelligence": 10}


def test_dr_shmoos_sciences_step_down_from_the_highest():
    sciences = [pick("science", 5, "Chemistry"), pick("science", 4, "Physics"), pick("science", 7, "Biology")]
    assert sheet(*sciences).left["skills"] == 150 - 14 - 5 - 4
    assert (
        sheet(*sciences, house_rules={"traits": {"science": {"cost": "moderate"}}}).left["skills"] == 150 - 28 - 10 - 4
    )


def test_an_expensive_skill_steps_down_to_bulk_and_no_further():
    assert sheet(*(pick("melee", 1, name) for name in "abcde")).left["skills"] == 150 - 6 - 4 - 2 - 1 - 1


def test_a_second_profession_gets_no_discount():
    jobs = sheet(*(pick("professional-skill", 2, name, cost="expensive") for name in ("Police", "Spy")))
    assert (jobs.left["skills"], errors(jobs), warnings(jobs)) == (126, [], ["ruling"])


def test_wee_jimmy_pays_twice_and_rolls_eighteen():
    jimmy = sheet(pick("intelligence", 2), pick("science", 9, "Mathematics", options={"doubled": "yes"}))
    assert (line(jimmy, "science").cost, ratings(jimmy, "science")) == (36, {"doubled": 18})


def test_the_order_of_equal_sub_skills_does_not_change_their_price():
    lines = [pick("melee", 2, "Swords", options={"doubled": "yes"}), pick("melee", 2, "Shields")]
    assert sheet(*lines).left["skills"] == sheet(*reversed(lines)).left["skills"] == 150 - 12 - 16


def test_a_hobby_may_name_its_attribute():
    assert ratings(sheet(pick("precision", 4), pick("hobby", 3, "Piano", based_on="precision")), "hobby") == {
        "chosen": 7
    }
    assert errors(sheet(pick("hobby", 3, "Piano"))) == []
    assert errors(sheet(pick("hobby", 3, "Piano", based_on="brawl"))) == ["incomplete"]


def test_each_write_in_and_power_skill_is_paid_from_its_own_pool():
    hero = sheet(
        pick("power", 2, "Fire"),
        pick("write-in-power", 1, "Flight", cost=20),
        pick("write-in-skill", 3, "Juggling", cost="cheap"),
        pick("write-in-advantage", 1, "Lucky", cost=15),
        pick("write-in-disadvantage", 1, "Cursed", cost=30),
        settings={"power-points": 40, "disadvantage-points": 30},
    )
    assert hero.left == {"attributes": 450, "skills": 144, "advantages": 35, "powers": 8, "float": 0}
    assert [problem.code for problem in hero.problems] == ["ruling"] * 4


@pytest.mark.parametrize(("quota", "left"), [(40, 25), (15, 50), (0, 50)])
def test_a_shortfall_of_disadvantages_is_charged_and_an_excess_earns_nothing(quota, left):
    assert sheet(SHY, settings={"disadvantage-points": quota}).left["advantages"] == left


def test_disadvantages_do_not_change_after_creation():
    assert errors(sheet(history=[advance(SHY)])) == ["unavailable"]
    assert errors(sheet(SHY, history=[award(50), advance(pick("shy", 0))])) == ["no-refund"]


def test_dr_shmoo_moves_twelve_and_gets_eight():
    left = moved("powers", "skills", 12, settings={"power-points": 30}).left
    assert (left["powers"], left["skills"]) == (18, 158)


def test_advantages_take_points_whole_and_the_gm_can_change_the_ratio():
    assert moved("skills", "advantages", 7).left["advantages"] == 57
    assert moved("attributes", "skills", 7, settings={"transfer-give": 1, "transfer-get": 1}).left["skills"] == 157


def test_points_move_only_in_whole_steps_between_sections_with_the_module_on():
    refused = [moved("skills", "powers", 4), moved("skills", "float", 3), moved("skills", "powers", 3, modules=[])]
    assert [errors(each) for each in refused] == [["transfer"]] * 3


def test_an_advance_costs_the_rise_in_the_total_and_draws_on_float():
    overtaking = advance(pick("melee", 4, "Shields"))
    picks = pick("melee", 3, "Swords"), pick("melee", 2, "Shields")
    veteran = sheet(*picks, settings={"skill-points": 30}, history=[award(10), overtaking])
    # 3 × 6 + 2 × 4 becomes 4 × 6 + 3 × 4.
    assert (veteran.left["skills"], veteran.left["float"], errors(veteran)) == (0, 4, [])


def test_only_superhumans_pass_ten():
    assert errors(sheet(pick("strength", 11))) == ["level"]
    giant = sheet(pick("strength", 12), pick("reflexes", 3), modules=["superhuman"])
    assert (errors(giant), value(giant, "lift"), value(giant, "long-jump-on-strength")) == ([], 2500, 17)
    assert errors(sheet(pick("brawl", 11), modules=["superhuman"])) == ["level"]


@pytest.mark.parametrize(("level", "rerolls"), [(4, 0), (5, 1), (7, 1), (8, 2), (9, 2), (10, 3)])
def test_high_attributes_give_rerolls(level, rerolls):
    assert value(sheet(pick("reflexes", level), modules=["rerolls"]), "rerolls-reflexes") == rerolls


def test_the_gm_can_change_every_assumed_figure():
    settings = {"moderate-attribute-cost": 8, "moderate-skill-cost": 3, "lift-at-ten": 1100, "throw-factor": 8}
    settings |= {"second-reroll": 11, "third-reroll": 12, "numina-cost": "cheap"}
    picks = pick("strength", 10), pick("numina", 2), pick("throw", 10, "Standard")
    thrower = sheet(*picks, settings=settings, modules=["rerolls"])
    assert [line(thrower, id).cost for id in ("strength", "numina", "throw")] == [80, 10, 30]
    assert [value(thrower, id) for id in ("lift", "throw-distance", "rerolls-strength")] == [1100, 160, 1]


def test_a_house_rule_on_an_attributes_cost_wins_over_the_setting():
    rules = load_rules(GAME, settings={"will-cost": "expensive"}, house_rules={"traits": {"will": {"cost": "cheap"}}})
    assert listed_cost(rules, rules.entries["will"]) == "cheap"


def test_a_changed_cost_class_is_told_in_words():
    changed = load_rules(GAME, settings={"will-cost": "cheap"})
    assert list(differences(load_rules(GAME), changed)) == ["Will cost: Moderate → Cheap"]


@pytest.mark.parametrize("wrong", ["bulk", 1, None, ["cheap"]])
def test_a_cost_class_must_be_one_of_the_three(wrong):
    with pytest.raises(Unreadable, match="must be one of cheap, moderate, expensive"):
        load_rules(GAME, settings={"will-cost": wrong})


def test_a_grab_is_as_likely_with_wrestling_as_with_brawl():
    built = builders.sheet(pick("precision", 5), pick("brawl", 3), pick("wrestling", 3), ruleset="glowing-portal")
    assert line(built, "wrestling").values[0][1].value == value(built, "offensive-brawl") == 5 + 3 + 3
