import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from characters.cast import newcomers, retirement
from characters.models import LedgerStep, Standing
from play.checkout import confirmation, xp_bank
from play.checkout.models import BankEntry, Effect, Receipt
from play.episodes.models import Episode
from play.goods import holdings, income
from play.goods import services as goods
from play.goods.wares import Ware
from tests.play.checkout.desk import Desk, awards, crowd, played, sign_up
from tests.play.planting import switch_on
from tests.rules.builders import pick
from tests.support.factories import MembershipFactory
from tests.support.sizes import long
from tests.support.table import Table, fresh
from web.refusals import Refused


def test_each_period_signed_up_for_is_worth_one_xp(table, episode, joan, kit, desk):
    absent = table.approved(name="Absent")
    assert "Checked out 2 characters" in desk().confirm().html
    assert (awards(joan), awards(kit), awards(absent)) == ([3], [2], [])
    episode.refresh_from_db()
    assert episode.checked_out_at
    assert table.owner.notifications.filter(text__contains="checked out of The Fog").exists()


def test_an_episode_is_worth_at_most_seven_and_a_bonus_goes_on_top(table, joan, kit, desk):
    long = played(table.campaign, periods=9)
    sign_up(long, joan, kit)
    desk(long).type(kit, bonus=2).confirm()
    assert (awards(joan), awards(kit)) == ([7], [9])


def test_the_gm_sets_the_rate_and_the_limit_and_the_next_episode_keeps_them(table, joan, kit, desk):
    desk().type("terms", rate=4, most=10).confirm()
    assert (awards(joan), awards(kit)) == ([10], [8])
    later = desk(played(table.campaign))
    assert (later.cell("terms", "rate"), later.cell("terms", "most")) == ("4", "10")


def test_typed_xp_replaces_the_periods_and_none_writes_no_award(episode, joan, kit, desk):
    desk().type(joan, xp=5).type(kit, xp=0).confirm()
    assert (awards(joan), awards(kit), episode.receipts.count()) == ([5], [], 2)


def test_a_rookie_earns_double(db, client_of):
    table = Table.set(modules=["experienced-characters"])
    switch_on(table.campaign, "episodes")
    rookie = table.approved({"trait": "experience", "options": {"tier": "rookie"}})
    sign_up(episode := played(table.campaign), rookie)
    Desk(client_of(table.gm), episode).confirm()
    assert rookie.ledger.get(kind="award").priced.gained == 6


def test_a_game_with_no_check_out_rules_has_no_limit(db, client_of):
    table = Table.set(game="glowing-portal")
    switch_on(table.campaign, "episodes")
    hero = table.approved(pick("strength", 3))
    sign_up(episode := played(table.campaign, periods=9), hero)
    Desk(client_of(table.gm), episode).confirm()
    assert awards(hero) == [9]


@pytest.mark.parametrize("players", [10, long(200)])
def test_all_the_players_are_one_transaction(table, episode, joan, desk, monkeypatch, players):
    switch_on(table.campaign, "episodes", "goods")
    income.set_terms(table.campaign, 0, "${}", 0, 10)
    desk()
    with CaptureQueriesContext(connection) as few:
        desk()
    few = len(few)
    everyone = [joan, *crowd(episode, joan, players - 1)]
    with CaptureQueriesContext(connection) as many:
        page = desk()
    assert len(many) == few
    for number in range(1, page.html.count('name="page"') + 2):
        for each in (each for each in everyone if page.cell(each, "seen")):
            page.type(each, bonus=1, money=5, debrief="Fought well.")
        page.press(page=number + 1)
    sent = page.form | {"confirm": "1"}

    def refuse(*args, **kwargs):
        raise Refused("The very last step fails.")

    with monkeypatch.context() as patch:
        patch.setattr(confirmation, "tell_players", refuse)
        assert page.client.post(page.url, sent).status_code == 422
    assert not LedgerStep.objects.filter(kind="award").exists()
    assert not Receipt.objects.exists()
    assert set(holdings.balances(each.id for each in everyone).values()) == {0}

    assert [page.client.post(page.url, sent).status_code for _ in range(2)] == [302, 302]
    assert [step.priced.awarded for step in LedgerStep.objects.filter(kind="award")] == [4] * players
    assert set(holdings.balances(each.id for each in everyone).values()) == {15}


