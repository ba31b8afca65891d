"""The cheat sheet, the damage tracks and the signs say what the book says."""

import pytest

from printing.game_extras import aids_of
from printing.pdf.handouts import Handouts
from printing.pdf.sheets import render
from printing.pdf.tick_boxes import tracks_of
from rules.engine.table.cheat_sheet import cheat_sheet_tables
from tests.play.dice.rolling import attempt, rolled, tabletop
from tests.printing.pdf.test_layouts import character
from tests.printing.reading import text
from tests.rules.builders import pick, sheet

AIDS = aids_of(sheet().rules)


@pytest.mark.parametrize(
    ("row", "words"),
    [
        ("Hit Points", "+ Healthy"),
        ("Knockout", "less Low Pain Threshold"),
        ("Declare", "Quick or Slow Reflexes"),
        ("Then", "Any attempt at First Aid"),
        ("Death", "Green Stars count"),
    ],
)
def test_the_cheat_sheet_names_what_changes_a_rule(row, words):
    assert words in next(cells[1] for table in AIDS.cheat_sheet for cells in table.rows if cells[0] == row)


def test_a_spear_does_three_yellow_stars_or_two_red():
    hunter = sheet()
    thrust = attempt(hunter, "close-weapons", weapon="spear", typed_target=0)
    assert rolled(thrust, 9, 1) == (True, ["3 Yellow Stars or 2 Red Stars"])
    assert "Spear – 3 – or instead 2 – –" in text(
        Handouts(hunter.rules).cheat_sheet(cheat_sheet_tables(tabletop(hunter.rules))).pdf
    )


def test_green_stars_have_boxes_only_with_infection():
    names = [[track["name"] for track in tracks_of(AIDS, sheet(modules=on))] for on in ([], ["infection"])]
    assert names[1] == [*names[0], "Green Stars"]


def test_whoever_must_wear_a_sign_gets_one_with_its_figures():
    picks = pick("monster-magnet", 3), pick("hideous-visage", 2), pick("aura-of", 2, "Dread")
    printed = text(render([character(sheet(*picks, modules=["sanity", "supernatural"]))], layout="badge").pdf)
    assert "Monster Magnet, level 3" in printed
    assert "SAN check against 6" in printed
    assert "Aura of Dread, 6 steps. To resist: WILL − 2 against 5" in printed
