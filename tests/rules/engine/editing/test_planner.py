"""Prices are the books': a level of an Easy ability costs that level, Hard twice and Very Hard three times it."""

from itertools import product

import pytest

from rules.engine import Pick, edited, propose
from rules.engine.editing.planner import Unreachable, episodes_for, plan
from tests.rules.builders import JOAN, advance, award, file, pick, sheet_of
from tests.support.sizes import long

BROKE = {"stat-points": 36, "ability-points": 0}  # Four STATs of 2 cost 9 each.
MODULES = ["prerequisites", "default-power-hitter", "combat-maneuvers", "psionics", "magic", "magic-items", "sanity"]
MODULES += ["supernatural", "weird-science", "status", "artillery", "voodoo", "timed-escape", "alchemy"]


def planned(document, trait, level, **terms):
    sheet = sheet_of(document)
    assert sheet.legal, sheet.errors
    found = plan(propose(sheet.rules, sheet.state), Pick(trait=trait, level=level, **terms))
    after = sheet_of({**document, "history": [*document.get("history", []), award(found.cost), *found.steps]})
    assert after.legal, (trait, after.errors)
    assert after.build.level(trait) >= level
    return found


def levels(found):
    return [(each.pick.trait, each.pick.level) for each in found.purchases]


def house(**needs):
    return {"traits": {trait.replace("_", "-"): {"needs": need} for trait, need in needs.items()}}


def brute_force(document, trait, level, ranges):
    """Every mix of levels of some entries, as one advance or as two with the goal's own entry last."""
    prices, start = [], sheet_of({**document, "history": [award(1000)]})
    start = propose(start.rules, start.state)
    for mix in product(*ranges.values()):
        picks = [Pick(trait=id, level=n, id=id) for id, n in zip(ranges, mix, strict=True)]
        whole = edited(start, picks)
        if whole.build.level(trait) >= level and whole.legal:
            first = edited(start, [each for each in picks if each.trait != trait])
            second = edited(propose(start.rules, first.state), picks)
            prices += [whole.price, *[first.price + second.price] * (first.legal and second.legal)]
    return min(prices)


TREE = house(
    forensics={"any": [{"trait": "chemistry", "level": 3}, {"all": ["surgery", {"trait": "first-aid", "level": 2}]}]},
    cryptography={"of": ["surgery", "chemistry", {"trait": "iq", "level": 3}], "at_least": 2},
)
MEDICINE = {"autopsy": range(4), "surgery": range(4), "first-aid": range(1, 5)}
SCIENCE = {"chemistry": range(4), "surgery": range(2), "first-aid": range(3), "iq": range(2, 4)}
POWER = {"str": range(4, 7), "power-hitter": range(7)}
STRONG = file(pick("str", 4), modules=["default-power-hitter"])


@pytest.mark.parametrize(
    ("document", "trait", "level", "ranges"),
    [
        (file(pick("first-aid"), modules=["prerequisites"]), "autopsy", 3, MEDICINE),
        (file(modules=["prerequisites"], house_rules=TREE), "forensics", 1, {**SCIENCE, "forensics": [1]}),
        (file(modules=["prerequisites"], house_rules=TREE), "cryptography", 1, {**SCIENCE, "cryptography": [1]}),
        (file(pick("illiterate")), "library-use", 2, {"illiterate": range(2), "library-use": range(4)}),
        *((STRONG, "power-hitter", level, POWER) for level in (1, 2, 3, 5, 6)),
    ],
)
def test_the_cost_is_that_of_a_search_of_everything(document, trait, level, ranges):
    assert planned(document, trait, level).cost == brute_force(document, trait, level, ranges)


def test_requirements_come_first_and_say_why():
    found = planned(file(modules=["prerequisites"]), "autopsy", 4)
    assert levels(found) == [("first-aid", 4), ("surgery", 4), ("autopsy", 4)]
    assert found.purchases[1].because == "Autopsy 4 needs Surgery 4."
    assert sum(each.points for each in found.purchases) == found.price


