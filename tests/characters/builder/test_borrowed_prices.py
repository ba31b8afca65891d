"""Buying the spells that cost whatever their base costs. An average person has 24 STAT and 70 Ability points left."""

import re

import pytest

from characters import sheets
from tests.characters.builder.clicking import SCRIPT, address, click, left, levels, text_of
from tests.rules.builders import file, pick
from tests.support.table import Table, fresh


@pytest.fixture
def table(db):
    return Table.set(modules=["magic"])


@pytest.fixture
def client(table, client_of):
    return client_of(table.owner)


def form_of(client, character, trait, line=""):
    return client.get(address(character), {"show": f"terms:{trait}:{line}"}, headers=SCRIPT).json()["panel"]


def asked(panel):
    return list(dict.fromkeys(re.findall(r'<(?:select|input type="(?!hidden)\w+") name="([^"]+)"', panel)))


def held(character, trait):
    return sheets.draft_sheet(fresh(character)).build.best(trait)


def test_the_form_asks_only_for_the_base_and_shows_each_ones_price(table, client):
    panel = form_of(client, table.draft(), "evil-eye")
    assert asked(panel) == ["based_on"]
    for choice in ("Overconfident (2, 6, 12… points)", "Illiterate (7 points)", "Allergic To (1, 3, 6… or 2, 6, 12…"):
        assert choice in text_of(panel)
    assert "Biology" not in panel


def test_a_plain_base_is_one_choice_and_then_rises_like_any_line(table, client):
    character = table.draft()
    click(client, character, "put:evil-eye", based_on="overconfident")
    click(client, character, f"plus:evil-eye:{held(character, 'evil-eye').id}")
    assert (levels(character)["Evil Eye: Overconfident"], left(character)["ability"]) == (2, 64)


def test_a_flat_priced_base_is_paid_once_and_has_no_levels(table, client):
    character = table.draft()
    click(client, character, "put:evil-eye", based_on="illiterate")
    answer = click(client, character, f"plus:evil-eye:{held(character, 'evil-eye').id}")
    assert (answer.status_code, left(character)["ability"]) == (422, 63)


@pytest.mark.parametrize(
    ("trait", "base", "more", "label", "price"),
    [
        ("transmogrify", "claws-fangs", {"option-form": "retractable"}, "Transmogrify: Claws/Fangs", 5),
        ("transmogrify", "night-vision", {"option-range": "total"}, "Transmogrify: Night Vision", 3),
        ("evil-eye", "aversion-to", {"subject": "Cats"}, "Evil Eye: Aversion To (Cats)", 1),
        ("mystically-skilled", "operate", {"subject": "Jets", "cost": "hard"}, "Mystically Skilled: Operate (Jets)", 2),
    ],
)
def test_a_base_with_questions_of_its_own_asks_them_next_without_scolding(
    table, client, trait, base, more, label, price
):
    character = table.draft()
    panel = click(client, character, f"put:{trait}", based_on=base).json()["panel"]
    assert asked(panel) == ["based_on", *more]
    assert "required" not in panel
    assert f'value="{base}" selected' in panel
    assert left(character)["ability"] == 70
    click(client, character, f"put:{trait}", based_on=base, **more)
    assert (levels(character)[label], left(character)["ability"]) == (1, 70 - price)


@pytest.mark.parametrize(
    "sent",
    [
        {},
        {"based_on": ""},
        {"based_on": "biology"},
        {"based_on": "aversion-to", "subject": ""},
        {"based_on": "aversion-to", "subject": "x" * 200},
    ],
)
def test_a_missing_or_wrong_answer_is_an_error_and_buys_nothing(table, client, sent):
    character = table.draft()
    answer = click(client, character, "put:evil-eye", **sent)
    assert (answer.status_code, held(character, "evil-eye")) == (422, None)
    assert 'aria-invalid="true"' in answer.json()["panel"]


def test_answers_for_a_base_that_was_given_up_are_dropped(table, client):
    character = table.draft()
    click(client, character, "put:evil-eye", based_on="limp", subject="Dust", cost="hard")
    assert (levels(character)["Evil Eye: Limp"], left(character)["ability"]) == (1, 69)


def test_each_base_is_a_line_but_the_same_one_is_not_bought_twice(table, client):
    character = table.draft()
    for base in ("language", "ancient-language"):
        click(client, character, "put:mystically-skilled", based_on=base, subject="Greek")
    again = click(client, character, "put:mystically-skilled", based_on="language", subject="greek")
    assert "listed twice" in again.json()["said"]
    assert left(character)["ability"] == 68


def test_editing_shows_what_was_typed_and_a_new_base_renames_and_reprices_the_line(table, client):
    character = table.draft(*file(pick("evil-eye", 2, "Aversion To (Cats)", based_on="aversion-to"))["picks"])
    line = held(character, "evil-eye").id
    assert 'value="Cats"' in form_of(client, character, "evil-eye", line)
    click(client, character, f"put:evil-eye:{line}", based_on="overconfident", subject="Cats")
    assert (levels(character)["Evil Eye: Overconfident"], left(character)["ability"]) == (2, 64)


def test_changing_to_a_flat_priced_base_drops_the_levels(table, client):
    character = table.draft(*file(pick("evil-eye", 3, "Limp", based_on="limp"))["picks"])
    click(client, character, f"put:evil-eye:{held(character, 'evil-eye').id}", based_on="illiterate")
    assert (levels(character)["Evil Eye: Illiterate"], left(character)["ability"]) == (1, 63)


def test_a_name_from_a_file_survives_saving_the_form(table, client):
    character = table.draft(*file(pick("evil-eye", 2, "Doubt", based_on="overconfident"))["picks"])
    answer = click(client, character, f"put:evil-eye:{held(character, 'evil-eye').id}", based_on="overconfident")
    assert (answer.status_code, levels(character)["Evil Eye: Doubt"]) == (200, 2)


def test_after_creation_a_new_one_pays_the_extra_of_its_base(table, client):
    character = table.approved(*file(pick("mana"))["picks"])
    assert "the extra cost of a new line" in form_of(client, character, "evil-eye")
    click(client, character, "put:evil-eye", based_on="overconfident")
    assert left(character)["ability"] == 70 - 2 - 6
