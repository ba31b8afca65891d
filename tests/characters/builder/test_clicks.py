import pytest

from characters import sheets
from tests.characters.builder.clicking import (
    SCRIPT,
    address,
    click,
    fields,
    house_rule,
    left,
    levels,
    row_text,
    text_of,
)
from tests.rules.builders import JOAN, pick
from tests.support.table import fresh


@pytest.fixture
def client(table, client_of):
    return client_of(table.owner)


def line_of(character, trait):
    return sheets.draft_sheet(fresh(character)).build.best(trait)


def test_a_repeated_click_acts_once(table, client):
    character = table.draft()
    sent = fields(character, "plus:first-aid")
    answers = [client.post(address(character), sent, headers=SCRIPT) for _ in range(2)]
    assert [answer.json()["version"] for answer in answers] == [2, 2]
    assert levels(character)["First Aid"] == 1


@pytest.mark.parametrize("version", [1, "", "x", "9" * 5000])
def test_a_stale_click_changes_nothing_and_gets_a_fresh_view(table, client, version):
    character = table.draft()
    table.plus(character, "iq")
    answer = click(client, character, "plus:first-aid", version=version)
    assert (answer.status_code, answer.json()["whole"]) == (409, True)
    assert "First Aid" not in levels(character)


def test_a_page_that_shows_old_prices_is_renewed_whole(table, client):
    character = table.approved(xp=20)
    sent = fields(character, "plus:first-aid")
    house_rule(table, traits={"dodge": {"cost": "very-hard"}})
    assert client.post(address(character), sent, headers=SCRIPT).json()["whole"]


def test_a_click_without_a_script_returns_to_its_row_and_keeps_the_filters(table, client):
    character = table.draft()
    answer = client.post(address(character, "?q=aid&owned=1"), fields(character, "plus:first-aid"))
    assert answer.url == address(character, "?q=aid&owned=1&show=row%3Afirst-aid#e-first-aid")


def test_a_refused_purchase_offers_its_remedy_in_its_row(table, client):
    character = table.draft(pick("disguise", 1), pick("impersonate", 1, "The Queen"))
    line = line_of(character, "impersonate").id
    page = client.post(address(character), fields(character, f"plus:impersonate:{line}"))
    assert page.status_code == 422
    assert "needs Disguise 2. Raise Disguise to 2 for 4 points" in row_text(page, "impersonate")
    click(client, character, f"plus-mend:impersonate:{line}")
    assert (levels(character)["Disguise"], levels(character)["Impersonate: The Queen"]) == (2, 2)


def test_lowering_a_requirement_flags_what_needs_it_and_one_click_mends_it(table, client):
    character = table.draft(pick("disguise", 2), pick("impersonate", 2, "The Queen"))
    assert "Raise Disguise to 2 for 4 points" in click(client, character, "minus:disguise").json()["html"]
    assert levels(character)["Impersonate: The Queen"] == 2
    click(client, character, f"mend:impersonate:{sheets.draft_sheet(fresh(character)).errors[0].key}")
    assert levels(character)["Disguise"] == 2


def test_undo_takes_back_even_starting_over(table, client):
    character = table.draft(*JOAN)
    assert "Undo Started over" in text_of(click(client, character, "restart").json()["html"])
    assert left(character) == {"stat": 24, "ability": 70}
    click(client, character, "undo")
    assert left(character) == {"stat": 0, "ability": 0}


def test_an_entry_can_have_several_lines_and_each_can_be_edited_or_removed(table, client):
    character = table.draft()
    for subject in ("Clocks", "Mapps"):
        click(client, character, "put:area-of-knowledge", subject=subject, cost="easy", level=len(subject) - 3)
    line = line_of(character, "area-of-knowledge").id
    click(client, character, f"put:area-of-knowledge:{line}", subject="Watches", cost="hard")
    assert levels(character)["Area of Knowledge: Watches"] == 3
    assert left(character)["ability"] == 70 - 12 - 3
    click(client, character, f"remove:area-of-knowledge:{line}")
    assert left(character)["ability"] == 70 - 3


def test_an_option_sets_the_price(table, client):
    character = table.draft()
    click(client, character, "put:night-vision", **{"option-range": "total"})
    assert left(character)["ability"] == 70 - 3


def test_a_base_that_is_missing_can_be_bought_with_its_line(table, client):
    character, terms = table.draft(), {"subject": "Clocks", "based_on": "mechanics", "cost": "easy", "level": 2}
    assert "Add Mechanics 2" in click(client, character, "put:repair", **terms).json()["panel"]
    click(client, character, "put-mend:repair", **terms)
    assert (levels(character)["Mechanics"], levels(character)["Repair: Clocks"]) == (2, 2)


@pytest.mark.parametrize("wrong", [{"cost": "free"}, {"level": 7}, {"level": "two"}, {"version": 99}])
def test_a_refused_form_keeps_what_was_typed(table, client, wrong):
    character = table.draft()
    answer = click(
        client, character, "put:area-of-knowledge", **{"subject": "Clocks", "cost": "easy", "level": 1} | wrong
    )
    assert answer.status_code in (409, 422)
    assert 'value="Clocks"' in answer.json().get("panel", answer.json().get("html"))
    assert fresh(character).version == 1


def test_mending_the_spelling_of_an_approved_line_costs_nothing(table, client):
    character = table.approved()
    click(client, character, f"put:item-source:{line_of(character, 'item-source').id}", subject="X Team lab")
    assert levels(character)["Item Source: X Team lab"] == 3
    assert left(character) == {"stat": 0, "ability": 0}


@pytest.mark.parametrize("do", ["", "fly", "plus:", "plus:\0", "put:nothing", "hide:iq:x", "mend::x", "move", "unmove"])
def test_a_button_that_does_not_exist_is_refused(table, client, do):
    character = table.draft()
    assert click(client, character, do).status_code in (409, 422)
    assert fresh(character).version == 1


def test_a_secret_line_leaves_the_public_sheet_at_once(table, client):
    character = table.approved()
    answer = click(client, character, f"hide:contact:{line_of(character, 'contact').id}")
    assert 'class="badge secret"' in answer.json()["html"]
    assert "contact" not in [line.entry.id for line in sheets.public_sheet(fresh(character)).lines]


def test_points_move_between_pools_where_the_rules_allow(table, client):
    house_rule(table, transfers={"pools": ["stat", "ability"], "give": 3, "get": 2})
    character, move = table.draft(), {"from": "ability", "to": "stat"}
    assert "whole steps of 3" in click(client, character, "move", **move, points=4).json()["said"]
    assert "6 from Ability to STAT" in click(client, character, "move", **move, points=6).json()["html"]
    assert left(character) == {"stat": 24 + 4, "ability": 70 - 6}
    click(client, character, "unmove::1")
    assert left(character) == {"stat": 24, "ability": 70}


def test_an_expired_sign_in_is_told_to_the_script(table, client_of):
    assert click(client_of(None), table.draft(), "plus:iq").status_code == 401


@pytest.mark.parametrize("do", ["plus:first-aid", "plus:iq", "minus:will", "plus:absentminded"])
def test_a_click_takes_eight_queries_and_twelve_kilobytes(table, client, django_assert_max_num_queries, do):
    character = table.draft(*JOAN)
    sent = fields(character, do)
    with django_assert_max_num_queries(8):
        answer = client.post(address(character), sent, headers=SCRIPT)
    assert answer.status_code == 200
    assert len(answer.content) <= 12_000
