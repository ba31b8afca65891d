import json

import pytest

from characters import sheets
from characters.builder import drafts
from characters.corrections import adjustments
from characters.create import services
from characters.ledger import steps
from characters.review import approval
from characters.roster import coverage
from characters.sheet import sharing
from play.auctions import bids
from play.auctions import services as auction_services
from play.auctions.models import Bid, Outcome
from rules.engine import Unreadable, read_character
from tests.characters.builder.clicking import address, click, row_text
from tests.characters.rule_changes.changing import change
from tests.play.auctions.saleroom import AMBIDEXTROUS, ENEMY, MEMORY, SHY, Saleroom, bid, has
from tests.support.table import fresh, ticket
from web.refusals import Refused, Stale

WON = (["eidetic-memory"], 43)


def locked_line(character):
    return next(line for line in sheets.draft_sheet(fresh(character)).lines if line.pick.locked)


def approve(room, character):
    approval.approve(room.table.submit(fresh(character)), room.gm)
    return fresh(character)


def test_no_minus_edit_undo_or_starting_over_removes_it(room, client_of):
    room.table.plus(room.ada, "strength")
    room.sell(room.ada, 7)
    ada, pick = fresh(room.ada), locked_line(room.ada).pick
    with pytest.raises(Refused, match="locked"):
        room.table.minus(ada, "eidetic-memory", pick.id)
    with pytest.raises(Refused, match="locked"):
        room.table.put(ada, {**MEMORY, "id": pick.id, "level": 0})
    room.table.plus(ada, "will")
    for edit in (drafts.undo, drafts.undo, drafts.start_over, drafts.undo):
        edit(ada, ticket(ada))
        assert has(ada) == WON
    client = client_of(ada.owner)
    assert "locked" in click(client, ada, f"remove:eidetic-memory:{pick.id}").text
    assert "locked: from an auction" in row_text(client.get(address(ada, "?step=picks")), "eidetic-memory")


def test_a_player_cannot_forge_or_copy_one(room):
    with pytest.raises(Refused, match="locked"):
        room.table.put(room.ada, {**MEMORY, "locked": True})
    file = {"format": 1, "ruleset": "glowing-portal", "name": "Cheat", "picks": [{**MEMORY, "locked": True}]}
    with pytest.raises(Unreadable, match=r"picks\[0\].locked"):
        read_character(json.dumps(file).encode())
    room.sell(room.ada, 7)
    assert has(services.copy(fresh(room.ada), room.campaign, room.ada.owner, "Twin")) == ([], 50)
    assert has(services.copy(approve(room, room.ada), room.campaign, room.ada.owner, "Twin")) == ([], 50)


def test_it_starts_secret_and_its_player_may_reveal_it(room):
    room.sell(room.ada, 7)

    def shown():
        return "Eidetic Memory" in [line.label for line in sheets.public_sheet(fresh(room.ada)).lines]

    assert not shown()
    sharing.mark_secret(fresh(room.ada), locked_line(room.ada).pick.id, False)
    assert shown()


def test_the_gm_finds_it_on_a_draft_when_asking_who_has_it(room):
    room.sell(room.ada, 7)
    holders = coverage.holders_of([fresh(room.ada), fresh(room.bo)], "eidetic-memory")
    assert [holder.character for holder in holders] == [room.ada]


def test_it_does_not_count_toward_the_quota(db):
    room = Saleroom(settings={"disadvantage-points": 40})
    room.sell(room.bo, 5, kind="reverse", prizes=[ENEMY])
    assert has(room.ada) == (["enemy"], 10)


def test_a_winner_who_had_bought_it_drops_the_bought_line(room):
    room.table.plus(room.ada, "eidetic-memory")
    room.sell(room.ada, 7)
    (problem,) = sheets.draft_sheet(ada := fresh(room.ada)).errors
    room.table.minus(ada, "eidetic-memory", problem.pick)
    assert has(ada) == WON


def test_the_reviewer_and_the_opening_step_show_it(room, client_of):
    room.sell(room.ada, 7)
    revision = room.table.submit(fresh(room.ada))
    page = client_of(room.gm).get(f"/revisions/{revision.id}/").text
    assert "Won in Lot 1" in page and "Eidetic Memory" in page
    approval.approve(revision, room.gm)
    charges = {charge.label: charge.points for charge in room.ada.ledger.get().priced.charges}
    assert (charges["Won in Lot 1"], charges["Eidetic Memory"], has(room.ada)) == (7, 0, WON)


def test_a_waiting_character_stays_in_the_queue_with_it(room):
    room.table.submit(room.ada)
    room.sell(room.ada, 7)
    approval.approve(room.ada.revisions.get(decision="waiting"), room.gm)
    assert has(room.ada) == WON