def test_a_long_grid_keeps_every_page_and_confirms_them_together(episode, joan, desk, settings):
    settings.DATA_UPLOAD_MAX_NUMBER_FIELDS = 60
    first, second, third, fourth = crowd(episode, joan, 4)
    page = desk().type(first, bonus="lots").type(second, here="").press(page=2)
    assert not page.cell(first, "seen")
    page.type(fourth, bonus=2).press(q="joan").type(joan, periods=1).confirm()
    assert (page.status, page.cell(first, "bonus"), awards(joan)) == (422, "lots", [])
    assert "Checked out 4 characters" in page.type(first, bonus=1).confirm().html
    assert [awards(each) for each in (first, second, third, fourth, joan)] == [[4], [], [3], [5], [1]]


def test_all_means_every_page_and_an_unseen_change_stops_a_confirmation(episode, joan, desk, settings):
    settings.DATA_UPLOAD_MAX_NUMBER_FIELDS = 60
    crowd(episode, joan, 4)
    assert "Tick at least one" in desk().press(tick="none").confirm().html
    page = desk().press(tick="all")
    desk(query="?page=2").type(joan, bonus=9).save()
    assert (page.confirm().status, awards(joan)) == (409, [])
    assert "Checked out 5 characters" in page.confirm().html


@pytest.mark.parametrize(
    ("cells", "words"),
    [
        ({"periods": "4"}, "Periods</bdi></a>: Give a whole number from 0 to 3"),
        ({"periods": ""}, "Periods"),
        ({"xp": "8"}, "The limit is 7"),
        ({"bonus": "two"}, "Bonus</bdi></a>: Give a whole number"),
        ({"bonus": "9" * 5000}, "Give a whole number"),
        ({"bonus": "1000000"}, "at most 1,000,000 in all"),
        ({"banked": "-1"}, "Give a whole number"),
        ({"effect": "Limp", "add": "-1"}, "Say what"),
        ({"effect": "Limp", "add": "-1", "target": "Luckiness"}, "Nothing on a sheet"),
        ({"add": "-1", "target": "Dodge"}, "Give the effect a name"),
        ({"debrief": "d" * 50_001}, "at most 50,000"),
    ],
)
def test_one_bad_row_is_named_and_nothing_is_written_or_lost(joan, kit, desk, cells, words):
    page = desk().type(joan, effect="Scar", banked=1, debrief='<b>"Brave"</b>').type(kit, **cells).confirm()
    assert page.status == 422
    assert f'<a href="#row-{kit.id}"><bdi>Kit</bdi>' in page.html
    assert words in page.html
    assert {cell: page.cell(kit, cell) for cell in cells} == cells
    assert page.cell(joan, "debrief") == '<b>"Brave"</b>'
    assert not (awards(joan) or Effect.objects.exists() or BankEntry.objects.exists() or Receipt.objects.exists())


@pytest.mark.parametrize("end", [Standing.DEAD, Standing.RETIRED])
def test_a_last_game_counts_towards_what_a_successor_inherits(table, joan, kit, desk, end):
    retirement.set_standing(fresh(kit), table.gm, end)
    page = desk()
    assert not page.cell(kit, "here")
    assert "Checked out 2 characters." in page.type(kit, here="on").confirm().html
    assert newcomers.estate(fresh(kit)) == 2


def test_one_who_died_without_signing_up_has_a_row_until_a_game_has_passed(table, episode, desk):
    walk_in = table.approved()
    retirement.set_standing(walk_in, table.gm, Standing.DEAD)
    assert desk().cell(walk_in, "seen")
    assert not desk(played(table.campaign, name="The Thaw")).cell(walk_in, "seen")


def test_a_player_who_has_left_is_not_told_of_a_check_out(table, joan, desk):
    table.campaign.memberships.filter(user=table.owner).delete()
    assert "player has left the campaign" in desk().type(joan, banked=1).confirm().html
    assert "Checked out 1 character." in desk().type(joan, banked="").confirm().html
    assert not table.owner.notifications.filter(text__contains="The Fog").exists()


def test_a_character_archived_since_the_page_was_opened_is_named(table, joan, kit, desk):
    page = desk()
    retirement.archive(fresh(kit), table.fellow)
    assert "Untick it" in page.confirm().html
    assert not awards(joan)
    assert "Checked out 1 character." in page.type(joan, here="on").type(kit, here="").confirm().html


def test_a_cancelled_episode_checks_out_nobody(joan, desk):
    page = desk()
    Episode.objects.update(cancelled=True)
    assert (page.confirm().status, awards(joan)) == (422, [])


def test_two_pages_confirmed_one_after_the_other_award_once(joan, desk):
    first, second = desk(), desk()
    first.confirm()
    assert "Nothing was awarded twice" in second.confirm().html
    assert awards(joan) == [3]


