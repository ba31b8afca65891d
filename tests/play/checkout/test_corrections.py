"""A confirmed check-out is put right by further entries."""

from datetime import timedelta
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.utils import timezone

from characters.cast import retirement
from characters.corrections import adjustments
from characters.ledger import reconcile, steps
from characters.models import Standing
from characters.review import approval
from exchange.account_data.download import write_archive
from exchange.campaign_files import exporter
from play.checkout import confirmed_rows, corrections, xp_bank
from play.checkout.models import BankEntry, Effect, Receipt
from play.episodes import calendar, services
from play.episodes.models import Episode
from play.goods import holdings, income, item_edits
from play.goods import services as goods
from play.goods.wares import Ware
from tests.characters.roster.pages import words
from tests.exchange.campaign_files.files import imported
from tests.play.checkout.desk import Correction, as_released, correct, reopen, xp_of
from tests.play.planting import switch_on
from tests.support.factories import MembershipFactory
from tests.support.table import fresh
from web.refusals import Refused, Stale


@pytest.fixture
def form(table, episode, client_of):
    return lambda character, gm=table.gm: Correction(client_of(gm), episode, character)


@pytest.fixture
def arrows(table, joan):
    switch_on(table.campaign, "episodes", "goods")
    income.set_terms(table.campaign, 0, "${}", 0, 100)
    return goods.give([fresh(joan)], table.gm, Ware(name="Arrow"), 5)


def purse(character):
    return holdings.balances([character.id])[character.id]


def banked(table, user=None):
    return xp_bank.balance(table.campaign, user or table.owner)


def reverse(table, character, position=2):
    adjustments.reverse(fresh(character), table.gm, fresh(character).position, "A slip", position)


def test_every_page_shows_the_corrected_row(table, episode, joan, desk, form, client_of):
    desk().type(joan, bonus=5, banked=2, debrief="Meant for Kit").confirm()
    page = form(joan).type(joan, periods=2, bonus=1, banked=1, debrief="Held the gate")
    page.form["reason"] = "Left early"
    assert "The check-out is saved" in page.save().html
    assert (xp_of(joan), banked(table)) == (2 + 1, 1)
    assert [(step.priced.awarded, step.note) for step in joan.ledger.all()][1:] == [
        (8, "The Fog: 3 periods, with a bonus of 5"),
        (-8, "Correction of The Fog: Left early"),
        (3, "The Fog: 2 periods, with a bonus of 1"),
    ]
    owner = client_of(table.owner)
    for url in (f"{joan.get_absolute_url()}episodes/", episode.get_absolute_url()):
        assert "2 periods 2 XP +1 bonus 1 banked Corrected" in words(owner.get(url))
        assert "Meant for Kit" not in owner.get(url).text
    write_archive(table.owner, file := BytesIO())
    exported = ZipFile(file).read("check-outs.json").decode()
    assert ('"bonus": 1' in exported, "Held the gate" in exported, "Meant for Kit" in exported) == (True, True, False)
    assert "Meant for Kit" in form(joan).html
    assert table.owner.notifications.filter(text__contains="was corrected").count() == 1


@pytest.mark.parametrize("released", [False, True])
def test_saving_it_unchanged_or_withdrawing_a_debrief_writes_to_no_ledger(table, joan, arrows, desk, form, released):
    cells = {"xp": 5, "banked": 1, "money": "7.50", "effect": "Limp", "add": -1, "target": "Dodge", "debrief": "Oops"}
    desk().type(joan, **cells, **{f"item-{arrows.id}": 5}).confirm()
    if released:
        as_released()
    before = fresh(joan).position, fresh(joan).belongings, BankEntry.objects.count(), Effect.objects.get()
    assert (form(joan).save().status, Receipt.history.count()) == (200, 1)
    form(joan).type(joan, debrief="").save()
    assert Receipt.objects.get().debrief == ""
    assert (fresh(joan).position, fresh(joan).belongings, BankEntry.objects.count(), Effect.objects.get()) == before