def test_a_waiting_character_that_it_makes_illegal_is_returned(room):
    room.table.plus(room.ada, "eidetic-memory")
    room.table.submit(room.ada)
    room.sell(room.ada, 7)
    assert fresh(room.ada).status == "returned"


def test_an_approved_character_gets_a_ledger_step_that_a_rework_keeps(room, client_of):
    approve(room, room.ada)
    room.sell(room.ada, 7)
    assert has(room.ada) == WON
    assert "Won in Lot 1" in client_of(room.ada.owner).get(f"/characters/{room.ada.id}/ledger/").text
    adjustments.allow_rework(fresh(room.ada), room.gm, 2, "Second thoughts")
    assert has(approve(room, room.ada)) == WON


def test_an_approved_character_pays_nothing_for_what_it_has_and_cannot_improve_a_prize(room):
    room.table.plus(room.ada, "ambidextrous")
    approve(room, room.ada)
    room.sell(room.ada, 7, prizes=[AMBIDEXTROUS])
    assert has(room.ada) == ([], 30)
    room.sell(room.ada, 1, prizes=[{"trait": "fame", "options": {"reach": "local"}}])
    with pytest.raises(Refused, match="locked"):
        room.table.put(fresh(room.ada), {"trait": "fame", "options": {"reach": "everywhere"}})


@pytest.mark.parametrize("approved", ["never", "before", "after"])
def test_a_mistake_is_put_right_by_reopening(room, approved):
    if approved == "before":
        approve(room, room.ada)
    auction = room.open()
    bid(auction, room.bo, 7)
    bid(auction, room.ada, 41)
    room.close(auction)
    if approved == "after":
        approve(room, room.ada)
    auction_services.reopen(auction, room.gm, "She meant 4")
    auction_services.strike(auction, Bid.objects.get(points=41).id)
    room.close(auction)
    assert (has(room.ada), has(room.bo)) == (([], 50), WON)


def test_cancelling_refunds_once_and_to_the_pools_that_paid(room):
    steps.award(approve(room, room.ada), room.gm, 10)
    first = room.sell(room.ada, 55)
    assert has(room.ada, "float")[1] == 5
    auction_services.cancel(first, room.gm, "Wrong prize")
    second = room.sell(room.ada, 7)
    adjustments.reverse(fresh(room.ada), room.gm, 5, "Wrong again", 5)
    auction_services.cancel(second, room.gm, "Wrong again")
    assert (has(room.ada), has(room.ada, "float")) == (([], 50), ([], 10))


def test_only_a_slip_that_is_in_the_bowl_can_be_withdrawn(room):
    bowl = room.open("bowl", [ENEMY, SHY])
    bids.draw(bowl, room.ada.id, room.ada.owner)
    drawn = Outcome.objects.get()
    with pytest.raises(Stale, match="Put it back first"):
        auction_services.withdraw_prize(bowl, drawn.slip_id)
    auction_services.put_back(bowl, drawn.id, room.gm)
    auction_services.withdraw_prize(bowl, drawn.slip_id)
    assert bowl.prizes.get(withdrawn=True).id == drawn.slip_id


def test_a_slip_can_be_put_back(room):
    bowl = room.open("bowl", [ENEMY, SHY])
    bids.draw(bowl, room.ada.id, room.ada.owner)
    auction_services.put_back(bowl, Outcome.objects.get().id, room.gm)
    assert has(room.ada) == ([], 50)
    room.close(bowl)
    assert len(has(room.ada)[0]) == 1


@pytest.mark.parametrize("approved", [False, True])
def test_a_hidden_entry_can_be_the_prize(room, approved):
    if approved:
        approve(room, room.ada)
    luck = {"name": "Luck", "kind": "advantage", "cost": 25, "hidden": True}
    change(room.table, "reprice", house_rules={"entries": [luck]})
    auction = room.sell(room.ada, 7, prizes=[{"trait": "luck"}])
    assert has(room.ada) == (["luck"], 43)
    assert "luck" not in sheets.draft_sheet(fresh(room.bo)).rules.entries
    assert sheets.draft_sheet(fresh(room.ada)).legal
    auction_services.cancel(auction, room.gm, "Too good")
    assert has(room.ada) == ([], 50) and not fresh(room.ada).unlocked


def test_a_new_price_for_the_entry_changes_nothing(room):
    room.sell(room.ada, 7)
    approve(room, room.ada)
    change(room.table, "reprice", {"eidetic-memory": {"cost": 45}})
    assert has(room.ada) == WON
