import pytest
from django.db import transaction
from django.urls import reverse

from characters.review import approval
from play.downtime.models import Citation
from tests.play.downtime.making import act, answer, release
from tests.support.table import fresh


@pytest.fixture
def joan(table, episode):
    joan = table.approved(xp=20)
    table.plus(joan, "first-aid")
    return joan


def submit(client, joan, *actions):
    fields = {"version": fresh(joan).version, "reason": "Trained", "cite": [action.id for action in actions]}
    return client.post(reverse("submit", args=[joan.id]), fields)


def test_the_reviewer_sees_the_action_and_its_answer_and_the_player_waits(table, episode, joan, client_of):
    action, owner = act(joan, episode, "Train with the crew"), client_of(table.owner)
    answer(action, table.gm, "You learn bandaging")
    offered = owner.get(reverse("submit", args=[joan.id])).text
    assert "Train with the crew" in offered
    assert "bandaging" not in offered
    assert submit(owner, joan, action).status_code == 302
    path = joan.revisions.latest("number").get_absolute_url()
    assert all(words in client_of(table.gm).get(path).text for words in ("Train with the crew", "bandaging"))
    assert not any(words in owner.get(path).text for words in ("bandaging", "Answered"))
    release(episode, table.gm)
    assert "bandaging" in owner.get(path).text


def test_another_characters_action_cannot_be_cited(table, episode, joan, client_of):
    theirs = act(table.approved(owner=table.fellow), episode)
    assert submit(client_of(table.owner), joan, theirs).status_code == 409
    assert joan.revisions.count() == 1


def test_a_citation_keeps_its_words_and_survives_repricing_and_return(table, episode, joan, client_of):
    action, owner = act(joan, episode, "Train with the crew"), client_of(table.owner)
    submit(owner, joan, action)
    act(joan, episode, "Rob the crew", seen=action.mark)
    with transaction.atomic():
        approval.price_again(joan.revisions.latest("number"), table.gm)
    revision = fresh(joan).revisions.latest("number")
    assert Citation.objects.get(revision=revision).text == "Train with the crew"
    assert "edited since it was cited" in client_of(table.gm).get(revision.get_absolute_url()).text
    approval.send_back(revision, table.gm, "Which is it?")
    assert f'value="{action.id}" checked' in owner.get(reverse("submit", args=[joan.id])).text


def test_the_review_queue_shows_what_is_cited_and_how_it_stands(table, episode, joan, client_of):
    action, gm = act(joan, episode, "Train with the crew"), client_of(table.gm)
    submit(client_of(table.owner), joan, action)
    path = reverse("review_queue", args=[table.campaign.id])
    assert all(words in gm.get(path).text for words in ("Cites an action", "Train with the crew"))
    answer(action, table.gm, "They turn you away")
    assert "They turn you away" in gm.get(path).text
    act(joan, episode, "", seen=action.mark)
    assert "Withdrawn" in gm.get(path).text
