"""Whoever bids least is stuck with it, and every player draws from the bowl. No player can get out of that alone."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from campaigns.members import leave
from characters import sheets
from characters.builder import drafts
from characters.cast import retirement
from characters.corrections import adjustments
from characters.create import services
from characters.ledger import steps
from characters.models import Standing
from characters.review import approval
from characters.review.rulings import needs_ruling
from play.auctions import absences, rulings
from play.auctions import services as auction_services
from play.auctions.models import Outcome
from tests.exchange.character_files.moving import exported, imported
from tests.play.auctions.saleroom import ENEMY, SHY, bid, has, now
from tests.play.workshops.inventing import post
from tests.support.factories import MembershipFactory
from tests.support.table import fresh, ticket
from web.refusals import Refused, Stale

STUCK = (["enemy"], 50)
WAYS_OUT = {
    "On hiatus": lambda character: retirement.set_standing(character, character.owner, Standing.HIATUS),
    "Retired": lambda character: retirement.retire(character, character.owner),
    "Archived": lambda character: retirement.archive(character, character.owner),
}


def approve(room, character):
    approval.approve(room.table.submit(fresh(character)), room.gm)
    return fresh(character)


def assert_held_up(room, character):
    revision = room.table.submit(fresh(character))
    assert needs_ruling(revision)
    with pytest.raises(Refused, match="Lot 1"):
        approval.approve(revision, room.gm)
    assert not fresh(character).approved


def approve_waiting(room, character):
    approval.approve(character.revisions.get(decision="waiting"), room.gm)


def drawn(room, **options):
    bowl = room.open("bowl", [ENEMY], among=[room.ada], **options)
    room.close(bowl)
    return bowl


@pytest.mark.parametrize("way", WAYS_OUT)
def test_going_out_of_play_does_not_pass_the_prize_to_the_next_lowest(room, way, client_of):
    auction = room.open("reverse", [ENEMY])
    bid(auction, room.bo, 5)
    WAYS_OUT[way](fresh(room.ada))
    page = client_of(room.gm).get(auction.get_absolute_url()).text
    assert way in page and "still takes part" in page
    room.close(auction)
    assert (has(room.ada), has(room.bo)) == (STUCK, ([], 45))


def test_a_hiatus_frees_nobody_from_a_bid_or_a_draw(room):
    auction, bowl = room.open(), room.open("bowl", [ENEMY], among=[room.ada])
    bid(auction, room.ada, 41)
    WAYS_OUT["On hiatus"](fresh(room.ada))
    room.close(auction)
    room.close(bowl)
    assert has(room.ada) == (["eidetic-memory", "enemy"], 9)
    assert room.ada in auction_services.eligible(room.campaign)


def test_a_gm_takes_someone_out_by_excusing_them_or_declaring_a_death(room):
    cyrus, dora = room.another(), room.another("Dora")
    auction = room.open("reverse", [ENEMY], among=[room.ada, room.bo, cyrus, dora])
    bid(auction, room.bo, 5)
    bid(auction, dora, 6)
    auction_services.excuse(auction, room.ada.id, room.gm)
    retirement.set_standing(cyrus, room.gm, Standing.DEAD)
    room.close(auction)
    assert [has(each) for each in (room.ada, cyrus, room.bo, dora)] == [([], 50), ([], 50), STUCK, ([], 44)]
    assert approve(room, room.ada).approved


def a_copy(room):
    return services.copy(fresh(room.ada), room.campaign, room.table.owner, "Twin")


def a_fresh_draft(room):
    retirement.archive(fresh(room.ada), room.table.owner)
    return room.table.draft(name="Twin")


def a_file_without_it(room):
    file = exported(room.ada)
    del file["record"]
    return imported(room.table, file)


def a_file_with_a_milder_one(room):
    file = exported(room.ada)
    file["record"]["lots"][0]["picks"][0] |= SHY | {"subject": ""}
    return imported(room.table, file)


def leaving_and_coming_back(room):
    leave(room.campaign, room.table.owner)
    MembershipFactory(campaign=room.campaign, user=room.table.owner)
    return room.table.draft(name="Twin")


@pytest.mark.parametrize("way", [a_copy, a_fresh_draft, a_file_without_it, leaving_and_coming_back])
def test_a_slip_follows_its_player_to_another_character(room, way):
    bowl = drawn(room)
    assert_held_up(room, twin := way(room))
    rulings.move(now(bowl), twin.id, room.ada.id, room.gm)
    approve_waiting(room, twin)
    assert (has(twin), has(room.ada)) == (STUCK, ([], 50))
    auction_services.cancel(bowl, room.gm, "Too cruel")
    assert has(twin) == ([], 50)


def test_a_file_that_brings_the_very_slip_is_no_escape_and_an_edited_one_is(room):
    drawn(room)
    assert not absences.of_newcomer(imported(room.table, exported(room.ada)))
    assert absences.of_newcomer(a_file_with_a_milder_one(room))


def test_a_price_follows_too_and_the_first_character_is_then_held_up_in_its_turn(room):
    auction = room.sell(room.ada, 41)
    assert_held_up(room, twin := a_copy(room))
    rulings.move(now(auction), twin.id, room.ada.id, room.gm)
    with pytest.raises(Stale):
        rulings.move(now(auction), twin.id, room.ada.id, room.gm)
    approve_waiting(room, twin)
    assert (has(twin), has(room.ada)) == ((["eidetic-memory"], 9), ([], 50))
    assert_held_up(room, room.ada)


def test_bids_go_across_while_it_is_under_way(room):
    auction = room.open("reverse", [ENEMY])
    bid(auction, room.ada, 8)
    bid(auction, room.bo, 5)
    assert_held_up(room, twin := a_copy(room))
    rulings.move(now(auction), twin.id, room.ada.id, room.gm)
    room.close(auction)
    assert [has(each) for each in (twin, room.ada, room.bo)] == [([], 42), ([], 50), STUCK]


def test_two_drafts_are_not_two_tries(room):
    spare = room.table.draft(name="Spare")
    auction = room.open("reverse", [ENEMY], among=[room.ada, spare])
    bid(auction, room.ada, 1)
    room.close(auction)
    assert_held_up(room, room.ada)
    rulings.move(now(auction), room.ada.id, spare.id, room.gm)
    approve_waiting(room, room.ada)
    assert (has(room.ada), has(spare)) == (STUCK, ([], 49))


def test_a_copy_with_a_history_gets_it_in_its_ledger_on_approval(room):
    steps.award(approve(room, room.ada), room.gm, 10)
    twin = a_copy(room)
    bowl = drawn(room)
    assert_held_up(room, twin)
    rulings.move(now(bowl), twin.id, room.ada.id, room.gm)
    approve_waiting(room, twin)
    assert (has(twin), has(room.ada)) == (STUCK, ([], 50))


def test_the_gm_hears_of_a_return_to_an_older_character(room):
    older = approve(room, room.table.draft(name="Older"))
    bowl = drawn(room)
    assert not absences.in_auction(now(bowl))
    WAYS_OUT["Retired"](fresh(room.ada))
    assert [each.character for each in absences.in_auction(now(bowl))] == [older]
    rulings.move(now(bowl), older.id, room.ada.id, room.gm)
    assert has(older) == STUCK


def test_a_latecomer_draws_from_what_is_left(room):
    bowl = room.open("bowl", [ENEMY, SHY], among=[room.ada])
    room.close(bowl)
    assert approve(room, room.bo).approved  # The GM left him out.
    assert_held_up(room, cyrus := room.another())
    rulings.bring_in(now(bowl), cyrus.id, room.gm)
    approve_waiting(room, cyrus)
    assert sorted(has(cyrus)[0] + has(room.ada)[0]) == ["enemy", "shy"]
    with pytest.raises(Refused, match="No slips are left"):
        rulings.bring_in(now(bowl), room.another("Dora").id, room.gm)


def test_missing_an_auction_for_something_good_is_no_escape(room):
    room.sell(room.ada, 7)
    assert approve(room, room.another()).approved


def test_the_review_page_tells_the_gm_alone_and_takes_the_ruling(room, client_of):
    bowl, gm = drawn(room), client_of(room.gm)
    revision = room.table.submit(twin := a_copy(room))
    for page in (revision, bowl):
        assert "Move it from Adaline" in gm.get(page.get_absolute_url()).text
        assert "entered “Lot 1”" not in client_of(twin.owner).get(page.get_absolute_url()).text
    review = gm.get(revision.get_absolute_url()).text
    assert "Nothing needs your decision" not in review
    assert ">Approve</button>" not in review and "it pays nothing and gets nothing" in review
    run = f"{bowl.get_absolute_url()}run/"
    assert post(client_of(twin.owner), run, do=f"clear:{twin.id}").status_code == 403
    assert post(gm, run, do=f"clear:{twin.id}", review=1).redirect_chain == [(revision.get_absolute_url(), 302)]
    approve_waiting(room, twin)
    assert (has(twin), has(room.ada), Outcome.objects.count()) == (([], 50), STUCK, 1)


def test_no_rework_reopening_or_fresh_start_within_one_sheds_it(room):
    drawn(room)
    approve(room, room.ada)
    adjustments.reverse(fresh(room.ada), room.gm, 1, "Start again", 1)
    for edit in (drafts.start_over, drafts.undo):
        edit(ada := fresh(room.ada), ticket(ada))
        assert [line.pick.trait for line in sheets.draft_sheet(fresh(ada)).lines if line.pick.locked] == ["enemy"]
    assert has(approve(room, room.ada)) == STUCK


def test_the_queue_finds_those_who_missed_a_draw_with_as_many_queries_at_any_size(room, client_of):
    drawn(room)
    gm, address, counts = client_of(room.gm), reverse("review_queue", args=[room.campaign.id]), []
    room.table.submit(fresh(room.ada))
    gm.get(address)
    for names in (["Cy"], ["Di", "Ed"]):
        for name in names:
            room.table.submit(fresh(room.another(name)))
        with CaptureQueriesContext(connection) as queries:
            entries = gm.get(address).context["entries"]
        counts.append(len(queries))
    assert counts[0] == counts[1]
    assert [each.plain for each in entries[1:]] == [False] * 3