def test_two_gms_confirming_at_once_award_once(at_once, table, episode, joan, kit, desk, client_of):
    other = MembershipFactory(campaign=table.campaign, role="gm").user
    pages = [page.type(joan, banked=2, effect="Scar") for page in (desk(), Desk(client_of(other), episode))]
    assert [page.status for page in at_once(*(page.confirm for page in pages))] == [200, 200]
    assert (awards(joan), awards(kit), Effect.objects.count()) == ([3], [2], 1)
    assert xp_bank.balance(table.campaign, table.owner) == 2


def test_someone_missed_is_checked_out_later(joan, kit, desk):
    page = desk().type(kit, here="").confirm()
    assert (awards(joan), awards(kit)) == ([3], [])
    page.type(kit, here="on").confirm()
    assert (awards(joan), awards(kit)) == ([3], [2])


def test_a_half_filled_grid_comes_back_mistakes_and_all(joan, kit, desk):
    desk().type(joan, bonus="lots", debrief="One\r\nTwo\0").type(kit, here="").type("terms", most="").save()
    page = desk()
    assert (page.cell(joan, "bonus"), page.cell(joan, "debrief")) == ("lots", "One\nTwo")
    assert (page.cell(kit, "here"), page.cell("terms", "most"), awards(joan)) == ("", "", [])


def test_two_gms_may_fill_in_different_rows(joan, kit, desk):
    first, second = desk(), desk()
    first.type(joan, bonus=1).save()
    second.type(kit, bonus=2).save()
    assert (second.status, second.cell(joan, "bonus"), second.cell(kit, "bonus")) == (200, "1", "2")


def test_two_gms_on_one_row_are_shown_both_before_either_is_lost(joan, desk):
    first, second = desk(), desk()
    first.type(joan, debrief="Hers").save()
    second.type(joan, debrief="His").save()
    assert (second.status, second.cell(joan, "debrief"), desk().cell(joan, "debrief")) == (409, "His", "Hers")
    assert "Hers" in second.html
    assert second.save().cell(joan, "debrief") == "His"


def test_nobody_confirms_figures_that_they_have_not_seen(joan, desk):
    first, second = desk(), desk()
    first.type(joan, bonus=5).save()
    assert (second.confirm().status, second.cell(joan, "bonus"), awards(joan)) == (409, "5", [])
    second.confirm()
    assert awards(joan) == [8]


def test_what_is_typed_for_someone_checked_out_meanwhile_is_handed_back(joan, desk):
    first, second = desk(), desk()
    first.confirm()
    second.type(joan, debrief="A long story").confirm()
    assert (second.status, awards(joan)) == (409, [3])
    assert "A long story" in second.html


@pytest.fixture
def arrows(table, joan):
    switch_on(table.campaign, "episodes", "goods")
    income.set_terms(table.campaign, 0, "${}", 0, 100)
    goods.pay([fresh(joan)], table.gm, 50)
    return goods.give([fresh(joan)], table.gm, Ware(name="Arrow"), 5)


@pytest.mark.parametrize(("typed", "purse"), [("15", 65), ("-7.50", 42.5), ("=20", 20), ("=0", 0), ("+1,000", 1050)])
def test_money_and_items_are_settled(joan, arrows, desk, typed, purse):
    page = desk().type(joan, money=typed, effect="Scar", **{f"item-{arrows.id}": 2})
    assert "2 × <bdi>Arrow" in page.type("terms", income="").confirm().html
    assert holdings.balances([joan.id])[joan.id] == purse
    carried = fresh(joan).belongings
    assert (carried["items"][0]["quantity"], carried["effects"][0]["name"]) == (3, "Scar")


def test_income_goes_to_those_who_played(table, joan, kit, arrows, desk):
    desk().type(kit, here="").confirm()
    assert holdings.balances([joan.id, kit.id]) == {joan.id: 150, kit.id: 0}


@pytest.mark.parametrize(("money", "count"), [("-51", 0), ("1,5", 0), ("NaN", 0), ("1.005", 0), ("", 6)])
def test_nobody_returns_more_than_they_have(joan, arrows, desk, money, count):
    page = desk().type(joan, money=money, **{f"item-{arrows.id}": count}).confirm()
    assert (page.status, awards(joan)) == (422, [])
    assert f'href="#row-{joan.id}"' in page.html


def test_only_a_gm_has_the_grid(table, episode, joan, client_of):
    staff = MembershipFactory(campaign=table.campaign, role="staff").user
    url, form = f"/episodes/{episode.id}/checkout/", {f"{joan.id}.seen": "0:", f"{joan.id}.here": "on", "confirm": "1"}
    for user, status in ((table.owner, 403), (staff, 403), (table.other_gm, 404), (None, 302)):
        assert client_of(user).get(url).status_code == client_of(user).post(url, form).status_code == status
    switch_on(table.campaign, "goods")
    assert client_of(table.gm).get(url).status_code == 404