def test_ability_points_in_hand_do_not_pay_for_a_stat():
    document = file(settings={"stat-points": 38})
    assert (planned(document, "iq", 3).price, planned(document, "iq", 3).award) == (12, 10)
    assert (planned(document, "surgery", 1).price, planned(document, "surgery", 1).award) == (2 + 6, 0)


@pytest.mark.parametrize(("tier", "needed"), [("rookie", 4), ("experienced", 8), ("old-hand", 16)])
def test_the_rate_of_experience_counts(tier, needed):
    document = file(pick("experience", options={"tier": tier}), modules=["experienced-characters"], settings=BROKE)
    if tier == "old-hand":  # Its 15 further Ability points.
        document["picks"].append(pick("area-of-knowledge", 5, "Clocks", cost="easy"))
    found = planned(document, "surgery", 1)
    assert (found.price, found.award, found.cost) == (8, needed, max(8, needed))


def test_episodes_are_whole():
    assert [episodes_for(points, 7) for points in (0, 7, 8)] == [0, 1, 2]


def test_a_rule_that_was_broken_already_need_only_get_no_worse():
    joan, rules = sheet_of(file(*JOAN)), sheet_of(file(modules=["prerequisites"])).rules
    found = plan(propose(rules, joan.state), Pick(trait="autopsy", level=4))
    assert levels(found) == [("surgery", 3), ("autopsy", 4)]


def test_a_handicap_is_bought_off_but_never_taken():
    joan = sheet_of(file(*JOAN))
    start = propose(joan.rules, joan.state)
    assert levels(plan(start, Pick(trait="lightweight", level=0))) == [("lightweight", 0)]
    with pytest.raises(Unreachable, match="never takes a handicap"):
        plan(start, Pick(trait="lightweight", level=3))
    with pytest.raises(Unreachable, match=r"Surgery 1 needs Illiterate\. The planner never"):
        planned(file(house_rules=house(surgery="illiterate")), "surgery", 1)


def test_an_unreachable_goal_names_the_chain():
    document = file(modules=["prerequisites"], house_rules={"traits": {"surgery": {"banned": True}}})
    with pytest.raises(Unreachable, match=r"Autopsy 2 needs Surgery 2\. Surgery is banned"):
        planned(document, "autopsy", 2)
    with pytest.raises(Unreachable, match="stops at 6"):
        planned(file(), "autopsy", 7)


def test_a_subject_names_the_line():
    assert planned(file(*JOAN), "area-of-knowledge", 6).price == 6
    assert planned(file(*JOAN), "area-of-knowledge", 2, subject="Clocks", cost="easy").price == 3 + 3
    assert not planned(file(*JOAN), "area-of-knowledge", 2, subject=" microbiology").stages


def test_a_further_sub_skill_has_its_discount():
    rules = sheet_of(file(ruleset="glowing-portal")).rules
    skill = next(e.id for e in rules.on_offer if e.kind == "skill" and e.cost == "expensive" and e.subject)
    document = file(pick(skill, 5, "One"), ruleset="glowing-portal")
    assert planned(document, skill, 2, subject="Two").price == 2 * 4
    # Both at 6 cost 36 + 2 × 24, and with the doubled one alone in front, 2 × 36 + 20.
    document["history"] = [award(100), advance(pick(skill, 5, "Two", options={"doubled": "yes"}))]
    assert planned(document, skill, 6, subject="Two").price == (36 + 48) - (30 + 40)


@pytest.mark.parametrize(
    "document",
    [long(file(modules=MODULES, settings=BROKE)), file(ruleset="glowing-portal", settings={"skill-points": 0})],
    ids=["rtlb", "glowing-portal"],
)
def test_every_entry_has_a_legal_path_or_is_not_for_sale(document):
    sheet = sheet_of(document)
    for entry in sheet.rules.on_offer:
        kind = sheet.rules.kinds[entry.kind]
        level = sheet.build.level(entry.id) + 1
        burden = kind.earns or any(sheet.rules.entries[id].kind == "handicap" for id in entry.at_most)
        if burden or kind.after_creation == "fixed" or entry.fixed or entry.cost == "proposed":
            with pytest.raises(Unreachable, match=r"handicap|not for sale|propose"):
                planned(document, entry.id, level)
        else:
            assert planned(document, entry.id, level).stages
