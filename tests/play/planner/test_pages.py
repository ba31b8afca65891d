import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils.timezone import now

from characters.ledger import steps
from characters.rule_changes import unlocks
from characters.sheets import draft_sheet
from play.checkout.models import Terms
from play.planner import services
from play.planner.outlook import per_episode
from rules.engine import Pick
from tests.support.table import Table, fresh

SURGERY = {"trait": "surgery", "level": 3}  # Hard, so from Joan's 1 it costs 4 + 6.


def address(character):
    return f"{character.get_absolute_url()}goals/"


def adopting(character, goal=SURGERY):
    return {**goal, "adopt": "1", "op": "one", "version": character.version}


def test_a_plan_counts_the_points_in_hand_and_the_episodes(table, client_of):
    joan, client = table.approved(xp=2), client_of(table.owner)
    page = client.get(address(joan), SURGERY).text
    assert "2 of 10 points available" in page
    assert "8 XP to earn, 2 episodes" in page
    assert "8 XP to earn, 3 episodes" in client.get(address(joan), {**SURGERY, "pace": 3}).text


def test_the_pace_is_that_of_the_last_check_out(table):
    table.campaign.features = ["episodes"]
    episode = table.campaign.episodes.create(name="One", starts=now(), checked_out_at=now())
    for number in (1, 2):
        episode.periods.create(number=number, name=f"Period {number}")
    Terms.objects.create(episode=episode, typed={"rate": "2", "most": "7"})
    assert per_episode(table.campaign) == 4


def test_a_plan_joins_the_advance_in_hand_once(table, client_of):
    joan, client = table.approved(xp=30), client_of(table.owner)
    table.plus(joan, "biology")
    for _ in range(2):
        assert client.post(address(joan), adopting(joan)).url.endswith("/build/")
    assert {(p.trait, p.level) for p in draft_sheet(fresh(joan)).step.picks} == {("biology", 5), ("surgery", 3)}
    assert fresh(joan).version == joan.version + 1
    assert client.post(address(joan), adopting(joan, {"trait": "iq", "level": 5})).status_code == 409


def test_at_creation_it_adds_to_the_draft_at_creation_prices(table, client_of):
    draft = table.draft()
    before = draft_sheet(draft).price
    client_of(table.owner).post(address(draft), adopting(draft))
    assert draft_sheet(fresh(draft)).price - before == 2 + 4 + 6


def test_an_advance_that_is_waiting_is_left_alone(table, client_of):
    joan = table.approved(xp=30)
    table.plus(joan, "biology")
    table.submit(joan)
    assert client_of(table.owner).post(address(joan), adopting(fresh(joan))).status_code == 422
    assert fresh(joan).draft == joan.draft


def test_a_goal_shows_its_progress_until_it_is_removed(table, client_of):
    joan, client = table.approved(), client_of(table.owner)
    for op in "ab":
        client.post(address(joan), {**SURGERY, "keep": "1", "op": op})
    goal = joan.goals.get()
    assert "0 of 10 points" in client.get(address(joan)).text
    steps.award(joan, table.gm, 10, "Episode 1")
    assert "Affordable now" in client.get(address(joan)).text
    client.post(address(joan), adopting(fresh(joan)))
    assert "In the builder" in client.get(address(joan)).text
    client.post(f"{address(joan)}{goal.id}/remove/")
    assert not joan.goals.exists()


@pytest.mark.parametrize(
    ("asked", "words"),
    [
        ({"trait": "surgery", "level": 7}, "Surgery stops at 6"),
        ({"trait": "illiterate"}, "never takes a handicap"),
        ({"trait": "lightweight"}, "Get rid of Lightweight"),
        ({"trait": "surgery", "level": "many"}, "Enter a whole number"),
        ({"trait": "evil-eye"}, "Not possible"),
        ({"trait": "area-of-knowledge", "subject": "<b>", "cost": "hard"}, "Area Of Knowledge: &lt;b&gt; 1"),
    ],
)
def test_it_says_what_is_asked_for_or_what_is_wrong(table, client_of, asked, words):
    assert words.lower() in client_of(table.owner).get(address(table.approved()), asked).text.lower()


def test_only_the_owner_acts_and_only_the_gms_look_on(table, client_of):
    joan = table.approved()
    services.keep(joan, Pick(**SURGERY))
    drop = f"{address(joan)}{joan.goals.get().id}/remove/"
    assert "Surgery 3" in client_of(table.gm).get(address(joan)).text
    for user in (table.fellow, table.other_gm, table.visitor):
        assert client_of(user).get(address(joan)).status_code in (302, 403, 404)
    for user in (table.gm, table.fellow, table.other_gm, table.visitor):
        client_of(user).post(address(joan), adopting(joan))
        client_of(user).post(drop)
    assert (fresh(joan).version, joan.goals.count()) == (joan.version, 1)


def test_a_hidden_entry_is_unknown_until_it_is_unlocked(db, client_of):
    table = Table.set(house_rules={"entries": [{"name": "Moonwalk", "kind": "skill", "cost": "easy", "hidden": True}]})
    joan, client = table.approved(), client_of(table.owner)
    page = client.get(address(joan), {"trait": "moonwalk"}).text
    assert "no such entry" in page
    assert "Moonwalk" not in page
    unlocks.set_unlocked(joan, table.gm, "moonwalk", True)
    client.post(address(joan), {"trait": "moonwalk", "keep": "1"})
    assert "Moonwalk 1" in client.get(address(joan)).text
    unlocks.set_unlocked(joan, table.gm, "moonwalk", False)
    assert "moonwalk" not in client.get(address(joan)).text.lower()


def test_queries_do_not_grow_with_goals(table, client_of):
    joan, client, counts = table.approved(), client_of(table.owner), []
    for trait in ("surgery", "biology", "iq"):
        services.keep(joan, Pick(trait=trait, level=6))
        with CaptureQueriesContext(connection) as queries:
            client.get(address(joan))
        counts.append(len(queries))
    assert counts[1] == counts[2] <= 8
