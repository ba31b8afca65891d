import pytest

from campaigns import services as campaigns
from characters.builder import drafts
from characters.create import services
from characters.ledger import steps
from characters.models import Decision
from characters.review import approval
from tests.characters.roster.pages import at, words
from tests.rules.builders import JOAN, pick
from tests.support.table import Table, fresh, ticket


@pytest.fixture
def advance(table):
    """Joan, with 20 XP, asks for Zoology 3 (3 points) and a new Hard skill (2 + 6)."""
    joan = table.approved(xp=20)
    table.plus(joan, "zoology")
    table.plus(joan, "pick-lock")
    return table.submit(joan, "A summer at the zoo")


@pytest.fixture
def gm(table, client_of):
    return client_of(table.gm)


def read(client, revision):
    return words(client.get(revision.get_absolute_url()))


def decide(client, revision, action, comment="", op="one"):
    return client.post(f"/revisions/{revision.id}/{action}/", {"comment": comment, "op": op})


def test_an_advance_shows_what_changed_its_price_the_pools_and_the_reason(gm, advance):
    page = read(gm, advance).partition("The rest of the sheet")
    assert "2 → 3 3 Ability" in page[0]
    assert "New after creation: 6 0 → 1 8 Ability" in page[0]
    assert "In all 11" in page[0]
    assert "Before After XP 20 9 Ability 0 0" in page[2]
    assert "A summer at the zoo" in page[0]
    assert "Nothing needs your decision" in page[0]
    assert ("Chemistry" in page[0], "Chemistry" in page[2]) == (False, True)


def test_a_new_character_shows_its_proposed_prices_first_and_its_totals(table, gm):
    page = read(gm, table.submit(table.draft(*JOAN)))
    rulings = page.partition("Needs a decision")[2].partition("Approving accepts")[0]
    assert "Y Team lab is priced as Easy" in rulings
    assert "Microbiology is priced as Easy" in rulings
    assert "STAT 66 66 0 Ability 70 70 0" in page


def test_an_award_made_while_it_waits_shows_in_the_pools_and_does_not_stop_approval(table, gm, advance):
    steps.award(advance.character, table.gm, 5)
    assert "XP 25 14" in read(gm, advance)
    assert decide(gm, advance, "approve").status_code == 302


def test_a_resubmission_shows_the_earlier_comment_and_what_was_revised(table, gm, advance):
    decide(gm, advance, "return", "No locks at a zoo")
    joan = fresh(advance.character)
    table.minus(joan, "pick-lock")
    table.plus(joan, "autopsy")
    second = table.submit(joan)
    page = read(gm, second)
    assert "returned revision 2 No locks at a zoo" in page
    assert ("Autopsy Revised" in page, "Zoology Revised" in page) == (True, False)
    assert "Removed since it was returned: Pick Lock" in page

    decide(gm, second, "approve")
    joan = fresh(joan)
    table.plus(joan, "chemistry")
    assert "No locks" not in read(gm, table.submit(joan))


def test_a_copy_shows_its_claimed_history_and_the_rules_that_it_breaks(table, gm):
    strict = Table.set(gm=table.gm)
    campaigns.change_rules(strict.campaign, table.gm, 1, [], {}, {"traits": {"cryptography": {"banned": True}}})
    copy = services.copy(table.approved(xp=20), strict.campaign, strict.owner, "Joan")
    drafts.adopt_rules(copy, ticket(copy))
    page = read(gm, strict.submit(copy))
    assert "Against this campaign’s rules: Cryptography" in page
    assert "20 XP gives 20 Episode 1" in page.partition("Its imported or copied history")[2]


def test_the_gm_is_told_when_the_rules_have_changed_since(table, gm, advance):
    assert "rules have changed" not in read(gm, advance)
    campaigns.change_rules(table.campaign, table.gm, 1, [], {"stat-points": 50})
    assert "rules have changed since this was submitted" in read(gm, advance)


def test_a_secret_pick_is_marked(table, gm):
    revision = table.submit(table.draft(*JOAN[:4], pick("dark-secret", 3, "Forged her diploma")))
    assert "Forged her diploma Secret" in read(gm, revision)


def test_the_queue_is_oldest_first_and_each_decision_leads_to_the_next(table, gm):
    zed, ada = (table.submit(table.draft(name=name)) for name in ("Zed", "Ada"))
    queue = words(gm.get(at(table, "review/")))
    assert queue.index("Zed") < queue.index("Ada")
    assert decide(gm, zed, "approve").url == ada.get_absolute_url()
    assert decide(gm, ada, "return", "Too plain").url == at(table, "review/")
    assert (fresh(zed.character).status, fresh(ada.character).status) == ("approved", "returned")
    assert "Nothing to review" in words(gm.get(at(table, "review/")))


def test_the_owner_reads_a_past_revision_as_it_was_and_has_nothing_to_press(table, client_of, gm, advance):
    owner = client_of(table.owner)
    assert "/approve/" not in owner.get(advance.get_absolute_url()).text
    decide(gm, advance, "approve", "Well earned")
    steps.award(advance.character, table.gm, 100)
    page = read(owner, advance)
    assert f"Approved by {table.gm}" in page
    assert "Well earned" in page
    assert "XP 20 9" in page


@pytest.mark.parametrize(("comment", "error"), [(" ", "Say what the player should change"), ("a\0b", "Null char")])
def test_returning_needs_a_readable_comment(gm, advance, comment, error):
    response = decide(gm, advance, "return", comment)
    assert (response.status_code, error in response.text) == (422, True)
    assert fresh(advance.character).status == "waiting"


@pytest.mark.parametrize("action", ["approve", "return"])
def test_a_replaced_revision_is_not_decided_and_the_comment_is_kept(table, gm, advance, action):
    joan = advance.character
    approval.withdraw(advance, table.owner)
    table.plus(joan, "autopsy")
    newer = table.submit(joan)

    response = decide(gm, advance, action, "Lovely")

    assert response.status_code == 409
    assert "Revision 2 has already been withdrawn" in response.text
    assert f'href="{newer.get_absolute_url()}"' in response.text
    assert ">Lovely</textarea>" in response.text
    newer.refresh_from_db()
    assert (newer.decision, fresh(joan).summary["left"]["stat"]) == (Decision.WAITING, 20)


def test_a_double_click_on_approve_acts_once_and_leaves_the_next_waiting(table, gm, advance):
    following = table.submit(table.draft())
    assert [decide(gm, advance, "approve").url for _ in range(2)] == [following.get_absolute_url()] * 2
    assert fresh(advance.character).summary["left"]["stat"] == 9
    assert fresh(following.character).status == "waiting"


def test_two_approvals_at_once_act_once(at_once, table, client_of, advance):
    clients = [client_of(table.gm) for _ in range(2)]
    answers = at_once(*(lambda client=client: decide(client, advance, "approve") for client in clients))
    assert [answer.status_code for answer in answers] == [302, 302]
    assert advance.character.ledger.filter(kind="advance").count() == 1


def test_of_an_approval_and_a_return_at_once_one_wins_and_the_other_is_told(at_once, table, client_of, advance):
    one, other = client_of(table.gm), client_of(table.gm)
    answers = at_once(lambda: decide(one, advance, "approve"), lambda: decide(other, advance, "return", "No"))
    assert sorted(answer.status_code for answer in answers) == [302, 409]
    assert fresh(advance.character).status == ("approved" if answers[0].status_code == 302 else "returned")


def test_the_review_page_takes_few_queries(gm, advance, django_assert_max_num_queries):
    with django_assert_max_num_queries(11):
        gm.get(advance.get_absolute_url())
