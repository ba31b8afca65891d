"""A whole episode is priced before the lock is taken, and whatever has changed by then is priced again."""

import pytest
from django.db import connection

from characters.ledger import steps
from characters.models import Decision, Review
from characters.review import approval
from play.checkout import corrections
from play.goods import holdings, income
from tests.play.checkout.desk import Desk, crowd, played, sign_up, xp_of
from tests.play.checkout.test_rates_and_heirs import heir_of, share
from tests.play.planting import switch_on
from tests.support.table import fresh

pytestmark = pytest.mark.postgresql


def locked_queries(action):
    sent, depth = [], len(connection.atomic_blocks)

    def note(execute, sql, *rest):
        sent.append(len(connection.atomic_blocks) > depth)
        return execute(sql, *rest)

    with connection.execute_wrapper(note):
        assert action().status_code == 302
    return sum(sent)


def test_no_more_queries_are_sent_under_the_lock_for_more_characters(table, client_of, monkeypatch):
    switch_on(table.campaign, "episodes", "goods")
    like, gm, real = table.approved(), client_of(table.gm), holdings.percent_of
    income.set_terms(table.campaign, 0, "${}", 0, 10)

    def unlocked(character):
        assert len(connection.atomic_blocks) == 1
        return real(character)

    def season(size):
        cast = crowd(episode := played(table.campaign), like, size)

        def confirm():
            desk = Desk(gm, episode)
            for each in cast:
                desk.type(each, xp=3, banked=1, money=5, effect="Limp")
            return locked_queries(lambda: gm.post(desk.url, desk.form | {"confirm": "1"}))

        first, seen = confirm(), corrections.mark_of(episode)
        reopening = locked_queries(lambda: gm.post(f"/episodes/{episode.id}/reopen/", {"seen": seen}))
        assert xp_of(cast[-1]) == 0
        again = confirm()
        incomes = locked_queries(lambda: gm.post(f"/campaigns/{table.campaign.id}/goods/incomes/"))
        assert (xp_of(cast[-1]), holdings.balances([cast[-1].id])[cast[-1].id]) == (3, 5 + 10 + 10)
        return first, reopening, again, incomes

    monkeypatch.setattr(holdings, "percent_of", unlocked)
    counts = [season(size) for size in (1, 2, 5)]
    assert counts[1] == counts[2]


@pytest.fixture
def reopening(table, episode, joan, desk):
    """Prices the taking back of Joan's 10 XP, and gives the action that does it."""
    desk().type(joan, xp=3, bonus=7).confirm()

    def price():
        priced = corrections.priced_ahead(episode, table.gm, "")
        return lambda: corrections.reopen(episode, table.gm, corrections.mark_of(episode), priced=priced)

    return price


def test_an_award_made_after_the_pricing_is_kept(table, joan, reopening):
    reopen = reopening()
    steps.award(fresh(joan), table.gm, 7)
    reopen()
    assert xp_of(joan) == 7


@pytest.mark.parametrize("priced_first", [False, True])
def test_an_advance_that_spends_the_award_is_returned(table, joan, reopening, priced_first):
    reopen = reopening()
    table.plus(fresh(joan), "surgery")
    revision = table.submit(fresh(joan))
    version = fresh(joan).version
    (reopen if priced_first else reopening())()
    revision.refresh_from_db()
    assert (revision.decision, revision.decided_by, xp_of(joan)) == (Decision.RETURNED, table.gm, 0)
    assert (fresh(joan).review, fresh(joan).version) == (Review.RETURNED, version + 1)
    assert table.owner.notifications.filter(text="Joan was returned to you with a comment.").count() == 1


def test_a_successor_is_checked_out_and_reopened_beside_its_predecessor(table, episode, joan, desk, client_of):
    share(table, 50)
    sign_up(episode, heir := heir_of(table, joan))
    for _ in range(2):
        desk().type(joan, here="on", xp=3, bonus=7).type(heir, xp=3).confirm()
        assert (xp_of(joan), xp_of(heir)) == (10, 5 + 3)
        client_of(table.gm).post(f"/episodes/{episode.id}/reopen/", {"seen": corrections.mark_of(episode)})
        assert (xp_of(joan), xp_of(heir)) == (0, 0)


def test_one_that_is_withdrawn_while_many_are_approved_is_left_out_and_named(table, client_of, monkeypatch):
    revisions = sorted((table.submit(table.draft(name=name)) for name in "ABC"), key=lambda each: each.character_id)
    real, transactions = approval.approve, []

    def then_withdraw(revision, by):
        real(revision, by)
        transactions.append(connection.savepoint_ids[-1])
        approval.withdraw(revisions[1], table.owner)

    monkeypatch.setattr(approval, "approve", then_withdraw)
    gm, form = client_of(table.gm), {"op": "one", "revision": [each.id for each in revisions]}
    page, repeat = (gm.post(f"/campaigns/{table.campaign.id}/review/approve/", form, follow=True) for _ in range(2))
    assert "Approved 2 characters." in page.text
    assert f"something changed meanwhile: {revisions[1].character.name}." in page.text
    assert (repeat.status_code, "Approved 2" in repeat.text) == (200, False)
    assert [fresh(each.character).position for each in revisions] == [1, 0, 1]
    assert len(set(transactions)) == 2