@pytest.mark.parametrize("released", [False, True])
def test_one_who_was_not_there_gives_it_all_back_and_can_be_checked_out_again(
    table, joan, arrows, desk, form, released
):
    steps.award(fresh(joan), table.gm, 3, "Of the same size, and earlier")
    desk().type(joan, banked=2, money=15, effect="Scar", **{f"item-{arrows.id}": 5}).confirm()
    if released:
        as_released()
    goods.pay([fresh(joan)], table.gm, 1)
    page = form(joan).type(joan, here="", banked="").save()
    assert (xp_of(joan), banked(table), purse(joan), Receipt.objects.count()) == (3, 0, 1, 0)
    assert fresh(joan).ledger.last().priced.reverses == 3
    assert (fresh(joan).belongings["items"][0]["quantity"], fresh(joan).belongings.get("effects", [])) == (5, [])
    assert not page.cell(joan, "here")
    desk().type(joan, here="on").confirm()
    assert (xp_of(joan), purse(joan)) == (6, 116)


def test_money_income_items_and_an_effect_are_corrected(joan, arrows, desk, form):
    desk().type(joan, money=150, effect="Limp", add=-2, target="Dodge", **{f"item-{arrows.id}": 4}).confirm()
    page = form(joan).type(joan, money=15, income="", add=-1, **{f"item-{arrows.id}": 1}).save()
    assert (purse(joan), fresh(joan).belongings["items"][0]["quantity"]) == (15, 4)
    assert ("+$15<" in page.html, Effect.objects.get().add) == (True, -1)


def test_money_that_is_spent_is_kept_only_if_the_gm_says_so(table, joan, arrows, desk, form):
    desk().confirm()
    goods.pay([fresh(joan)], table.gm, -70)
    page = form(joan).type(joan, here="").save()
    assert (page.status, xp_of(joan), purse(joan)) == (422, 3, 30)
    assert "Joan ($70)" in page.html
    page.form["forgive"] = "on"
    assert (page.save().status, xp_of(joan), purse(joan)) == (200, 0, 0)


def test_helper_xp_alone_pays_nothing_for_playing(table, episode, joan, kit, arrows, desk, form):
    retirement.set_standing(fresh(kit), table.gm, Standing.HIATUS)
    page = desk().type(joan, here="", banked=2).type(kit, here="", banked=1).confirm()
    assert "Helped, and did not play" in page.html
    assert (xp_of(joan), purse(joan), banked(table), banked(table, table.fellow)) == (0, 0, 2, 1)
    form(joan).type(joan, here="on").save()
    assert (xp_of(joan), purse(joan), banked(table)) == (3, 100, 2)


def test_what_else_is_typed_for_a_helper_is_not_dropped(table, joan, desk):
    page = desk().type(joan, here="", banked=2, bonus=1).confirm()
    assert (page.status, page.cell(joan, "bonus"), banked(table)) == (422, "1", 0)


def test_spent_xp_leaves_a_debt_and_returns_a_waiting_advance(table, episode, joan, desk):
    desk().type(joan, bonus=9).confirm()
    left = fresh(joan).summary["left"]["stat"]
    table.plus(fresh(joan), "first-aid")
    approval.approve(table.submit(fresh(joan)), table.gm)
    spent = left - fresh(joan).summary["left"]["stat"]
    table.plus(fresh(joan), "first-aid")
    waiting = table.submit(fresh(joan))
    correct(table, episode, joan, periods="1", bonus="")
    waiting.refresh_from_db()
    assert (xp_of(joan), waiting.decision) == (1, "returned")
    assert fresh(joan).summary["left"]["stat"] == left - 11 - spent < 0


def test_banked_xp_that_was_given_away_leaves_a_debt_in_the_bank(table, episode, joan, desk, client_of):
    desk().type(joan, banked=3).confirm()
    xp_bank.give(fresh(joan), table.owner, 3)
    [warning] = correct(table, episode, joan, banked="1")
    url = f"{table.campaign.get_absolute_url()}bank/"
    page = client_of(table.owner).get(url).text
    assert "owes the bank 2 XP" in warning and "Owes 2 XP" in client_of(table.gm).get(url).text
    assert "You owe the bank 2 XP" in page and "pays that off" in page
    xp_bank.deposit(table.campaign, table.gm, {table.owner.pk: 1})
    assert banked(table) == -1
    with pytest.raises(Refused, match="only 0 XP"):
        xp_bank.give(fresh(joan), table.owner, 1)


