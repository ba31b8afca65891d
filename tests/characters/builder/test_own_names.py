"""A player's own name for a line, which is always shown with the real one."""

import pytest

from characters import sheets
from characters.review import approval
from tests.characters.builder.clicking import address, click, left, levels, row_text
from tests.printing.reading import text
from tests.rules.builders import pick
from tests.support.table import fresh


def line_id(character, trait):
    return sheets.draft_sheet(fresh(character)).build.held[trait][0].id


@pytest.mark.parametrize(("trait", "real"), [("lie", "Lie"), ("str", "STR")])
def test_a_name_of_ones_own_is_shown_beside_the_real_one_everywhere(table, client_of, trait, real):
    character, owner = table.draft(pick("lie", 2), pick("str", 2)), client_of(table.owner)
    answer = click(owner, character, f"put:{trait}:{line_id(character, trait)}", alias="<Blarney>")
    assert "&lt;Blarney&gt;" in answer.text
    row = row_text(owner.get(address(character), {"show": f"details:{trait}"}), trait)
    assert all(words in row for words in (real, "<Blarney>", "Edit"))
    revision = table.submit(fresh(character))
    for page in (revision, character):
        assert f"&lt;Blarney&gt; ({real})" in client_of(table.gm).get(page.get_absolute_url()).text
    assert f"<Blarney> ({real})" in " ".join(text(owner.get(f"/characters/{character.id}/sheet.pdf").content).split())


@pytest.mark.parametrize(("trait", "real"), [("lie", "Lie"), ("str", "STR"), ("limp", "Limp")])
def test_naming_and_unnaming_are_free_after_approval(table, client_of, trait, real):
    character = table.approved(pick("lie", 2), pick("str", 2), pick("limp"))
    before = left(character)
    for alias, label in (("Blarney", f"Blarney ({real})"), ("", real)):
        click(client_of(table.owner), character, f"put:{trait}:{line_id(character, trait)}", alias=alias)
        approval.approve(table.submit(fresh(character)), table.gm)
        assert (label in levels(character), left(character)) == (True, before)


def test_a_name_outlasts_a_raise(table, client_of):
    character = table.approved(pick("lie", 2, alias="Blarney"))
    click(client_of(table.owner), character, "plus:lie")
    assert levels(character)["Blarney (Lie)"] == 3
