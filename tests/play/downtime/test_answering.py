import re
import secrets

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import Notification
from characters.models import Character
from play.demo import downtime
from play.downtime import answers
from play.downtime.models import Action, Journal
from play.downtime.results import released_results
from tests.play.downtime.making import act, answer, release, schedule
from tests.support.factories import MembershipFactory
from tests.support.table import Table, fresh
from web.refusals import Stale


def queue(table):
    return f"/campaigns/{table.campaign.id}/downtime/"


def form(action, text):
    seen = {"seen": action.answer_version, "mark": action.mark}
    return {"answering": action.id, "answer": text, "op": secrets.token_hex(8), **seen}


def crowd(table, episode, count):
    cast = Character.objects.bulk_create(
        Character(campaign=table.campaign, owner=table.fellow, name=f"Extra {n}", draft_rules=table.campaign.rules)
        for n in range(count)
    )
    said = {"category": "personal", "text": "Rest", "answered_category": "personal", "answered_text": "Rest"}
    Action.objects.bulk_create(
        Action(episode=episode, character=each, slot=slot, answer="Fine", answered_by=table.gm, **said)
        for each in cast
        for slot in range(1, 7)
    )
    Journal.objects.bulk_create(
        Journal(episode=episode, character=each, player=table.fellow, text="Hm") for each in cast
    )


def test_a_player_cannot_tell_that_an_answer_is_waiting(table, episode, joan, client_of):
    table.approved(name="Spare")
    action, client = act(joan, episode), client_of(table.owner)
    paths = [f"/characters/{joan.id}/downtime/", queue(table), episode.get_absolute_url()]

    def seen():
        return [re.sub(r'name="(csrfmiddlewaretoken|op)" value="[^"]*"', "", client.get(path).text) for path in paths]

    before = seen(), Notification.objects.count()
    answer(action, table.gm)
    assert (seen(), Notification.objects.count()) == before
    assert released_results(episode) == {}
    release(episode, table.gm)
    assert "It burns whale oil" in seen()[0]


def test_release_tells_each_player_once_and_says_nothing(table, episode, joan, client_of):
    for slot in (1, 2):
        answer(act(joan, episode, slot=slot), table.gm)
    act(joan, episode, slot=3)
    Notification.objects.all().delete()
    gm, path = client_of(table.gm), f"/episodes/{episode.id}/release/"
    sent = {"batch": gm.get(path).context["batch"], "op": "once"}
    assert [gm.post(path, sent).status_code for _ in range(2)] == [302, 302]
    note = Notification.objects.get()
    assert (note.user, note.text) == (table.owner, "The GMs have answered the actions of Joan before The Long Night.")
    results = released_results(episode)[joan.id]
    assert [(each.category, each.answer) for each in results] == [("Information", "It burns whale oil")] * 2


def test_a_correction_waits_for_the_next_release(table, episode, joan):
    action = act(joan, episode)
    answer(action, table.gm)
    release(episode, table.gm)
    answer(action, table.gm, "Paraffin")
    assert released_results(episode)[joan.id][0].answer == "It burns whale oil"
    release(episode, table.gm)
    assert released_results(episode)[joan.id][0].answer == "Paraffin"


def test_only_the_answers_that_the_gm_counted_are_released(table, episode, joan):
    answer(act(joan, episode), table.gm)
    seen = answers.batch_mark(episode.actions.all())
    answer(act(joan, episode, slot=2), table.gm, "Half writ")
    with pytest.raises(Stale):
        answers.release(episode, table.gm, seen)


def test_an_action_edited_after_its_answer_is_flagged_and_held_back(table, episode, joan, client_of):
    action = act(joan, episode)
    answer(action, table.gm)
    answer(act(joan, episode, slot=2), table.gm)
    act(joan, episode, "Steal the lamp", seen=action.mark)
    assert release(episode, table.gm) == 1
    gm = client_of(table.gm)
    flagged = gm.get(queue(table), {"show": "changed"}).text
    assert "When it was answered, it read" in flagged
    assert gm.post(queue(table), form(action, "To the old words")).status_code == 409
    answer(action, table.gm)
    assert release(episode, table.gm) == 1


@pytest.mark.parametrize("headers", [{}, {"HX-Request": "true"}])
def test_a_second_gm_is_shown_both_answers(table, episode, joan, client_of, headers):
    action, second = act(joan, episode), MembershipFactory(campaign=table.campaign, role="gm").user
    client_of(table.gm).post(queue(table), form(action, "Whale oil"), headers=headers)
    response = client_of(second).post(queue(table), form(action, "Paraffin"), headers=headers)
    assert response.status_code == 409
    assert "Paraffin</textarea>" in response.text
    assert "Whale oil" in response.text
    assert Action.objects.get().answer == "Whale oil"


def test_of_two_answers_at_once_one_is_kept_and_one_refused(at_once):
    table = Table.set()
    episode = schedule(table)
    action = act(table.approved(), episode)
    seen = action.mark
    outcomes = at_once(*(lambda text=text: answers.answer(action, table.gm, text, 0, seen) for text in "ab"))
    assert sorted(type(outcome).__name__ for outcome in outcomes) == ["NoneType", "Stale"]


def test_only_its_gms_answer_or_read_the_queue(table, episode, joan, client_of):
    action, staff = act(joan, episode), MembershipFactory(campaign=table.campaign, role="staff").user
    Character.objects.update(sharing="sheet")
    for user, status in ((table.owner, 403), (table.fellow, 403), (staff, 403), (table.other_gm, 404)):
        client = client_of(user)
        assert client.post(queue(table), form(action, "Mine")).status_code == status
        assert client.get(f"/episodes/{episode.id}/release/").status_code == status
        assert action.text not in client.get(queue(table)).text
    theirs = table.other_gm.memberships.get().campaign
    type(theirs).objects.update(features=table.campaign.features)
    assert client_of(table.other_gm).post(f"/campaigns/{theirs.id}/downtime/", form(action, "Mine")).status_code == 404


def test_the_queue_filters(table, episode, joan, client_of):
    answer(act(joan, episode, "First"), table.gm)
    act(joan, episode, "Second", slot=2, category="personal")
    other = table.approved(name="Other")
    act(other, episode, "Third")

    def shown(**query):
        groups = client_of(table.gm).get(queue(table), query).context["groups"]
        return [action.text for _, actions, _ in groups for action in actions]

    assert shown() == ["First", "Second", "Third"]
    assert shown(show="unanswered") == ["Second", "Third"]
    assert shown(category="personal") == ["Second"]
    assert shown(character=other.id) == shown(after=joan.id) == ["Third"]
    assert shown(show="\0", category="\0", character="\0", episode="\0", after="\0") == shown()


def test_queries_do_not_grow_with_360_actions(table, episode, client_of):
    gm = client_of(table.gm)

    def queries():
        with CaptureQueriesContext(connection) as made:
            page = gm.get(queue(table))
            gm.get(queue(table), {"show": "journals"})
            release(episode, table.gm)
            results = released_results(episode)
        return len(made), page, results

    crowd(table, episode, 1)
    gm.get(queue(table))  # A worker reads the campaign's rules once.
    few = queries()[0]
    crowd(table, episode, 59)
    many, page, results = queries()
    assert many == few
    assert page.context["more"] == 300
    assert sum(map(len, results.values())) == 360


def test_the_demo_has_results_and_a_queue(table, episode, joan):
    last = schedule(table, -20)
    downtime.stock(fresh(joan).campaign, table.gm)
    assert len(released_results(last)[joan.id]) == 4
    assert answers.tally(episode)["unanswered"] == 2
