import pytest

from accounts.models import Notification
from characters.builder import drafts, linked_characters
from characters.corrections import adjustments, waivers
from characters.create import services
from characters.ledger import steps
from characters.review import approval
from characters.sheets import draft_sheet
from rules.engine import Pick
from rules.engine.history.corrections import flags_on
from tests.characters.corrections.acts import (
    approve,
    buy,
    give,
    given,
    in_force,
    left,
    reverse,
    rework,
    set_level,
    waive,
)
from tests.characters.linked import MODULES, link, mage, on, raise_
from tests.rules.builders import pick
from tests.support.table import Table, fresh, ticket
from web.refusals import Refused, Stale

STATS = [pick(stat, 2) for stat in ("str", "dex", "iq", "will")]  # 36 of the 60 STAT points.


@pytest.fixture
def medic(table):
    """With 24 STAT and 64 Ability points left."""
    return table.approved(*STATS, pick("first-aid", 3))


@pytest.fixture
def coven(db):
    return Table.set(modules=MODULES)


def test_a_wound_costs_and_refunds_nothing_unless_asked(table, medic):
    set_level(table, medic, "dex", 1)
    set_level(table, medic, "lightweight", 2)
    sheet = in_force(medic)
    assert (sheet.build.level("dex"), sheet.build.level("lightweight")) == (1, 2)
    assert sheet.left == {"stat": 24, "ability": 64}
    assert medic.ledger.last().note == "As we agreed"
    assert Notification.objects.filter(user=table.owner, text="A GM adjusted Joan.").count() == 2


def test_granted_levels_are_not_added_again_on_reload_and_are_never_refunded(table, medic):
    set_level(table, medic, "first-aid", 5)
    buy(table, fresh(medic), "disguise")
    assert [in_force(medic).build.level("first-aid") for _ in range(2)] == [5, 5]
    before = left(medic)
    set_level(table, medic, "first-aid", 2, refund=True)
    assert left(medic) == before + 3


def test_a_refund_is_what_was_paid_and_cannot_be_had_twice(table, medic):
    buy(table, medic, "disguise", "disguise")  # 6, and 6 for a new Hard skill.
    set_level(table, medic, "disguise", 1, refund=True)
    assert left(medic) == 88 - 12 + 4
    set_level(table, medic, "disguise", 3)
    set_level(table, medic, "disguise", 0, refund=True)
    assert left(medic) == 88


def test_a_level_lost_without_a_refund_is_not_refunded_later(table, medic):
    set_level(table, medic, "first-aid", 1)
    set_level(table, medic, "first-aid", 0, refund=True)
    assert left(medic) == 88 + 1


def test_removing_a_handicap_refunds_nothing(table):
    character = table.approved(*STATS, pick("lightweight", 2))
    set_level(table, character, "lightweight", 0, refund=True)
    assert left(character) == 94 + 3


def test_awards_pay_a_debt_first_and_it_blocks_only_what_deepens_it(table, medic):
    give(table, medic, "stat", -30)
    buy(table, medic, "first-aid")
    table.plus(medic, "iq")
    with pytest.raises(Refused, match="short"):
        table.submit(medic)
    steps.award(medic, table.gm, 10)
    assert in_force(medic).left == {"stat": 4, "ability": 60}


def test_what_needed_a_lost_line_is_flagged_until_it_is_waived(table):
    character = table.approved(*STATS, pick("disguise", 2), pick("impersonate", 2, "The Queen"))
    set_level(table, character, "disguise", 0)
    assert flags_on(in_force(character)) == ["Impersonate: The Queen 2 needs Disguise 2."]
    waive(table, character, "needs/impersonate")
    assert not flags_on(in_force(character))


def test_free_levels_go_with_what_gave_them(db):
    table = Table.set(modules=["default-power-hitter"])
    character = table.approved(pick("str", 5))
    assert in_force(character).build.level("power-hitter") == 1
    set_level(table, character, "str", 4)
    assert "Power Hitter" not in [line.label for line in in_force(character).lines]


def test_a_familiar_goes_with_its_entry_and_a_reversal_brings_it_back(coven):
    morgan, wolf = mage(coven)
    approve(coven, morgan)
    was = in_force(morgan).parts[wolf]
    raise_(morgan, wolf, "first-aid")
    set_level(coven, morgan, "familiar", 0)
    assert not in_force(morgan).parts
    assert not draft_sheet(fresh(morgan)).parts
    reverse(coven, morgan)
    now = in_force(morgan).parts[wolf]
    assert (now.state.picks, now.left) == (was.state.picks, was.left)


def test_a_familiar_is_adjusted_too_and_its_allowance_follows_its_owner(coven):
    morgan, wolf = mage(coven)
    raise_(morgan, wolf, "first-aid", 2)
    approve(coven, morgan)
    set_level(coven, morgan, "first-aid", 1, wolf, refund=True)
    set_level(coven, morgan, "familiar", 2)
    assert in_force(morgan).parts[wolf].left == {"stat": 2 * 2, "ability": 3 * 2 - 1}


def test_a_refund_for_an_identitys_line_goes_to_whoever_paid(table):
    spy = table.draft(*STATS, pick("alternate-identity", 1))
    count = link(spy, "identity", "The Count")
    before = sum(draft_sheet(spy).left.values())
    drafts.put(spy, on(spy, count), Pick.model_validate(pick("contact", 2, "The embassy")))
    approve(table, spy)
    assert left(spy) < before
    set_level(table, spy, "contact", 0, count, refund=True)
    assert left(spy) == before
    assert not any(in_force(spy).parts[count].left.values())