@pytest.mark.parametrize("released", [False, True])
def test_the_bank_of_whoever_played_it_then_is_corrected(table, episode, joan, desk, released):
    desk().type(joan, banked=3).confirm()
    if released:
        as_released()
    table.campaign.characters.update(owner=table.fellow)
    for points in (1, 2):
        correct(table, episode, joan, banked=str(points))
        assert (banked(table), banked(table, table.fellow)) == (points, 0)


@pytest.mark.parametrize("released", [False, True])
def test_an_award_reversed_by_hand_shows_and_is_not_taken_twice(table, episode, joan, desk, form, released):
    desk().confirm()
    if released:
        as_released()
    early = form(joan)
    reverse(table, joan)
    assert "Award of 3 reversed" in desk().html
    assert early.type(joan, debrief="Late").save().status == 409
    form(joan).type(joan, debrief="Fine").save()
    assert xp_of(joan) == 0
    form(joan).type(joan, xp=2).save()
    assert xp_of(joan) == 2
    reverse(table, joan, 4)
    reopen(table, episode)
    assert xp_of(joan) == 0


@pytest.mark.parametrize("released", [False, True])
def test_a_reversed_gift_returns_to_the_bank(table, joan, client_of, released):
    xp_bank.deposit(table.campaign, table.gm, {table.owner.pk: 5})
    steps.award(fresh(joan), table.gm, 2)
    xp_bank.give(fresh(joan), table.owner, 2)
    steps.award(fresh(joan), table.gm, 2)
    if released:
        as_released()
    assert "goes back to the bank" in client_of(table.gm).get(f"{joan.get_absolute_url()}gm/reverse/?step=3").text
    for position, left in ((2, 3), (4, 3), (3, 5)):
        reverse(table, joan, position)
        assert banked(table) == left


@pytest.mark.parametrize("end", [Standing.HIATUS, Standing.DEAD, "archived"])
def test_a_character_out_of_play_is_corrected_and_checked_out_again(table, episode, joan, desk, end):
    desk().confirm()
    retirement.archive(fresh(joan), table.gm) if end == "archived" else retirement.set_standing(joan, table.gm, end)
    correct(table, episode, joan, periods="2")
    reopen(table, episode)
    assert xp_of(joan) == 0
    desk().confirm()
    assert xp_of(joan) == 2


def test_sent_twice_it_acts_once_and_a_second_gm_is_shown_both(table, joan, desk, form):
    desk().confirm()
    first, twin, rival = form(joan), form(joan), form(joan)
    assert [page.type(joan, bonus=2).save().status for page in (first, twin)] == [200, 200]
    assert (xp_of(joan), fresh(joan).position) == (5, 4)
    rival.type(joan, bonus=4).save()
    assert (rival.status, rival.cell(joan, "bonus"), xp_of(joan)) == (409, "4", 5)
    assert "The other GM saved" in rival.html
    assert (rival.save().status, xp_of(joan)) == (200, 7)


def test_two_gms_correcting_at_once_take_turns(at_once, table, joan, desk, form):
    desk().confirm()
    other = MembershipFactory(campaign=table.campaign, role="gm").user
    pages = [form(joan).type(joan, bonus=1), form(joan, other).type(joan, bonus=2)]
    assert sorted(page.status for page in at_once(*(page.save for page in pages))) == [200, 409]
    assert xp_of(joan) == 3 + Receipt.objects.get().bonus


def test_a_bad_figure_changes_nothing_and_loses_nothing(joan, desk, form):
    desk().confirm()
    page = form(joan).type(joan, periods=9, debrief="A long story").save()
    assert (page.status, page.cell(joan, "debrief"), xp_of(joan)) == (422, "A long story", 3)


