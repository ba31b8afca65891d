"""Changes that add a line, take its levels or tighten creation. Very Hard levels 1 and 2 cost 3 and 9 in all."""

from django.urls import reverse

from characters import sheets
from characters.ledger import steps
from rules.engine import Step
from tests.characters.rule_changes.changing import change, names, propose
from tests.characters.rule_changes.test_repricing import HARD, adjust, advance, total
from tests.rules.builders import JOAN, pick
from tests.support.table import Table, fresh

FLAT = {"first-aid": {"cost": 1}}


def grit(cost="very-hard"):
    return {
        "entries": [{"id": "grit", "name": "Grit", "kind": "stat", "cost": cost}],
        "incomes": [{"name": "Grit", "pool": "stat", "add": 9}],
    }


def level(character, trait):
    return sheets.sheet_in_force(fresh(character)).build.level(trait)


def test_a_new_stat_costs_an_approved_character_what_it_costs_a_draft(table):
    joan, draft = table.approved(), table.draft(*JOAN, name="Twin")
    change(table, "reprice", house_rules=grit())
    assert (total(joan), level(joan, "grit")) == (9 - 3, 1)
    assert sheets.draft_sheet(fresh(draft)).left == sheets.sheet_in_force(fresh(joan)).left


def test_a_new_stat_is_repriced_refunded_and_charged_again_like_any_line(table):
    joan = table.approved()
    change(table, "reprice", house_rules=grit())
    change(table, "reprice", house_rules=grit("hard"))
    assert total(joan) == 9 - 2
    change(table, "reprice", house_rules={})
    assert (total(joan), level(joan, "grit")) == (0, 0)
    change(table, "reprice", house_rules=grit())
    assert (total(joan), level(joan, "grit")) == (9 - 3, 1)
    adjust(table, joan, "grit", 0, refund=True)
    assert total(joan) == 9


def test_sanity_comes_at_its_free_default_each_time_that_it_is_switched_on(db):
    table = Table.set(modules=["sanity"])
    ann, plain = table.approved(pick("san", 2)), table.approved(name="Plain")
    was, default = total(ann), level(plain, "san")
    change(table, "reprice", modules=[])
    change(table, "reprice", modules=["sanity"])
    assert (total(ann), total(plain), level(ann, "san")) == (was - 9, 0, default)


def test_a_flat_price_takes_the_levels_that_it_refunds_and_a_curve_does_not_bring_them_back(table):
    joan = table.approved(xp=10)
    advance(table, joan, "first-aid")
    change(table, "reprice", FLAT)
    assert (total(joan), level(joan, "first-aid")) == (10 + 6 - 1, 1)
    change(table, "reprice", HARD)
    assert (total(joan), level(joan, "first-aid")) == (10 + 6 - 2, 1)
    adjust(table, joan, "first-aid", 0, refund=True)
    assert total(joan) == 10 + 6


def test_a_flat_price_equal_to_what_was_paid_still_takes_the_levels(table):
    joan = table.approved()
    change(table, "reprice", {"first-aid": {"cost": 6}})
    assert (total(joan), level(joan, "first-aid")) == (0, 1)
    change(table, "reprice", {})
    assert total(joan) == 6 - 1


def test_a_lowered_creation_limit_lists_those_who_break_it_once(table):
    table.approved()
    (case,) = change(table, "keep", settings={"max-handicaps": 1}).cases
    assert "reopen" in case.choices
    (message,) = case.approved.broken
    assert "and the limit is 1. This applies only at creation" in message
    assert names(propose(table, settings={"max-handicaps": 0})) == []


def test_a_waived_creation_limit_lists_nobody(table):
    joan = fresh(table.approved())
    limit = next(each for each, _ in sheets.sheet_in_force(joan).rules.limits if "max_handicaps" in (each.count or ""))
    steps.append(joan, table.gm, joan.rules_id, Step(kind="waive", waives=(f"limit/{limit.id}",)))
    assert names(propose(table, settings={"max-handicaps": 1})) == []


def test_the_preview_names_pools_and_units_and_says_that_keep_is_final(table, client_of):
    table.approved()
    propose(table, house_rules=grit() | {"traits": HARD}, settings={"ability-points": 80})
    page = client_of(table.gm).get(reverse("rules_preview", args=[table.campaign.id])).text
    assert "Was 6 points, now 12, in the Ability pool." in page
    assert "Was 70 points, now 80, in the Ability pool." in page
    assert "<bdi>Grit 1</bdi> (added)" in page
    assert "Keep is the default, and it is final for this change." in page
