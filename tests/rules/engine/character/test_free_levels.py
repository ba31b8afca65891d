"""Free levels come first. Power Hitter is Easy: each level costs its own number. A language costs 1 a level."""

import pytest

from rules.engine import Pick, attempt, edited, load_rules, offers, propose, remedy
from rules.engine.catalogue.price_lists import price_tables
from rules.engine.editing.planner import Unreachable, plan
from tests.rules.builders import advance, award, errors, line, pick, sheet

CREATURE = pick("supernatural-creature")


def strong(strength, bought=0, *picks, modules=(), **fields):
    rules = {"modules": ["default-power-hitter", *modules], "settings": {"stat-points": 150}}
    return sheet(pick("str", strength), pick("power-hitter", bought), *picks, **rules, **fields)


def in_play(built):
    return propose(built.rules, built.state)


def offer(built, trait):
    return offers(built.rules, built, [trait])[trait][0]


def at(trait, level):
    return Pick(trait=trait, id=trait, level=level)


@pytest.mark.parametrize(
    ("strength", "bought", "level", "cost"),
    [(4, 2, 2, 1 + 2), (5, 2, 3, 2 + 3), (6, 1, 3, 3), (6, 4, 6, 3 + 4 + 5 + 6)],
)
def test_bought_levels_are_priced_as_the_levels_above_the_free_ones(strength, bought, level, cost):
    built = strong(strength, bought)
    assert (errors(built), line(built, "power-hitter").level, built.left["ability"]) == ([], level, 70 - cost)


def test_the_price_is_explained_by_the_level_reached():
    terms = line(strong(6, 1), "power-hitter").cost_terms
    assert terms == (("Level 3 at the Easy price", 6), ("Free up to level 2", -3))


def test_an_advance_pays_for_the_level_above_and_nothing_for_being_new():
    (charge,) = edited(in_play(strong(6)), [at("power-hitter", 1)]).step.charges
    assert (charge.points, charge.why) == (3, "From 2 to 3: 3")


@pytest.mark.parametrize(("trait", "most", "free"), [("power-hitter", 4, 2), ("native-language", 2, 4)])
@pytest.mark.parametrize("stage", [lambda built: built, in_play])
def test_a_humans_free_and_bought_levels_stop_at_6_together(stage, trait, most, free):
    top = edited(stage(strong(6, history=[award(30)]) if stage is in_play else strong(6)), [at(trait, most)])
    assert (errors(top), line(top, trait).level, offer(top, trait).at_top) == ([], 6, True)
    (refusal,) = attempt(top, [at(trait, most + 1)]).refusals
    assert refusal.message.endswith(f"stops at 6, counting its {free} free levels.")


def test_a_supernatural_creature_passes_6():
    built = strong(6, 5, CREATURE, modules=["supernatural"])
    assert (errors(built), line(built, "power-hitter").level, line(built, "power-hitter").cost) == ([], 7, 28 - 3)


@pytest.mark.parametrize(("bought", "level", "paid"), [(2, 4, 3), (5, 6, 15), (6, 6, 21)])
def test_a_stat_raised_later_adds_its_free_levels_up_to_6_with_no_charge_or_refund(bought, level, paid):
    built = strong(4, bought, history=[advance(pick("str", 6))])
    held = line(built, "power-hitter")
    assert (errors(built), built.standing, held.level, built.left["ability"]) == ([], [], level, 70 - paid)
    assert built.left["stat"] == 150 - 30 - 27 - 18 - 21
    assert not held.level_terms or sum(term.value for term in held.level_terms) == level


def test_at_creation_a_stats_offer_includes_what_it_adds_to_the_levels_above_its_free_ones():
    built = strong(5, 2)
    assert (offer(built, "str").price, offer(built, "str").lower) == (18 + (3 + 4) - (2 + 3), -15 + (1 + 2) - (2 + 3))
    assert offer(in_play(built), "str").price == 18 + 3


def test_a_stat_that_would_push_bought_levels_past_6_is_refused_with_a_remedy():
    built = strong(5, 5)
    outcome = attempt(built, [at("str", 6)])
    assert offer(built, "str").obstacle == outcome.refusals[0]
    assert remedy(outcome.sheet, outcome.refusals).picks == (at("power-hitter", 4),)


def test_an_advance_does_not_sell_a_level_that_its_own_stat_would_give():
    built = edited(in_play(strong(5, 4)), [at("power-hitter", 5)])
    assert offer(built, "str").obstacle.code == attempt(built, [at("str", 6)]).refusals[0].code == "level"


def test_the_planner_stops_a_human_at_6_and_knows_the_way_past_it():
    assert plan(in_play(strong(6)), Pick(trait="power-hitter", level=4)).price == 3 + 4
    with pytest.raises(Unreachable, match="stops at 6"):
        plan(in_play(strong(6)), Pick(trait="power-hitter", level=7))
    found = plan(in_play(strong(6, modules=["supernatural"])), Pick(trait="power-hitter", level=7))
    assert found.price == (10 + 3) + (3 + 4 + 5 + 6 + 7)


def test_the_price_list_of_a_native_language_has_levels_5_and_6():
    rules = load_rules("rtlb")
    (table,) = price_tables(rules, rules.entries["native-language"])
    assert (table.levels, [row.points for row in table.rows]) == ((5, 6), [(1, 2), (1, 1)])


def test_a_familiar_is_not_charged_again_for_its_animals_levels_when_its_stat_rises():
    base = [pick("str", 4), pick("power-hitter", 2)]
    boar = {"id": "boar", "kind": "familiar", "base": base}
    built = strong(2, 0, pick("familiar", 6), modules=["magic"], parts=[boar]).parts["boar"]
    assert offer(built, "str").price == 15
    assert edited(built, [at("str", 5)]).left == {"stat": 12 - 15, "ability": 18}
