from datetime import timedelta

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from campaigns.house_rules import proposals
from play.announcements.models import Announcement
from play.checkout import debriefs
from play.episodes import attendance
from play.episodes.models import Episode
from play.goods.trades import offers
from play.workshops import services as workshops
from play.world.models import Page
from tests.characters.roster.pages import words
from tests.play.auctions.saleroom import Saleroom, bid
from tests.play.downtime.making import act, answer, release, schedule
from tests.play.goods.market import Market, offer
from tests.play.workshops.alchemist import LUTHER, MODULES, sent
from tests.support.factories import MembershipFactory
from tests.support.table import Table


def both(client, table):
    """The home page and the Overview."""
    return words(client.get("/")), words(client.get(table.campaign.home_url))


def on_both(client, table, line):
    home, overview = (line in page for page in both(client, table))
    assert home == overview
    return home


def unread(user, part):
    return user.notifications.filter(read=False, text__contains=part).exists()


def test_a_player_signs_up_on_the_overview_and_sees_their_place_in_line(table, client_of):
    joan, bob = table.approved(), table.draft(name="Bob", owner=table.fellow)
    episode, client = schedule(table), client_of(table.owner)
    Episode.objects.update(cap=1)
    attendance.answer(Episode.objects.get(), bob, table.fellow, True, timezone.now())
    assert on_both(client, table, "Are you coming to The Long Night?")
    here = f"http://testserver{table.campaign.home_url}"
    back = client.post(reverse("episodes:answer", args=[episode.id]), {"coming": joan.id}, HTTP_REFERER=here)
    assert back.url.endswith(table.campaign.home_url)
    home, overview = both(client, table)
    assert "The Long Night On the waiting list" in home
    assert "Number 1 on the waiting list" in overview
    assert "Are you coming" not in home + overview


def test_only_staff_and_gms_are_shown_the_door(table, client_of):
    door, staff = reverse("door", args=[schedule(table).id]), MembershipFactory(campaign=table.campaign, role="staff")
    shown = [door in client_of(each).get(table.campaign.home_url).text for each in (staff.user, table.gm, table.owner)]
    assert shown == [True, True, False]
    assert door in client_of(staff.user).get("/").text


def test_actions_are_due_then_answered_then_released(table, client_of):
    joan, episode, player, gm = table.approved(), schedule(table), client_of(table.owner), client_of(table.gm)
    assert on_both(player, table, "Joan has sent no actions before The Long Night")
    action = act(joan, episode)
    assert not on_both(player, table, "has sent no actions")
    assert on_both(gm, table, "1 action to answer")
    answer(action, table.gm)
    assert on_both(gm, table, "1 answer to release")
    release(episode, table.gm)
    assert "Waiting for you" not in words(gm.get("/"))


def test_after_a_game_a_debrief_and_the_check_out_are_due(table, client_of):
    joan, episode, player = table.approved(), schedule(table), client_of(table.owner)
    attendance.answer(episode, joan, table.owner, True, timezone.now())
    assert "What did" not in words(player.get("/"))
    Episode.objects.update(starts=timezone.now() - timedelta(days=1))
    assert on_both(client_of(table.gm), table, "The Long Night is not checked out")
    assert on_both(player, table, "What did Joan do at The Long Night?")
    debriefs.write(episode, joan, 0, "Hid.")
    assert "What did" not in words(player.get("/"))


def test_an_offer_waits_and_rings_until_it_is_closed(db, client_of):
    market = Market.open()
    trade, bob = offer(market.ann, market.bob, money=5), market.table.fellow
    assert "Bob has 1 offer to trade" in words(client_of(bob).get("/"))
    assert unread(bob, "has an offer")
    offers.withdraw(trade, market.table.owner)
    assert "offer to trade" not in words(client_of(bob).get("/"))
    assert not unread(bob, "has an offer")


def test_an_auction_waits_and_rings_until_one_bids_or_it_closes(db, client_of):
    room = Saleroom()
    auction, ada, bo = room.open(), room.table.owner, room.table.fellow
    bid(auction, room.ada, 5)
    assert ["Lot 1 is open to" in words(client_of(each).get("/")) for each in (ada, bo)] == [False, True]
    assert [unread(each, "is open") for each in (ada, bo)] == [False, True]
    room.close(auction)
    assert not unread(bo, "is open")


def test_a_design_waits_and_rings_for_whoever_has_it(db, client_of):
    table = Table.set(modules=MODULES)
    design = sent(table.approved(*LUTHER))
    assert "1 design to review" in words(client_of(table.gm).get("/"))
    assert unread(table.gm, "design")
    workshops.send_back(design, table.gm, design.version, "Too strong")
    assert "A design by Joan was returned" in words(client_of(table.owner).get("/"))
    assert (unread(table.gm, "design"), unread(table.owner, "design")) == (False, True)
    workshops.submit(design, table.owner, design.version)
    assert (unread(table.gm, "design"), unread(table.owner, "design")) == (True, False)


def test_the_newest_announcement_shows_among_pinned_ones_with_the_pages_that_one_may_read(table, client_of):
    for title in ("Pin A", "Pin B", "Pin C", "Fresh"):
        Announcement.objects.create(campaign=table.campaign, title=title, pinned=title != "Fresh")
    for title, audience in (("The harbour", "everyone"), ("The culprit", "gms")):
        Page.objects.create(campaign=table.campaign, title=title, audience=audience)
    home, overview = both(client_of(table.owner), table)
    assert "Fresh" in home
    assert [each in overview for each in ("Fresh", "Pin C", "The harbour", "The culprit")] == [True, True, True, False]


def test_the_home_page_takes_the_same_queries_for_any_number_of_campaigns(user, client_of):
    def join_one():
        table = Table.set()
        MembershipFactory(campaign=table.campaign, user=user, role="gm")
        act(table.approved(owner=user), schedule(table))
        table.submit(table.draft(owner=user))
        table.campaign.questions.create(name="Rival", kind="tie", required=True)
        proposals.save(table.campaign, table.gm, proposals.current(table.campaign).version, modules=["timed-escape"])
        Announcement.objects.create(campaign=table.campaign, title="News")
        client.get("/")
        with CaptureQueriesContext(connection) as made:
            client.get("/")
        return len(made)

    client = client_of(user)
    assert join_one() == join_one()
