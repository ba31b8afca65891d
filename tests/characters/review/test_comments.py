import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from characters.models import Comment
from characters.review import approval, comments
from characters.sheet import profile
from rules.engine.character.answers import Answer
from tests.characters.sheet.making import url, words
from tests.rules.builders import pick
from tests.safety.routes import Walker
from tests.support.table import fresh


@pytest.fixture
def revision(table):
    joan = table.draft(pick("zoology", 1))
    answer = Answer(id="background", question="Background", text="A farm")
    profile.describe(joan, joan.profile_version, "Joan", "Tall", "Born in Ohio", "A sceptic", [answer])
    return table.submit(joan)


def line(revision):
    return next(place for place, label in comments.places_of(revision).items() if label == "Zoology")


def decide(client, revision, action, on, op="one"):
    fields = {f"on:{place}": text for place, text in on.items()}
    return client.post(f"/revisions/{revision.id}/{action}/", {"op": op, **fields})


def test_the_player_finds_each_comment_at_its_place_until_they_resubmit(table, client_of, revision):
    gm, owner, joan = client_of(table.gm), client_of(table.owner), revision.character
    page = words(gm.get(revision.get_absolute_url()))
    order = [page.index(text) for text in ("A sceptic", "Tall", "Born in Ohio", "A farm", "Gear", "add up", "Zoology")]
    assert (order, page.count("Comment on Zoology")) == (sorted(order), 1)

    on = {line(revision): "Why?", "answer/background": "Which farm?", "portrait": "Add one", "gear": "A torch"}
    assert decide(gm, revision, "return", on | {"name": " "}).status_code == 302

    picks = words(owner.get(url("builder", joan)))
    assert "4 comments Portrait Add one Background Which farm? Gear A torch Zoology Why?" in picks
    assert "Abilities (has a comment) Handicaps Gear (has a comment) Story (has a comment) Check" in picks
    assert ("GM, on Zoology : Why?" in picks, "None" in picks) == (True, False)
    story = owner.get(url("story_step", joan))
    assert ("A farm GM: Which farm?" in words(story), "GM: Add one" in words(story)) == (True, True)
    assert 'id="comment-answer-background"' in story.text
    assert "GM: A torch" in words(owner.get(url("gear_step", joan)))
    assert 'story/#comment-answer-background"' in owner.get(url("submit", joan)).text

    table.minus(joan := fresh(joan), "zoology")
    assert "GM, on Zoology : Why?" in words(owner.get(url("builder", joan) + "?step=abilities"))
    profile.describe(joan, joan.profile_version, "Joan", "Tall", "Born in Utah")
    page = words(gm.get(table.submit(joan).get_absolute_url()))
    assert ("Zoology Why?" in page, "Biography Born in Ohio Utah" in page) == (True, True)
    assert "Why?" not in owner.get(url("builder", joan)).text


def test_comments_cost_the_builder_no_query(table, client_of, revision):
    owner, counts = client_of(table.owner), []
    for on in ({}, {line(revision): "Why?"}):
        approval.send_back(revision, table.gm, "No", on)
        owner.get(url("builder", revision.character))
        with CaptureQueriesContext(connection) as queries:
            owner.get(url("builder", revision.character))
        counts.append(len(queries))
        revision = table.submit(fresh(revision.character))
    assert counts[0] == counts[1]


def test_a_refused_decision_keeps_every_comment_and_a_repeat_acts_once(table, client_of, revision):
    gm = client_of(table.gm)
    for fault in ({"gear": "x" * 5001}, {"nowhere": "Lost?"}):
        answer = decide(gm, revision, "approve", {"biography": "Lovely", **fault})
        assert answer.status_code == 422
        assert all(f"{text}</textarea>" in answer.text for text in ("Lovely", *fault.values()))
    assert [decide(gm, revision, "approve", {"biography": "Lovely"}, op).status_code for op in "ab"] == [302, 302]
    late = decide(gm, revision, "approve", {"biography": "Too short"}, "c")
    assert (late.status_code, "Biography: Too short</textarea>" in late.text) == (409, True)
    assert list(Comment.objects.values_list("label", "text")) == [("Biography", "Lovely")]
    assert "GM: Lovely" in words(client_of(table.owner).get(revision.get_absolute_url()))


def test_the_api_takes_comments_by_the_places_that_it_lists(table, revision):
    gm, address = Walker(table.gm).client, f"/api/v1/characters/{revision.character_id}"
    place = next(id for id, label in gm.get(address).json()["review"]["places"].items() if label == "Zoology")
    assert gm.post(f"{address}/return", {"comments": {"x": "Why?"}}, "application/json").status_code == 422
    review = gm.post(f"{address}/return", {"comments": {place: "Why?"}}, "application/json").json()["review"]
    assert (review["comment"], review["comments"]) == ("", [{"place": place, "label": "Zoology", "text": "Why?"}])
