import pytest

from play.checkout import xp_bank
from play.checkout.models import BankEntry
from tests.play.checkout.desk import awards
from tests.support.table import fresh
from web.refusals import Refused


@pytest.fixture
def url(table, episode):
    return f"/campaigns/{table.campaign.id}/bank/"


def test_a_member_with_no_character_banks_xp_and_gives_it_later(table, url, client_of):
    deposit = {"op": "a", "deposit": "1", "points": "3", "note": "Cooked", "member": table.owner.pk}
    for _ in range(2):
        client_of(table.gm).post(url, deposit)
    assert "You have 3 XP banked" in client_of(table.owner).get(url).text
    assert "Cooked" not in client_of(table.fellow).get(url).text
    joan = table.approved()
    for _ in range(2):
        assert client_of(table.owner).post(url, {"op": "b", "character": joan.id, "points": "2"}).status_code == 302
    assert (awards(joan), xp_bank.balance(table.campaign, table.owner)) == ([2], 1)


@pytest.mark.parametrize("points", ["4", "0", "-1", "1.5", ""])
def test_a_gift_is_a_whole_part_of_what_is_banked(table, joan, url, client_of, points):
    xp_bank.deposit(table.campaign, table.gm, {table.owner.pk: 3})
    assert client_of(table.owner).post(url, {"character": joan.id, "points": points}).status_code == 422
    assert not awards(joan)


def test_a_gift_goes_to_an_approved_character_of_ones_own(table, kit, url, client_of):
    xp_bank.deposit(table.campaign, table.gm, {table.owner.pk: 3})
    for character in (kit, table.draft()):
        assert client_of(table.owner).post(url, {"character": character.id, "points": 1}).status_code == 422
        with pytest.raises(Refused):
            xp_bank.give(fresh(character), table.owner, 1)
    assert xp_bank.balance(table.campaign, table.owner) == 3


def test_only_a_gm_banks_and_only_for_members(table, url, client_of):
    deposit = {"deposit": "1", "points": "3", "member": table.owner.pk}
    assert client_of(table.owner).post(url, deposit).status_code == 403
    assert client_of(table.other_gm).post(url, deposit).status_code == 404
    assert client_of(table.gm).post(url, deposit | {"member": table.other_gm.pk}).status_code == 422
    assert not BankEntry.objects.exists()


def test_a_mistake_is_taken_back_by_a_further_entry_and_never_below_zero(table, episode):
    xp_bank.deposit(table.campaign, table.gm, {table.owner.pk: 3})
    xp_bank.deposit(table.campaign, table.gm, {table.owner.pk: -2})
    with pytest.raises(Refused, match="only 1 XP"):
        xp_bank.deposit(table.campaign, table.gm, {table.owner.pk: -2})
    assert [entry.points for entry in BankEntry.objects.order_by("id")] == [3, -2]


def test_simultaneous_gifts_cannot_overspend(at_once, table, joan):
    xp_bank.deposit(table.campaign, table.gm, {table.owner.pk: 3})
    one, two = fresh(joan), fresh(table.approved(name="Second"))
    results = at_once(lambda: xp_bank.give(one, table.owner, 2), lambda: xp_bank.give(two, table.owner, 2))
    assert sum(isinstance(result, Refused) for result in results) == 1
    assert (awards(one) + awards(two), xp_bank.balance(table.campaign, table.owner)) == ([2], 1)


def test_the_pages_queries_do_not_grow_with_its_record(table, joan, url, client_of, django_assert_max_num_queries):
    for _ in range(15):
        xp_bank.deposit(table.campaign, table.gm, {table.owner.pk: 1, table.fellow.pk: 1})
        xp_bank.give(fresh(joan), table.owner, 1)
    gm = client_of(table.gm)
    with django_assert_max_num_queries(12):
        gm.get(url)