def test_reopening_takes_all_back_and_keeps_the_grid(table, episode, joan, kit, arrows, desk, client_of):
    desk().type(joan, money="=20", banked=1, effect="Scar", debrief="Brave").confirm()
    gm, url = client_of(table.gm), f"{episode.get_absolute_url()}reopen/"
    seen = gm.get(url).context["seen"]
    assert [gm.post(url, {"seen": seen}).status_code for _ in range(2)] == [302, 302]
    assert (xp_of(joan), xp_of(kit), purse(joan), purse(kit), banked(table)) == (0, 0, 0, 0, 0)
    assert not (Effect.objects.exists() or Episode.objects.get().checked_out_at)
    assert "Brave" not in client_of(table.owner).get(f"{joan.get_absolute_url()}episodes/").text
    desk().type("terms", rate=2).confirm()
    assert (xp_of(joan), xp_of(kit), purse(joan), banked(table)) == (6, 4, 120, 1)
    assert (Effect.objects.get().name, joan.receipts.get().debrief) == ("Scar", "Brave")
    assert (gm.post(url, {"seen": seen}).status_code, xp_of(joan)) == (409, 6)


def test_a_reopened_episode_that_is_still_to_come_is_the_next_again(table, episode, joan, desk):
    Episode.objects.update(starts=timezone.now() + timedelta(days=7))
    desk().confirm()
    row = confirmed_rows.opened(episode, fresh(joan)).row
    reopen(table, episode)
    assert calendar.upcoming(table.campaign.id, timezone.now()) == episode
    with pytest.raises(Stale, match="not checked out"):
        corrections.correct(episode, fresh(joan), table.gm, row.seen, row.typed | {"bonus": "1"})
    services.set_cancelled(episode, table.gm, True)
    assert Episode.objects.get().cancelled


@pytest.mark.parametrize("released", [False, True])
def test_it_can_be_corrected_after_the_campaign_has_moved(table, episode, joan, arrows, desk, released):
    desk().type(joan, bonus=4, banked=2, money=5, **{f"item-{arrows.id}": 2}).confirm()
    if released:
        as_released()
    else:
        correct(table, episode, joan, bonus="1")
    exporter.export(table.campaign, file := BytesIO())
    twin = imported(table.gm, file.getvalue())
    reopen(table, twin.episodes.get())
    moved = twin.characters.get()
    assert (xp_of(moved), purse(moved), moved.belongings["items"][0]["quantity"]) == (0, 0, 5)
    assert (list(xp_bank.balances(twin).values()), banked(table), list(reconcile.faults_of(moved))) == ([0], 2, [])


def test_only_a_gm_corrects_or_reopens(table, episode, joan, desk, client_of):
    desk().confirm()
    for url in (f"{joan.get_absolute_url()}checkouts/{episode.id}/", f"{episode.get_absolute_url()}reopen/"):
        for user, status in ((table.owner, 403), (table.other_gm, 404), (None, 302)):
            assert client_of(user).get(url).status_code == client_of(user).post(url).status_code == status


def rename(table, item):
    return item_edits.edit(table.campaign, table.gm, item, Ware(name="Silver arrow"))


def held(character):
    return {each.name: each.quantity for each in holdings.items_by_character([character.id])[character.id]}


@pytest.mark.parametrize("released", [False, True])
def test_a_return_that_is_undone_gives_back_the_item_as_it_was_edited(table, joan, arrows, desk, form, released):
    desk().type(joan, **{f"item-{arrows.id}": 4}).confirm()
    if released:
        as_released()
    silver = rename(table, arrows)
    form(joan).type(joan, **{f"item-{silver.id}": 1}).save()
    assert (held(joan), xp_of(joan), purse(joan)) == ({"Silver arrow": 4}, 3, 100)


def test_a_return_follows_an_edit_through_reopening(table, episode, joan, arrows, desk):
    desk().type(joan, **{f"item-{arrows.id}": 4}).confirm()
    silver = rename(table, arrows)
    corrections.reopen(episode, table.gm, corrections.mark_of(episode))
    assert held(joan) == {"Silver arrow": 5}
    item_edits.edit(table.campaign, table.gm, silver, Ware(name="Gold arrow"))
    desk().confirm()
    assert held(joan) == {"Gold arrow": 1}
