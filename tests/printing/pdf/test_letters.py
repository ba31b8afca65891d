"""Letters that the bundled fonts lack, text that runs from right to left, and line breaks."""

import re

import pytest

from printing.pdf import typefaces
from printing.pdf.cards import item_cards
from printing.pdf.sheets import render
from rules.engine import load_pack
from rules.engine.character.belongings import Belongings
from tests.printing.pdf.test_sheets import UNASSIGNED, character, needs_poppler, pdf_of, poppler
from tests.printing.reading import fonts, lines
from tests.rules.builders import sheet


def needs_a_font_for(letters):
    if typefaces.typefaces(letters).missing:
        pytest.skip(f"no font on this system has {letters}")


@pytest.mark.parametrize("name", ["שרה", "山田さくら", "★"])
def test_the_systems_fonts_supply_what_ours_lack(name):
    needs_a_font_for(name)
    printed = render([character(sheet(), name=f"{name} {UNASSIGNED}")], layout="badge")
    assert printed.missing == UNASSIGNED
    assert fonts(printed.pdf) - fonts(pdf_of(layout="badge")) - {"NotoSans-Italic"}


def test_the_system_is_scanned_only_for_a_letter_that_we_lack_and_only_once():
    typefaces._with_the_systems.cache_clear()
    typefaces.typefaces("Łucja Ἀθηνᾶ Людмила مريم")
    assert typefaces._with_the_systems.cache_info().misses == 0
    for text in "שרה", UNASSIGNED, "★":
        typefaces.typefaces(text)
    assert typefaces._with_the_systems.cache_info().misses == 1


@needs_poppler
def test_a_right_to_left_name_starts_on_the_right_whatever_it_ends_with():
    boxes = poppler(pdf_of(name="مريم Smith", layout="badge"), "-bbox")
    left = {word.strip("\u2067\u2069"): float(x) for x, word in re.findall(r'<word xMin="(.*?)".*>(.*)</word>', boxes)}
    [arabic] = (word for word in left if "ر" in word)
    assert left["Smith"] < left[arabic]


def test_long_text_keeps_its_line_breaks():
    carrying = sheet().carrying(Belongings(items=[{"name": "Map", "note": "North\r\nSouth"}]))
    read = lines(pdf_of(carrying, biography="Born\r\nFled\n\n- Hid\nWept", description="Tall\nStern"))
    assert {"Born", "Fled", "Wept", "Tall", "Stern", "South"} <= set(read)
    assert {"Aa", "Bb"} <= set(lines(pdf_of(description="Aa\nBb\n" * 20)))


def test_an_item_card_keeps_them_too():
    verse = [f"Line {number}" for number in range(10)]
    carrying = sheet().carrying(Belongings(items=[{"name": "Song", "note": "\n".join(verse)}]))
    assert set(verse) <= set(lines(item_cards([character(carrying)], load_pack("rtlb").gear, "a4").pdf))
