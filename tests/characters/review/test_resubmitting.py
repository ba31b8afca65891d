"""Old and new, on the review page and under Compare."""

import html
import re

import pytest
from django.db import transaction

from characters.builder import drafts, linked_characters
from characters.ledger import auction_lots
from characters.review import approval
from rules.engine import Transfer
from rules.engine.character.picks import Lot
from rules.engine.sheet.diff import Difference, compared
from tests.characters.corrections.acts import rework
from tests.characters.linked import MODULES, drafted, mage, on
from tests.characters.roster.pages import words
from tests.rules.builders import pick, sheet
from tests.support.table import Table, fresh, ticket


def returned(table, character):
    approval.send_back(table.submit(fresh(character)), table.gm, "Think again")
    return fresh(character)


def since(client, revision):
    page = words(client.get(revision.get_absolute_url()))
    return re.search("Changed since revision (.*?)(Story No portrait|Needs a decision|Its points add up)", page)[1]


def behind_compare(client, revision):
    link = re.search(r'href="([^"]*/compare/[^"]*)"', client.get(revision.get_absolute_url()).text)
    return link and words(client.get(html.unescape(link[1]))).partition("What differs")[2]


def test_a_write_ins_price_and_a_new_move_of_points_show_on_the_page_and_under_compare(db, client_of):
    table = Table.set(game="glowing-portal", modules=["transfers"], settings={"power-points": 35})
    character, gm = table.draft(), client_of(table.gm)
    table.put(character, pick("write-in-power", 1, "Fire", cost=35, text="Lights things"))
    character = returned(table, character)
    line = next(line.pick for line in drafted(character).lines if line.entry.id == "write-in-power")
    drafts.put(character, ticket(character), line.but(cost=20, text="Lights candles"))
    drafts.move_points(character, ticket(character), Transfer(**{"from": "powers", "to": "skills", "points": 6}))
    second = table.submit(character)

    for shown in (since(gm, second), behind_compare(gm, second)):
        assert "Price 35 points 20 points" in shown
        assert "Lights things Lights candles" in shown
        assert "Moved to Skills New – 6 from Powers" in shown
        assert "Moved from Powers New – 4 into Skills" in shown  # 3 buy 2.

    approval.approve(second, table.gm)
    compare = f"{character.get_absolute_url()}ledger/compare/"
    assert "No line, price" in words(gm.get(f"{compare}?from=r2&to=now"))
    assert "Moved to Skills New" in words(gm.get(f"{compare}?from=r1&to=s1"))


def test_a_first_try_has_nothing_to_be_compared_with(table, client_of):
    assert behind_compare(client_of(table.gm), table.submit(table.draft())) is None


def test_an_approved_advance_is_compared_with_the_sheet_before_it(table, client_of):
    joan = table.approved(xp=20)
    table.plus(joan, "zoology")
    revision = table.submit(joan)
    for _ in ("waiting", "approved"):
        assert re.search(r"Zoology 2 \(.*?\) 3 \(", behind_compare(client_of(table.gm), revision))
        approval.approve(revision, table.gm)


def test_a_withdrawn_try_is_compared_with_unless_one_was_returned(table, client_of):
    character = table.draft()
    approval.withdraw(table.submit(character), table.owner)
    table.plus(character := fresh(character), "first-aid")
    second = table.submit(character)
    assert since(client_of(table.gm), second).startswith("1 Line Revision 1 Revision 2 First Aid New")

    approval.send_back(second, table.gm, "No")
    approval.withdraw(table.submit(fresh(character)), table.owner)
    shown = since(client_of(table.gm), table.submit(fresh(character)))
    assert shown.startswith(f"2 {table.gm} returned revision 2 No Read the messages about it No line, price")


def test_a_resubmitted_rework_shows_both_what_it_replaces_and_what_was_revised(table, client_of):
    joan = table.approved()
    rework(table, joan)
    table.minus(joan := fresh(joan), "surgery")
    table.minus(joan := returned(table, joan), "zoology")
    shown = since(client_of(table.gm), table.submit(joan))
    assert ("Zoology" in shown, "Surgery" in shown) == (True, False)


def test_a_reworks_list_adds_up_from_what_was_left_before(table, client_of):
    joan = table.approved(xp=10)
    rework(table, joan)
    table.minus(joan := fresh(joan), "surgery")  # A Hard skill's first level cost 2.
    mine = words(client_of(table.owner).get(f"{joan.get_absolute_url()}build/submit/"))
    for page in (mine, words(client_of(table.gm).get(table.submit(joan).get_absolute_url()))):
        assert "Ability 2 given = 2 left" in page


def test_a_renamed_linked_character_and_a_lot_show(db, client_of):
    table = Table.set(modules=MODULES)
    morgan, ash = mage(table)
    morgan = returned(table, morgan)
    linked_characters.rename(morgan, on(morgan, ash), "Elm")
    with transaction.atomic():
        auction_lots.deal(morgan, table.gm, Lot(id="mayor", label="Won Mayor", pool="ability", points=5))
    shown = since(client_of(table.gm), table.submit(fresh(morgan)))
    assert "Familiar Ash Elm" in shown
    assert "Won Mayor New – 5 from Ability" in shown


@pytest.mark.parametrize(
    ("old", "new", "detail"),
    [
        ({}, {"subject": "Rome"}, ("Name", "Area of Knowledge: Paris", "Area of Knowledge: Rome")),
        ({}, {"alias": "Home"}, ("Name", "Area of Knowledge: Paris", "Home (Area of Knowledge: Paris)")),
        ({}, {"cost": "hard"}, ("Priced as", "Easy", "Hard")),
        ({}, {"cost": "hard"}, ("Price", "3 points", "6 points")),
        ({"secret": True}, {}, ("Secret", "Yes", "")),
    ],
)
def test_each_term_of_a_line_is_compared(old, new, detail):
    line = pick("area-of-knowledge", 2, "Paris", cost="easy", id="city")
    (found,) = compared(sheet(line | old), sheet(line | new))[0].lines
    assert Difference(*detail) in found.details


def test_an_option_is_compared():
    old, new = (sheet(pick("night-vision", options={"range": each})) for each in ("dim", "total"))
    (found,) = compared(old, new)[0].lines
    assert [each[:3] for each in found.details] == [
        ("Price", "1 point", "3 points"),
        ("Range", "Dim light", "Total darkness"),
    ]


def test_an_advance_says_what_an_option_was(table, client_of):
    character = table.approved(pick("night-vision", options={"range": "dim"}), xp=20)
    table.put(character, pick("night-vision", options={"range": "total"}))
    assert "Range: Dim light → Total darkness" in words(
        client_of(table.gm).get(table.submit(character).get_absolute_url())
    )
