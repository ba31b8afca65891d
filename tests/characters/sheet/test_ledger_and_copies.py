import pytest

from characters.ledger import steps
from characters.models import Character
from characters.review import approval
from tests.characters.sheet.making import url, words
from tests.support.factories import CampaignFactory, MembershipFactory


@pytest.fixture
def veteran(table, joan):
    """Joan, who has paid 4 of her 7 XP for First Aid 4."""
    table.plus(joan, "first-aid")
    approval.send_back(table.submit(joan), table.gm, "Who taught her?")
    approval.approve(table.submit(joan, "Joined the fire brigade"), table.gm)
    return joan


@pytest.fixture
def copy(veteran, owner):
    def send(**fields):
        chosen = {"name": "Twin", "campaign": veteran.campaign_id, "history": "kept", "op": "one"}
        return owner.post(url("copy", veteran), chosen | fields)

    return send


def test_the_ledger_shows_each_step_with_its_balance_and_each_decision(table, veteran, owner):
    page = words(owner.get(url("ledger", veteran)))
    expected = [
        "Advance: First Aid 3 → 4 XP left 3 (−4) Ability left 0",
        "Joined the fire brigade",
        f"Approved by {table.gm}",
        "Award of 7 XP XP left 7 (+7) Ability left 0",
        "Episode 1",
        "Character created STAT left 0 Ability left 0",
        "Revision 2 Returned",
    ]
    assert [text for text in expected if text not in page] == []
    assert "Who taught her?" in words(owner.get(url("conversation", veteran)))


def test_a_long_ledger_is_paged_and_takes_no_more_queries(table, veteran, owner, django_assert_max_num_queries):
    for _ in range(50):
        steps.award(veteran, table.gm, 1)
    table.owner.notifications.update(read=True)  # A visit with news to read takes one query more.
    with django_assert_max_num_queries(7):
        assert "XP left 53 (+1)" in words(owner.get(url("ledger", veteran)))
    assert "XP left 3 (−4)" in words(owner.get(url("ledger", veteran), {"steps": 2}))


def test_a_draft_has_a_blank_ledger(table, owner):
    assert "ledger is empty" in owner.get(url("ledger", table.draft())).text


def test_a_copy_is_made_once_and_its_history_waits_to_be_accepted(table, copy, owner):
    assert copy().url == copy().url
    twin = Character.objects.get(name="Twin")
    page = words(owner.get(url("ledger", twin)))
    assert "XP left 3 (−4)" in page
    assert page.count("Not yet accepted") == 3
    approval.approve(table.submit(twin), table.gm)
    page = words(owner.get(url("ledger", twin)))
    assert "Not yet accepted" not in page
    assert page.count("Copied history, accepted by") == 3


def test_a_copy_as_first_built_has_no_advances(copy, owner):
    assert "First Aid level 3" in words(owner.get(copy(history="dropped").url))


def test_a_copy_alone_keeps_its_rules(table, copy):
    copy(campaign="alone")
    campaign = Character.objects.get(name="Twin").campaign
    assert (campaign.solo, campaign.rules_id) == (True, table.campaign.rules_id)


def test_a_copy_goes_only_to_a_campaign_that_one_belongs_to(table, copy):
    other = CampaignFactory()
    refusal = copy(campaign=other.id)
    assert refusal.status_code == 422
    assert 'value="Twin"' in refusal.text
    MembershipFactory(campaign=other, user=table.owner)
    copy(campaign=other.id)
    assert other.characters.get().owner == table.owner
