"""Joan has spent every point. Her First Aid 3 is Easy (6 points) and her Cryptography 1 is Hard (2 points)."""

import pytest

from characters import sheets
from characters.builder import drafts
from characters.corrections import rework
from characters.ledger import checkpoints, steps
from characters.review import approval
from rules.engine import Pick, State
from rules.engine.history.corrections import line_set
from rules.engine.history.repricing import reprice
from rules.engine.history.reversals import reversal
from rules.pinning import pinned
from tests.characters import linked
from tests.characters.rule_changes.changing import change, names, propose
from tests.rules.builders import line, pick
from tests.support.table import Table, fresh

HARD = {"first-aid": {"cost": "hard"}}


def total(character):
    character = fresh(character)
    assert not checkpoints.rebuild(character)
    return sum(character.summary["left"].values())


def history(character):
    return [(pinned(row.rules_id), row.priced) for row in character.ledger.all()]


def advance(table, character, trait):
    character = fresh(character)
    table.plus(character, trait)
    approval.approve(table.submit(character), table.gm)


def adjust(table, character, trait, level, refund=False):
    character = fresh(character)
    sheet = sheets.sheet_in_force(character)
    step = line_set(sheet, history(character), line(sheet, trait).pick.but(level=level), refund)
    steps.append(character, table.gm, character.rules_id, step)


def test_a_dearer_skill_may_leave_a_debt_and_a_cheaper_one_is_refunded(table):
    joan = table.approved()
    preview = change(table, "reprice", HARD)
    assert total(joan) == 6 - 12
    assert preview.cases[0].approved.broken == ["The Ability pool would be 6 in debt."]
    change(table, "reprice", {"first-aid": {"cost": "very-easy"}})
    assert total(joan) == 6 - 3


def test_a_skill_learned_in_play_is_repriced_with_its_surcharge(table):
    ann = table.approved(pick("zoology", 1), xp=10)
    advance(table, ann, "first-aid")
    advance(table, ann, "first-aid")
    was = total(ann)
    change(table, "reprice", HARD)
    assert was - total(ann) == (6 + 6) - (3 + 3)


def test_repricing_twice_changes_nothing(table):
    joan, old = table.approved(), pinned(table.campaign.rules_id)
    change(table, "reprice", HARD | {"cryptography": {"banned": True}}, settings={"ability-points": 80})
    assert total(joan) == -6 + 2 + 10
    state, steps = State.model_validate(fresh(joan).checkpoint), dict(enumerate(history(joan), 1))
    assert reprice(old, pinned(table.campaign.rules_id), state, steps).empty


def test_a_banned_line_is_refunded_at_the_price_paid_and_not_at_todays(table):
    joan = table.approved()
    change(table, "keep", HARD)
    change(table, "reprice", {"first-aid": {"cost": "hard", "banned": True}})
    assert total(joan) == 6
    assert all(each.entry.id != "first-aid" for each in sheets.sheet_in_force(fresh(joan)).lines)


def test_a_banned_handicap_takes_back_the_points_that_it_gave(table):
    joan = table.approved()
    change(table, "reprice", {"lightweight": {"banned": True}})
    assert total(joan) == -3


def test_a_price_that_was_kept_stays_kept_at_the_next_change(table):
    joan = table.approved()
    change(table, "keep", HARD)
    assert names(propose(table, HARD | {"fencing": {"cost": "very-hard"}})) == []
    change(table, "reprice", HARD | {"zoology": {"cost": "hard"}})
    assert total(joan) == 3 - 6


def test_levels_that_a_gm_gave_are_not_charged_for(table):
    joan = table.approved()
    adjust(table, joan, "first-aid", 4)
    change(table, "reprice", HARD)
    assert total(joan) == 6 - 12


def test_levels_that_a_gm_took_away_are_not_repriced(table):
    joan = table.approved()
    change(table, "reprice", HARD)
    adjust(table, joan, "first-aid", 1, refund=True)
    assert total(joan) == 6 - 2
    change(table, "reprice", {"first-aid": {"cost": "very-hard"}})
    assert total(joan) == 6 - 3


def test_a_reversed_advance_is_not_repriced(table):
    joan = table.approved(xp=10)
    advance(table, joan, "first-aid")
    joan = fresh(joan)
    steps.append(joan, table.gm, joan.rules_id, reversal(history(joan), 3))
    change(table, "reprice", HARD)
    assert total(joan) == 10 + 6 - 12


def test_only_what_was_bought_since_a_rework_is_repriced(table):
    joan = table.approved()
    rework.allow_rework(joan, table.gm, "A fresh start")
    table.minus(joan, "first-aid")
    approval.approve(table.submit(joan), table.gm)
    change(table, "reprice", HARD)
    assert total(joan) == 6 - 6


def test_a_skill_that_a_module_brought_goes_back_with_it(db):
    table = Table.set(modules=["sanity"])
    ann = table.approved(pick("san", 2))
    was = total(ann)
    change(table, "reprice", modules=[])
    assert total(ann) == was - 9


def test_an_identity_is_repriced_and_refunded_from_its_owners_points(table):
    ann = table.draft(pick("alternate-identity"))
    other = linked.link(ann, "identity", "The Count")
    drafts.put(ann, linked.on(ann, other), Pick(trait="item-source", level=2, subject="A fence", cost="easy"))
    approval.approve(table.submit(ann), table.gm)
    was = total(ann)
    change(table, "reprice", {"item-source": {"banned": True}})
    assert total(ann) == was + 3


@pytest.fixture
def morgan(db):
    table = Table.set(modules=linked.MODULES)
    morgan, wolf = linked.mage(table)
    linked.raise_(morgan, wolf, "first-aid", 2)
    approval.approve(table.submit(morgan), table.gm)
    return table, morgan, wolf


def test_a_familiar_is_repriced_from_its_own_points(morgan):
    table, morgan, wolf = morgan
    was = total(morgan)
    change(table, "reprice", HARD)
    assert (total(morgan), linked.in_force(morgan, wolf).left["ability"]) == (was, 3 * 3 - 6)


def test_banning_what_brought_a_familiar_leaves_no_orphan(morgan):
    table, morgan, _ = morgan
    was = total(morgan)
    change(table, "reprice", {"familiar": {"banned": True}})
    assert (total(morgan), linked.in_force(morgan).parts) == (was + 12, {})
