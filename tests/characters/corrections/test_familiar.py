"""A wolf has IQ 1, and after creation IQ 2 costs 9. Familiar 1 gives it 2 STAT points."""

import secrets

import pytest

from characters.ledger import steps
from tests.characters import linked
from tests.characters.corrections.acts import approve, buy, in_force, rework, set_level, waive
from tests.characters.roster.pages import words
from tests.exchange.character_files.moving import assert_survives
from tests.rules.builders import line, value
from tests.support.table import Table, fresh


@pytest.fixture
def table(db):
    return Table.set(modules=["magic", "supernatural"])


def mage(table, level=1):
    character, wolf = linked.mage(table, level)
    approve(table, character)
    steps.award(character, table.gm, 10, "Episode 1")
    return character, wolf


def mark(client, character, power):
    fields = {"rule": "played/familiar", "seen": fresh(character).position, "reason": "Sam plays Ash"}
    return client.post(f"{character.get_absolute_url()}gm/{power}/", fields | {"op": secrets.token_hex(8)}, follow=True)


def test_it_spends_its_owners_xp_only_while_a_gm_has_marked_it_as_run_by_a_player(table, client_of):
    (character, wolf), gm = mage(table), client_of(table.gm)
    linked.raise_(character, wolf, "iq")
    assert not linked.drafted(character).legal
    assert "Mark as run by a player" in words(gm.get(f"{character.get_absolute_url()}gm/"))
    assert mark(client_of(table.owner), character, "waive").status_code == 403

    assert "A player runs it" in words(mark(gm, character, "waive"))
    approve(table, fresh(character))
    assert "No player runs it" in words(mark(gm, character, "unwaive"))
    sheet = in_force(character)
    assert (line(sheet.parts[wolf], "iq").level, sheet.left["stat"]) == (2, 60 - 4 * 3 + 10 - (9 - 2))
    assert sheet.parts[wolf].may_borrow() == 0


def test_a_gms_gift_of_a_level_adds_no_points_and_taking_one_back_can_be_undone(table):
    character, wolf = mage(table, level=2)
    for level, counted in ((3, 2), (1, 1), (3, 2)):
        set_level(table, character, "familiar", level)
        assert in_force(character).parts[wolf].left == {"stat": 2 * counted, "ability": 3 * counted}


def test_a_rework_gives_it_no_points_for_later_levels(table):
    character, wolf = mage(table)
    buy(table, character, "familiar")
    rework(table, character)
    approve(table, fresh(character))
    assert in_force(character).parts[wolf].left == {"stat": 2, "ability": 3}


def test_its_lines_show_what_was_paid_over_its_animal(table, client_of):
    character, wolf = linked.mage(table)
    linked.raise_(character, wolf, "iq")
    sheet, owner = linked.drafted(character, wolf), client_of(table.owner)
    assert [line(sheet, trait).paid for trait in ("dex", "iq", "paws-crippled")] == [0, 6, 0]
    assert line(sheet, "iq").paid_terms == (("Level 2 at the Very Hard price", 9), ("Levels that it came with", -3))
    builder = words(owner.get(f"{character.get_absolute_url()}build/for/{wolf}/"))
    assert "6 points spent" in builder
    assert "63 points" not in builder
    for page in (
        owner.get(character.get_absolute_url()),
        client_of(table.gm).get(table.submit(character).get_absolute_url()),
    ):
        assert "63 pts" not in words(page)


def test_it_has_its_animals_printed_levels_and_no_language_or_throw(table):
    character = table.draft({"trait": "familiar"})
    bear = linked.drafted(character, linked.link(character, "familiar", "Bruin", "bear"))
    assert [line(bear, trait).level for trait in ("power-hitter", "impervious-to-pain")] == [6, 5]
    assert "native-language" not in [each.entry.id for each in bear.lines]
    assert value(bear, "thrown-weapons") == value(bear.whole.public().parts[bear.part.id], "thrown-weapons") == 0


def test_a_level_that_it_gives_up_in_a_rework_repays_its_owners_xp(table):
    """Familiar 2 gives it 4 STAT points. IQ 2 costs 9 as an advance, so its owner lends 5."""
    character, wolf = mage(table, level=2)
    waive(table, character, "played/familiar")
    had = in_force(character).left["stat"]
    linked.raise_(character := fresh(character), wolf, "iq")
    approve(table, character)
    assert in_force(character).left["stat"] == had - 5
    rework(table, character)
    linked.raise_(character := fresh(character), wolf, "iq", -1)
    approve(table, character)
    sheet = in_force(character)
    assert (sheet.left["stat"], sheet.parts[wolf].left["stat"], sheet.state.lendable) == (had, 4, 10)
    assert_survives(table, character)