def test_an_adjustment_returns_a_submission_that_it_upsets(table, medic):
    table.plus(medic, "first-aid")
    revision = table.submit(medic)
    set_level(table, medic, "first-aid", 1)
    revision.refresh_from_db()
    assert revision.decision == "returned"


def test_a_correction_needs_a_reason_and_the_ledger_that_was_seen(table, medic):
    with pytest.raises(Refused, match="reason"):
        adjustments.give_points(medic, table.gm, 1, " ", "stat", 1)
    steps.award(medic, table.gm, 1)
    with pytest.raises(Stale):
        adjustments.give_points(medic, table.gm, 1, "Late", "stat", 1)


def test_a_drafts_waiver_enters_the_ledger_at_approval(table):
    character = table.draft(*STATS, pick("impersonate", 2, "The Queen"))
    with pytest.raises(Refused):
        table.submit(character)
    waive(table, character, "needs/impersonate")
    approve(table, character)
    assert [(step.kind, step.note) for step in character.ledger.all()][1:] == [("waive", "As we agreed")]
    assert (fresh(character).waivers, in_force(character).waived) == ([], {"needs/impersonate"})


def test_withdrawing_a_waiver_returns_the_submission_that_needs_it(table, medic):
    waive(table, medic, "needs/impersonate")
    table.put(medic, pick("impersonate", 1, "The Queen"))
    table.submit(medic)
    waivers.withdraw(*given(table, medic), "needs/impersonate")
    assert fresh(medic).review == "returned"
    with pytest.raises(Refused, match="withdrawn at step 3"):
        reverse(table, medic, 2)


def test_an_award_is_reversed_once_only(table, medic):
    steps.award(medic, table.gm, 50)
    reverse(table, medic)
    assert (left(medic), in_force(medic).state.gained) == (88, 0)
    for position, why in ((2, "reversed already"), (3, "not one that can")):
        with pytest.raises(Refused, match=why):
            reverse(table, medic, position)


def test_advances_on_one_line_are_reversed_newest_first(table, medic):
    buy(table, medic, "first-aid")
    buy(table, medic, "first-aid")
    with pytest.raises(Refused, match="Step 3 built on the same line"):
        reverse(table, medic, 2)
    reverse(table, medic, 3)
    reverse(table, medic, 2)
    assert (left(medic), in_force(medic).build.level("first-aid")) == (88, 3)


def test_reversing_the_advance_that_brought_a_familiar_ends_it(coven):
    morgan = coven.approved(*STATS, xp=20)
    coven.plus(morgan, "familiar")
    linked_characters.add(morgan, on(morgan), "familiar", "Ash", "wolf")
    approve(coven, morgan)
    reverse(coven, morgan)
    assert (left(morgan), in_force(morgan).parts) == (94 + 20, {})


def test_reversing_a_first_approval_reopens_creation(table, medic):
    reverse(table, medic, 1)
    table.minus(medic, "first-aid")
    approve(table, medic)
    assert (left(medic), medic.ledger.last().kind) == (88 + 3, "rework")


def test_a_rework_keeps_what_was_earned_and_what_it_bought(table, medic):
    steps.award(medic, table.gm, 10)
    buy(table, medic, "first-aid")
    rework(table, medic)
    table.plus(medic, "disguise")
    revision = table.submit(medic, "")
    steps.award(medic, table.gm, 5)
    assert in_force(medic).build.level("first-aid") == 4
    approval.approve(revision, table.gm)
    assert (left(medic), in_force(medic).build.level("first-aid")) == (88 - 4 - 2 + 15, 4)
    assert draft_sheet(fresh(medic)).step.empty
    reverse(table, medic, 3)
    reverse(table, medic, 2)
    assert left(medic) == 88 - 2 + 5


def test_a_step_cannot_be_reversed_across_a_rework_of_its_line(table, medic):
    buy(table, medic, "first-aid")
    rework(table, medic)
    table.minus(medic, "first-aid")
    approve(table, medic)
    with pytest.raises(Refused, match="rework at step 4"):
        reverse(table, medic, 2)


def test_a_rework_that_is_called_off_leaves_the_sheet_as_it_was(table, medic):
    rework(table, medic)
    drafts.start_over(medic, ticket(medic))
    adjustments.call_off_rework(*given(table, medic))
    assert draft_sheet(fresh(medic)).step.empty
    assert left(medic) == 88


@pytest.mark.parametrize(("finished", "level", "points"), [(False, 3, 88), (True, 1, 93)])
@pytest.mark.parametrize("history", [True, False])
def test_a_copy_is_of_the_sheet_in_force_during_and_after_a_rework(table, medic, finished, level, points, history):
    steps.award(medic, table.gm, 10)
    rework(table, medic)
    table.minus(medic, "first-aid")
    table.minus(medic, "first-aid")
    if finished:
        approve(table, medic)
    twin = services.copy(medic, table.campaign, table.owner, "Twin", history)
    approve(table, twin)
    assert (in_force(twin).build.level("first-aid"), left(twin)) == (level, points + 10 * history)
