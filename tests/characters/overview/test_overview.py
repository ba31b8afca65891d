import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from campaigns import invitations
from campaigns.house_rules import proposals
from campaigns.models import Campaign
from characters.cast import assignment
from characters.corrections import rework
from characters.look import services as look
from characters.models import CampaignQuestion, Character, Tie
from characters.review import approval
from tests.characters.roster.pages import HOSTILE, words
from tests.support.factories import CampaignFactory, MembershipFactory
from tests.support.table import fresh


@pytest.fixture
def see(table, client_of):
    return lambda user: words(client_of(user).get(table.campaign.home_url))


def change(table, **fields):
    Campaign.objects.filter(id=table.campaign.id).update(**fields)


def test_joining_and_the_home_page_lead_to_the_overview_which_only_a_group_has(table, user, client_of):
    client, address = client_of(user), reverse("overview", args=[table.campaign.id])
    assert client.get(address).status_code == 404
    assert client.post(invitations.invite(table.campaign, table.gm).get_absolute_url()).url == address
    assert f'href="{address}"' in client.get("/").text
    assert "You have no character yet New character" in words(client.get(address))
    alone = CampaignFactory(gm=user, solo=True)
    assert client.get(reverse("overview", args=[alone.id])).status_code == 404
    assert alone.home_url == alone.get_absolute_url()


def test_the_description_is_markdown_and_a_long_one_follows_what_waits(table, client_of):
    change(table, description=f"**Fog** {HOSTILE}\n\n{'More fog. ' * 40}The end.")
    page = client_of(table.owner).get(table.campaign.home_url).text
    assert page.index("<strong>Fog</strong>") < page.index("Waiting for you") < page.index("The end.")
    assert "<script>alert" not in page


def test_a_player_is_told_of_each_thing_until_it_is_done(table, see):
    joan = table.approved(name=HOSTILE, xp=20)
    assert f"{HOSTILE} has 20 XP to spend Spend" in see(table.owner)
    table.plus(joan, "first-aid")
    assert "has changes that are not submitted Continue" in see(table.owner)
    table.submit(joan)
    Character.objects.update(unread_since=None)
    assert "Nothing is waiting for you" in see(table.owner)
    rework.allow_rework(fresh(joan), table.gm, "Start afresh")
    Character.objects.update(unread_since=timezone.now())
    page = see(table.owner)
    assert page.index("The GMs have written about") < page.index("is open for a rework")
    assert HOSTILE not in see(table.fellow)


def test_a_required_question_and_a_proposed_tie_wait_for_the_player(table, see):
    joan, bob = table.approved(), table.draft(name="Bob", owner=table.fellow)
    asked = CampaignQuestion.objects.create(campaign=table.campaign, name="Birthplace", required=True)
    rival = CampaignQuestion.objects.create(campaign=table.campaign, name="Rival", kind="tie", required=True)
    Tie.objects.create(question=rival, character=bob, other=joan)
    page = see(table.owner)
    assert "Bob proposes a tie to Joan Reply" in page
    assert "The GMs have a question for Joan Birthplace Answer" in page
    answers = {asked.key: {"position": 0, "question": "Birthplace", "text": "Hull"}}
    Character.objects.filter(id=joan.id).update(answers=answers)
    assert "have a question" not in see(table.owner)
    Character.objects.filter(id=bob.id).update(sharing="summary")
    assert "The GMs have a question for Joan Rival Answer" in see(table.owner)


def test_a_gm_is_told_what_needs_them_and_a_player_none_of_it(table, see):
    waiting = table.submit(table.draft())
    Character.objects.update(unanswered_since=timezone.now())
    assignment.write(table.campaign, [("Spare", ""), ("On paper", "Ada")])
    proposals.save(table.campaign, table.gm, proposals.current(table.campaign).version, modules=["timed-escape"])
    lines = (
        "1 submission to review",
        "1 unanswered message",
        "rules wait to be confirmed",
        "1 character has no player",
    )
    for_gm, for_player = see(table.gm), see(table.owner)
    assert all(line in for_gm and line not in for_player for line in (*lines, "Announce Award XP"))
    approval.approve(waiting, table.gm)
    proposals.discard(table.campaign, table.gm)
    assert not any(line in see(table.gm) for line in (lines[0], lines[2]))


def test_the_set_up_list_ticks_itself_and_can_be_hidden_and_shown(table, see, client_of):
    assert "Get started 1 of 6 done Invite your players Done" in see(table.gm)
    assert "Get started" not in see(table.owner)
    look.set_colour(table.campaign, table.gm, "#2a6630")
    assert "2 of 6 done" in see(table.gm)
    assert client_of(table.owner).post(table.campaign.home_url, {"hide": "yes"}).status_code == 403
    client_of(table.gm).post(table.campaign.home_url, {"hide": "yes"})
    assert "Get started" not in see(table.gm)
    client_of(table.gm).post(table.campaign.home_url, {"show": "yes"})
    assert "Get started" in see(table.gm)


def test_a_new_campaigns_list_has_its_invitation_link(db, client_of, settings):
    settings.SITE_URL = "https://games.example"
    campaign = CampaignFactory()
    link = invitations.invite(campaign, campaign.gm).get_absolute_url()
    assert f'value="https://games.example{link}"' in client_of(campaign.gm).get(campaign.home_url).text


def test_an_archived_campaign_is_folded_away_and_asks_for_nothing(table, see, client_of):
    table.draft()
    table.submit(table.draft())
    change(table, archived_at=timezone.now())
    for user in (table.gm, table.owner):
        home = client_of(user).get("/")
        assert table.campaign.name not in home.text.partition("<details")[0]
        assert "Archived campaigns 1" in words(home)
        assert not any(each in words(home) + see(user) for each in ("Waiting for you", "Get started", "Award XP"))


def test_the_overview_takes_the_same_queries_for_any_size_of_cast(table, client_of):
    def queries():
        with CaptureQueriesContext(connection) as made:
            assert all(client.get(table.campaign.home_url).status_code == 200 for client in clients)
        return len(made)

    clients = [client_of(table.gm), client_of(table.owner)]
    table.submit(table.draft())
    queries()
    before = queries()
    for owner in (table.owner, MembershipFactory(campaign=table.campaign).user):
        table.submit(table.draft(owner=owner))
    assert queries() == before
