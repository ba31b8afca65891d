import pytest
from django.urls import reverse

from characters.create import services
from characters.sheet import profile, sharing, story
from rules.engine.character.answers import Answer
from rules.install import install
from tests.characters.sheet.making import picture, url, words
from tests.rules.games import SKYFARERS
from tests.support.table import Table, fresh

DROPPED = Answer(id="items", question="Oldest <b>debt</b>", text="Owed to **Anna**")


@pytest.fixture
def joan(table):
    return table.draft()


@pytest.fixture
def send(joan, owner):
    def post(page="story_step", **fields):
        fields = {name.replace("_", "-"): value for name, value in fields.items()}
        return owner.post(url(page, joan), {"name": "Joan", "seen": fresh(joan).profile_version} | fields)

    return post


def answers(character):
    return {each.question: each.text for each in fresh(character).answered}


def test_the_step_asks_the_games_questions_with_name_description_and_portrait(joan, owner):
    page = words(owner.get(url("story_step", joan)))
    asked = ("Background", "Hopes and fears", "Character hook", "Group hook", "Plot hook", "Description", "picture")
    assert [each for each in asked if each not in page] == []


def test_a_game_with_no_questions_asks_for_the_biography(db, client_of):
    install(SKYFARERS)
    table = Table.set(game="skyfarers")
    page = client_of(table.owner).get(url("story_step", services.create(table.campaign, table.owner, "Wren"))).text
    assert ('name="biography"' in page, "answer-" in page) == (True, False)


def test_next_saves_everything_and_leads_on(joan, send):
    assert not story.has_history(joan)
    response = send(go="next", answer_plot_hook="Saw it", answer_background="Riga\r\nOslo", portrait=picture())
    assert response.url == url("submit", joan)
    assert list(answers(joan).items()) == [("Background", "Riga\nOslo"), ("Plot hook", "Saw it")]
    assert story.has_history(fresh(joan)) and fresh(joan).portrait_tag
    assert send(go="back", answer_plot_hook="  ").url == url("gear_step", joan)
    assert answers(joan) == {"Background": "Riga\nOslo"}


def test_the_step_leaves_the_concept_alone_and_the_profile_changes_it(joan, send):
    profile.set_concept(joan, "A medic")
    send(answer_background="Riga")
    assert fresh(joan).concept == "A medic"
    send("profile", concept="A spy")
    assert (fresh(joan).concept, answers(joan)) == ("A spy", {"Background": "Riga"})


def test_a_conflict_or_an_overlong_answer_keeps_the_page_and_what_was_typed(joan, send):
    send(answer_background="Theirs")
    response = send(go="next", seen=1, answer_background="Mine")
    assert response.status_code == 409
    assert "saved now: Background Theirs Replace" in words(response) and "Mine</textarea>" in response.text
    response = send(go="next", answer_background="m" * 10_001)
    assert response.status_code == 422
    assert "Background: Ensure this value has at most 10000" in words(response) and "m" * 10_001 in response.text
    assert answers(joan) == {"Background": "Theirs"}


def test_an_answer_to_a_dropped_question_is_shown_until_it_is_emptied(joan, owner, send):
    profile.describe(joan, 1, "Joan", "", "", answers=[DROPPED])
    send(answer_background="Riga")
    for page in ("character", "story_step", "profile"):
        text = owner.get(url(page, joan)).text
        assert "Oldest &lt;b&gt;debt" in text and "Anna" in text
    send(answer_items="")
    assert answers(joan) == {"Background": "Riga"}


def test_the_gm_reads_the_story_on_the_review_page_and_a_fellow_player_nowhere(table, joan, client_of):
    profile.describe(joan, 1, "Joan", "", "", "A medic", [DROPPED])
    sharing.share(joan, "sheet")
    page = words(client_of(table.gm).get(reverse("revision", args=[table.submit(fresh(joan)).id])))
    assert "Concept A medic" in page and "Owed to Anna" in page
    shared = client_of(table.fellow).get(url("character", joan))
    assert (shared.status_code, "Anna" in shared.text, "A medic" in shared.text) == (200, False, False)


def test_a_page_left_open_through_approval_still_saves(table, owner):
    joan = table.approved()
    assert owner.get(url("story_step", joan)).url == url("profile", joan)
    owner.post(url("story_step", joan), {"name": "Joan", "seen": 1, "go": "next", "answer-background": "Riga"})
    assert answers(joan) == {"Background": "Riga"}


def test_a_copy_and_a_printed_sheet_have_the_story(table, joan, owner):
    profile.describe(joan, 1, "Joan", "", "Born poor", "A medic", [DROPPED])
    twin = services.copy(fresh(joan), table.campaign, table.owner, "Twin", history=False)
    assert (twin.concept, twin.answered) == ("A medic", (DROPPED,))
    assert story.whole_story(twin) == "Concept: A medic\n\nBorn poor\n\n# Oldest <b>debt</b>\n\nOwed to **Anna**"
