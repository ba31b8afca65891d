import pytest

from campaigns.services import change_rules, solo_campaign
from characters.cast import retirement
from characters.create import services
from characters.ledger import awards, steps
from characters.models import LedgerStep, Revision
from characters.review import approval as review
from characters.sheets import draft_sheet, sheet_in_force
from tests.rules.builders import JOAN, line
from tests.support.table import Table, fresh
from web.refusals import Refused, Stale


def reloaded(revision):
    return Revision.objects.get(pk=revision.pk)


def kinds(character):
    return [step.kind for step in character.ledger.all()]


def test_joan_is_approved_with_every_point_spent(table):
    character = fresh(table.approved())
    assert character.status == "approved"
    assert [(pool.received, pool.spent) for pool in sheet_in_force(character).pools] == [(66, 66), (70, 70)]


def test_a_double_submit_makes_one_revision(table):
    character = table.draft(*JOAN)
    version = character.version
    assert review.submit(character, table.owner, version) == review.submit(fresh(character), table.owner, version)
    assert character.revisions.count() == 1


def test_submitting_from_a_tab_that_missed_an_edit_is_refused(table):
    character = table.draft()
    version = character.version
    table.plus(character, "first-aid")
    with pytest.raises(Stale):
        review.submit(character, table.owner, version)


def test_two_gms_approving_at_once_write_one_step(at_once):
    table = Table.set()
    character = table.draft(*JOAN)
    revision = table.submit(character)
    assert at_once(*[lambda: review.approve(reloaded(revision), table.gm)] * 2) == [None, None]
    assert kinds(character) == ["opening"]


def test_of_a_simultaneous_approval_and_withdrawal_one_wins_and_the_other_is_told(at_once):
    table = Table.set()
    character = table.draft(*JOAN)
    revision = table.submit(character)
    approval, withdrawal = at_once(
        lambda: review.approve(reloaded(revision), table.gm), lambda: review.withdraw(reloaded(revision), table.owner)
    )
    assert {type(approval), type(withdrawal)} == {type(None), Stale}
    assert fresh(character).status == ("approved" if approval is None else "draft")


def test_a_gm_approves_exactly_the_revision_that_they_saw(table):
    character = table.draft()
    seen = table.submit(character)
    review.withdraw(reloaded(seen), table.owner)
    character = fresh(character)
    table.plus(character, "first-aid")
    table.submit(character)
    with pytest.raises(Stale, match="Revision 1 has already been withdrawn"):
        review.approve(seen, table.gm)
    assert (fresh(character).status, kinds(character)) == ("waiting", [])


def test_a_returned_draft_is_kept_whole_and_can_be_resubmitted(table):
    character = table.draft(*JOAN)
    revision = table.submit(character)
    with pytest.raises(Refused, match="what the player should change"):
        review.send_back(revision, table.gm, " ")
    review.send_back(revision, table.gm, "Latin is Easy here.")
    assert (character.status, line(draft_sheet(character), "biology").level) == ("returned", 4)
    assert table.submit(character).number == 2


def test_a_second_gms_comment_is_not_dropped_in_silence(table):
    revision = table.submit(table.draft())
    review.send_back(revision, table.gm, "Spend your points.")
    with pytest.raises(Stale):
        review.send_back(reloaded(revision), table.gm, "Give her a handicap.")


def test_an_advance_needs_a_change_and_a_reason(table):
    character = table.approved(xp=7)
    with pytest.raises(Refused, match="nothing to submit"):
        table.submit(character)
    table.plus(character, "first-aid")
    with pytest.raises(Refused, match="needs a reason"):
        table.submit(character, reason="")


def test_an_award_never_makes_a_waiting_advance_stale(table):
    character = table.approved(xp=4)
    table.plus(character, "first-aid")
    revision = table.submit(character)
    steps.award(fresh(character), table.gm, 5)
    review.approve(reloaded(revision), table.gm)
    assert kinds(character) == ["opening", "award", "award", "advance"]
    assert fresh(character).summary["left"] == {"stat": 4 + 5 - 4, "ability": 0}


def test_a_change_of_rules_alters_no_approved_sheet(table):
    character = table.approved(xp=7)
    change_rules(table.campaign, table.gm, 1, [], {}, house_rules={"traits": {"first-aid": {"cost": "hard"}}})
    character = fresh(character)
    assert line(sheet_in_force(character), "first-aid").cost == 6
    table.plus(character, "zoology")
    review.approve(table.submit(character), table.gm)
    assert sheet_in_force(fresh(character)).left == {"stat": 7 - 3, "ability": 0}


def test_someone_building_alone_waits_for_nobody(user):
    character = services.create(solo_campaign(user, "rtlb"), user, "Ada")
    review.submit(character, user, character.version)
    assert fresh(character).status == "approved"


def test_retiring_withdraws_what_was_waiting_and_restoring_loses_nothing(table):
    character = table.approved(xp=7)
    table.plus(character, "first-aid")
    revision = table.submit(character)
    retirement.retire(character, table.gm)
    assert (fresh(character).status, reloaded(revision).decision) == ("retired", "withdrawn")
    retirement.restore(character, character.owner)
    assert (fresh(character).status, line(draft_sheet(fresh(character)), "first-aid").level) == ("approved", 4)


def test_simultaneous_awards_both_count(at_once):
    table = Table.set()
    character = table.approved()
    at_once(*(lambda points=points: steps.award(fresh(character), table.gm, points) for points in (3, 4)))
    assert fresh(character).summary["left"]["stat"] == 7


def test_an_award_to_many_is_all_or_nothing(table):
    approved, draft = table.approved(), table.draft(name="Ada")
    with pytest.raises(Refused, match="Ada has not been approved"):
        awards.to_each(table.campaign.characters.filter(id__in=[approved.id, draft.id]), table.gm, 5, "")()
    assert kinds(approved) == ["opening"]


def test_the_ledger_only_grows(table):
    step = table.approved().ledger.get()
    steps = LedgerStep.objects.all()
    for tamper in (step.save, step.delete, steps.delete, lambda: steps.update(note="")):
        with pytest.raises(TypeError, match="only grows"):
            tamper()
