import pytest

from characters.cast import retirement
from characters.review import approval
from tests.characters.builder.clicking import (
    SCRIPT,
    address,
    click,
    fields,
    house_rule,
    left,
    row_text,
    rows_shown,
    text_of,
)
from tests.rules.builders import JOAN, pick
from tests.support.table import fresh


@pytest.mark.parametrize(("who", "status"), [("gm", 403), ("fellow", 404), ("other_gm", 404), ("visitor", 302)])
def test_only_the_owner_builds(table, client_of, who, status):
    character, waiting = table.draft(*JOAN), table.draft(*JOAN)
    revision, client = table.submit(waiting), client_of(getattr(table, who))
    answers = [client.get(address(character, rest)) for rest in ("", "?show=details:iq", "?show=shelves", "submit/")]
    answers += [
        client.post(address(character), fields(character, "minus:iq")),
        client.post(address(character, "submit/"), {"version": 1}),
        client.post(address(waiting, f"withdraw/{revision.id}/")),
    ]
    assert {answer.status_code for answer in answers} == {status}
    assert (fresh(character).version, fresh(waiting).status) == (1, "waiting")


def test_a_row_shows_its_price_and_rating_or_its_obstacle(table, client_of):
    page = client_of(table.owner).get(address(table.draft(*JOAN), "?step=all"))
    assert "rating 7, professional 6 points spent" in row_text(page, "first-aid")
    assert "Next: 4 points → rating 8" in row_text(page, "first-aid")
    assert "needs Disguise 1" in row_text(page, "impersonate")


def test_after_approval_prices_are_xp_prices(table, client_of):
    page = client_of(table.owner).get(address(table.approved(xp=10), "?step=picks"))
    assert "Next: 18 points" in row_text(page, "iq")
    assert "Lower: 3 points" in row_text(page, "lightweight")


@pytest.mark.parametrize(
    ("query", "shown", "not_shown"),
    [
        ("q=BIOL", "parabiology", "chemistry"),
        ("q=hopkins", "contact", "biology"),
        ("kind=handicap", "lightweight", "biology"),
        ("category=Medical", "surgery", "dodge"),
        ("owned=1", "zoology", "dodge"),
        ("owned=1&show=row:dodge", "dodge", "assassin"),
        ("affordable=1", "absentminded", "dodge"),
    ],
)
def test_filters_work_without_a_script(table, client_of, query, shown, not_shown):
    rows = rows_shown(client_of(table.owner).get(address(table.draft(*JOAN), f"?{query}")))
    assert shown in rows
    assert not_shown not in rows


def test_a_rating_opens_to_show_its_terms(table, client_of):
    answer = client_of(table.owner).get(address(table.draft(*JOAN), "?show=details:first-aid"), headers=SCRIPT)
    assert "Rating 7 IQ +4 First Aid level +3" in text_of(answer.json()["panel"])


def test_a_subject_stays_text(table, client_of):
    character = table.draft(pick("contact", 1, '<img src=x> 100%s "{0}"'))
    for rest in ("", "?show=details:contact", "submit/"):
        page = client_of(table.owner).get(address(character, rest))
        assert "&lt;img src=x&gt; 100%s" in page.text
        assert "<img src=x" not in page.text


@pytest.mark.parametrize("query", ["show=details:nothing", "show=terms:contact:gone", "show=details:%00"])
def test_opening_what_is_not_there_says_so(table, client_of, query):
    page = client_of(table.owner).get(address(table.draft(), f"?{query}"))
    assert page.status_code in (409, 422)
    assert 'id="alert"' in page.text


def test_a_waiting_or_retired_character_cannot_be_changed(table, client_of):
    waiting, retired, client = table.draft(*JOAN), table.approved(), client_of(table.owner)
    table.submit(waiting)
    retirement.retire(retired, table.owner)
    for character, words in ((waiting, "Waiting for a GM"), (retired, "This character is retired")):
        page = client.get(address(character))
        assert words in page.text
        assert 'value="plus:' not in page.text
        assert click(client, character, "plus:dodge").status_code == 422


def test_the_gms_comments_are_shown_on_a_returned_draft(table, client_of):
    character = table.draft(*JOAN)
    approval.send_back(table.submit(character), table.gm, "Item Source should be Hard.")
    assert "Item Source should be Hard." in client_of(table.owner).get(address(character)).text


def test_a_draft_keeps_its_rules_until_its_player_moves_it(table, client_of):
    character, client = table.draft(pick("first-aid", 2)), client_of(table.owner)
    house_rule(table, traits={"first-aid": {"cost": "hard"}})
    assert "Move to the new rules" in client.get(address(character)).text
    assert left(character)["ability"] == 70 - 3
    assert "Move to the new rules" not in click(client, character, "adopt").json()["html"]
    assert left(character)["ability"] == 70 - 6


def test_free_levels_show_on_every_visit(table, client_of):
    character, client = table.draft(pick("native-language", 1, "Welsh")), client_of(table.owner)
    for _ in range(2):
        assert "Welsh − 5 +" in row_text(client.get(address(character)), "native-language")
