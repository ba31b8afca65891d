import pytest

from accounts.models import Notification
from campaigns.models import Role
from characters.ledger import awards, steps
from characters.review import approval
from tests.rules.builders import JOAN, pick
from tests.support.factories import MembershipFactory
from web.refusals import Refused


def told():
    return [(each.user, each.text) for each in Notification.objects.order_by("id")]


def test_a_submission_is_told_once_to_each_gm_and_to_nobody_else(table):
    second = MembershipFactory(campaign=table.campaign, role=Role.GM).user
    MembershipFactory(campaign=table.campaign, role=Role.STAFF)
    joan = table.draft()
    version = joan.version
    for _ in range(2):
        approval.submit(joan, table.owner, version)
    text = f"{table.owner} submitted Joan for review in {table.campaign.name}."
    assert told() == [(table.gm, text), (second, text)]


def test_the_owner_is_told_of_decisions_and_awards_but_of_no_line_or_comment(table):
    joan = table.draft(*JOAN, pick("dark-secret", 1, "Spy"))
    approval.send_back(table.submit(joan), table.gm, "Drop the spy")
    revision = table.submit(joan)
    for _ in range(2):
        approval.approve(revision, table.gm, "A fine spy")
    steps.award(joan, table.gm, 5, "For spying")
    assert [text for user, text in told() if user == table.owner] == [
        "Joan was returned to you with a comment.",
        "Joan was approved with a comment.",
        "Joan was awarded 5 XP.",
    ]


def test_nobody_is_told_of_their_own_act(table):
    table.approved(owner=table.gm, xp=5)
    assert told() == []


def test_an_award_that_is_refused_for_one_is_told_to_none(table):
    cast = [table.approved(), table.draft(owner=table.fellow)]
    before = told()
    with pytest.raises(Refused):
        awards.to_each(table.campaign.characters.filter(id__in=[each.id for each in cast]), table.gm, 5, "")()
    assert told() == before
