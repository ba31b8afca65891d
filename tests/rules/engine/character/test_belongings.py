import pytest

from rules.engine import load_rules
from rules.engine.character.belongings import Belongings, targets
from tests.rules.builders import JOAN, errors, line, pick, ratings, sheet, value


def thing(name, bonuses=(), **fields):
    return {"name": name, "bonuses": [{"to": to, "add": add} for to, add in dict(bonuses).items()], **fields}


def carrying(bare, *items, effects=(), money=""):
    return bare.carrying(Belongings(money=money, items=items, effects=effects))


def test_the_wand_of_mesmer_is_a_named_term():
    martha = carrying(sheet(pick("will", 3), pick("hypnotize", 2)), thing("Wand of Mesmer", {"hypnotize": 1}))
    rating = next(each for each in line(martha, "hypnotize").ratings if each.id == "will")
    assert rating.value == 6
    assert rating.terms[-1] == ("Wand of Mesmer", 1)


def test_items_share_the_cap_of_six_with_standing_bonuses_and_penalties_have_no_floor():
    bare = sheet(pick("persuade", 1), pick("charisma", 4))
    assert ratings(carrying(bare, thing("Crown", {"persuade": 5})), "persuade") == {"iq": 2 + 1 + 6}
    cursed = carrying(bare, effects=[thing("Curse", {"persuade": -11})])
    assert ratings(cursed, "persuade") == {"iq": 2 + 1 + 4 - 11}


def test_a_bonus_reaches_a_default_rating_and_a_defence_stops_at_the_cap():
    armed = carrying(sheet(), thing("Laser scope", {"ranged-weapons": 2}), thing("Charm", {"defence-seduce": 9}))
    assert (value(armed, "ranged-weapons"), value(armed, "defence-seduce")) == (2 + 2, 2 + 6)
    assert (value(sheet(), "ranged-weapons"), value(sheet(), "defence-seduce")) == (2, 2)


def test_research_gains_at_most_six_from_a_skill_and_items_together():
    joan = sheet(*JOAN)
    for bonuses in ({"library-use": 2}, {"area-of-knowledge": 4}, {"library-use": 9, "area-of-knowledge": 4}):
        assert ratings(carrying(joan, thing("Tome", bonuses)), "area-of-knowledge")["library-use"] == 7 + 6


def test_chainmail_takes_one_from_str_and_dex_ratings_but_not_from_hit_points():
    mailed = carrying(sheet(), thing("Chainmail Shirt", {"str-ratings": -1, "dex-ratings": -1}))
    assert [value(mailed, id) for id in ("dodge", "thrown-weapons", "library-use", "hit-points")] == [1, 1, 2, 4]


def test_a_second_copy_of_an_item_adds_nothing_but_a_second_wound_does():
    cloak, wound = thing("Cloak", {"dodge": 1}, quantity=3), thing("Wound", {"dodge": -1})
    assert value(carrying(sheet(), cloak, cloak), "dodge") == 3
    assert value(carrying(sheet(), effects=[wound, wound]), "dodge") == 0


def test_a_changed_stat_moves_what_follows_from_it_but_no_price():
    bare = sheet(*JOAN)
    drugged = carrying(bare, effects=[thing("PCP", {"str": 2, "iq": -2})])
    assert line(drugged, "str").level_terms == (("Bought", 2), ("PCP", 2))
    assert (value(drugged, "hit-points"), value(drugged, "library-use")) == (4 + 3, 2 + 3)
    assert [each.cost for each in drugged.lines] == [each.cost for each in bare.lines]
    assert drugged.left == bare.left


def test_a_bonus_meets_no_requirement_and_earns_no_free_level():
    assert errors(carrying(sheet(pick("impersonate", 2), pick("disguise", 1)), thing("Wig", {"disguise": 3})))
    strong = carrying(sheet(modules=["default-power-hitter"]), thing("Belt", {"str": 4}))
    assert strong.shown.level("power-hitter") == 0


def test_a_public_sheet_has_no_money_note_or_secret():
    things = thing("Cloak", {"dodge": 1}, note="Stolen"), thing("Ring", {"dodge": 2}, secret=True)
    whole = carrying(sheet(), *things, money="$40")
    assert (value(whole, "dodge"), value(whole.public(), "dodge")) == (5, 3)
    assert whole.public().inventory == ("", [("Cloak", 1, "", False, ("Dodge +1",), "")], [])
    assert carrying(sheet(), things[1], money="$40").public().inventory is None


def test_a_bonus_to_what_the_rules_lack_does_nothing():
    held = carrying(sheet(), thing("Staff", {"mana": 2, "money-percent": 50}))
    assert held.inventory.items[0].bonuses == ()
    assert value(held, "money-percent") == 100


def test_a_weapons_bonus_reaches_its_skills_attack():
    bare = sheet(pick("precision", 5), pick("firearms", 4, "Common firearms"), ruleset="glowing-portal")
    firearms = line(carrying(bare, thing("Scope", {"firearms": 2})), "firearms")
    assert firearms.values[0][1].value == 5 + 4 + 2
    assert ("Offensive Value", "11") in firearms.facts


@pytest.mark.parametrize("game", ["rtlb", "glowing-portal"])
@pytest.mark.parametrize("add", [-1_000_000, 1_000_000])
def test_every_number_is_still_the_sum_of_its_terms(game, add):
    held = carrying(sheet(ruleset=game), thing("Relic", dict.fromkeys(targets(load_rules(game)), add)))
    for figure in held.values.values():
        assert figure.value == sum(term.value for term in figure.terms)
    for each in held.lines:
        assert 0 <= each.level == sum(term.value for term in each.level_terms)
