import re
import shutil
import subprocess
from io import BytesIO

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import Image

from printing.game_extras import aids_of
from printing.pdf.content import Printable
from printing.pdf.sheets import render
from rules.engine import Rules, load_pack, propose
from rules.engine.ruleset.schema import Look
from tests.printing.reading import fonts, page_size, pages, pictures, text
from tests.rules.builders import JOAN, advance, award, pick, sheet

SECRET = pick("dark-secret", 3, "Forged her diploma")
UNASSIGNED = "\U0005fff0"
needs_poppler = pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs Poppler's pdftotext")


def character(sheet_, look=None, name="Joan", **fields):
    game = sheet_.rules.game.model_copy(update={"look": look or sheet_.rules.game.look})
    return Printable(game=game, name=name, sheet=sheet_, aids=aids_of(sheet_.rules), **fields)


def pdf_of(sheet_=None, paper="a4", layout="sheet", **fields):
    return render([character(sheet_ or sheet(), **fields)], paper, layout).pdf


def poppler(pdf, *options):
    return subprocess.run(["pdftotext", *options, "-", "-"], input=pdf, capture_output=True, check=True).stdout.decode()


@pytest.mark.parametrize("style", ["classic", "modern"])
def test_joan_prints_with_the_figures_in_the_book(style):
    printed = text(pdf_of(sheet(*JOAN), look=Look(style=style), player="Paula", campaign="Y Team"))
    for words in (
        "4 IQ 30 points",
        "5 Hit Points",
        "First Aid 3 7 using IQ",
        "Biology 4 11 using Library Use",
        "Paula",
        "Y Team",
    ):
        assert words in printed
    assert "STAT 66 66 0 Ability 70 70 0" in printed
    assert "Heal one Yellow Star a level" in printed
    assert "4 per period" in printed


@pytest.mark.parametrize("style", ["tiles", "table", "list"])
def test_any_section_prints_in_any_style(style):
    joan = sheet(*JOAN, SECRET, pick("night-vision"), pick("language", 1, "Old " * 40))
    game = joan.rules.game
    sections = tuple(section.model_copy(update={"style": style}) for section in game.sheet)
    printed = text(pdf_of(propose(Rules(game.model_copy(update={"sheet": sections})), None, joan.draft)))
    for words in ("Microbiology", "Night Vision", "diploma", "SECRET", "4 per period", "Against Haggle", "stars"):
        assert words in printed


def test_totals_after_play_count_what_was_paid():
    # Surgery 2 costs 4 more than Surgery 1, and comes out of the award.
    printed = text(pdf_of(sheet(*JOAN, history=[award(7), advance(pick("surgery", 2))])))
    assert "XP 7 4 3" in printed


def test_a_pack_chooses_its_look():
    assert "NotoSerif-Bold" in fonts(pdf_of(look=Look(style="classic")))
    assert "NotoSerif-Bold" not in fonts(pdf_of(look=Look(style="modern", accent="#ffff00")))


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_joan_fits_both_sides_of_one_leaf(paper, size):
    pdf = pdf_of(sheet(*JOAN), paper)
    assert (page_size(pdf), len(pages(pdf))) == (size, 2)


def test_the_owner_sees_a_secret_marked_as_one():
    assert "Dark Secret: Forged her diploma SECRET" in text(pdf_of(sheet(SECRET)))


def test_a_public_sheet_has_no_secrets_costs_or_totals():
    printed = text(pdf_of(sheet(*JOAN, SECRET).public()))
    assert "Microbiology" in printed
    assert not re.search("diploma|Dark Secret|SECRET|POINTS|points|SPENT", printed)


def test_a_summary_is_safe_to_hand_round_even_when_the_owner_prints_it():
    own = sheet(*JOAN, pick("healthy", 2, secret=True))
    (page,) = pages(pdf_of(own, layout="summary", description="A scientist.", biography="A spy."))
    assert "A scientist." in page
    assert "5 Hit Points" in page
    assert not re.search("spy|Microbiology|points|SPENT", page)


@pytest.mark.parametrize("name", ["Żółć", "Ἀθηνᾶ", "Людмила", '#panic("x") *a* _b_ $c$ <d> @e \\ `f` // ]'])
def test_a_name_prints_as_typed(name):
    printed = render([character(sheet(pick("language", 1, name)), name=name, description=name)])
    assert text(printed.pdf).count(name) >= 4
    assert printed.missing == ""


@needs_poppler
def test_an_arabic_name_survives():
    printed = render([character(sheet(), name="مريم بنت أحمد")])
    assert "مريم بنت أحمد" in poppler(printed.pdf)
    assert printed.missing == ""


def test_control_codes_and_half_letters_are_dropped():
    assert "Joan Vane" in text(pdf_of(name="Jo\0an\u202e\n\ud800Vane", biography="\0\ud800 a", description="\x1b"))


def test_every_word_of_the_rules_has_its_letters():
    pack = load_pack("rtlb")
    everything = [pick(entry.id, 1, "x" if entry.subject else "") for entry in pack.rules().entries.values()]
    assert render([character(sheet(*everything))]).missing == ""


def test_a_letter_that_no_font_has_is_reported_and_explained():
    printed = render([character(sheet(), name=f"Wei {UNASSIGNED}")])
    assert printed.missing == UNASSIGNED
    assert "no installed font has (U+5FFF0)" in text(printed.pdf)


def test_an_operator_can_add_a_font(tmp_path, monkeypatch):
    font = FontBuilder(1000)
    font.setupGlyphOrder([".notdef", "middle"])
    font.setupCharacterMap({ord("中"): "middle"})
    font.setupGlyf({name: TTGlyphPen(None).glyph() for name in (".notdef", "middle")})
    font.setupHorizontalMetrics({".notdef": (500, 0), "middle": (1000, 0)})
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "House", "styleName": "Regular", "psName": "House"})
    font.setupOS2()
    font.setupPost()
    font.save(tmp_path / "house.ttf")
    (tmp_path / "broken.ttf").write_text("not a font")
    monkeypatch.setenv("POINTWRIGHT_FONTS", str(tmp_path))
    printed = render([character(sheet(), name="Wei 中")])
    assert printed.missing == ""
    assert "House" in fonts(printed.pdf)


def test_a_biography_prints_its_words_without_the_markdown():
    biography = "# Youth\nBorn *poor* in [Leeds](http://x.test).\n\n1. Fled\n2. Hid\n\n<b>Still</b> &amp; `here`"
    assert "Youth Born poor in Leeds. 1. Fled 2. Hid <b>Still</b> & here" in text(pdf_of(biography=biography))


@pytest.mark.parametrize(("mode", "kind"), [("RGB", "JPEG"), ("RGBA", "WEBP"), ("P", "PNG")])
def test_the_portrait_is_on_the_first_page(mode, kind):
    portrait = BytesIO()
    Image.new("RGB", (900, 30), "red").convert(mode).save(portrait, kind)
    (picture,) = pictures(pdf_of(portrait=portrait.getvalue()))
    assert picture.getpixel((9, 9)) == pytest.approx((255, 0, 0), abs=8)


@pytest.mark.long
def test_the_largest_character_loses_no_line_and_repeats_its_table_heads():
    tongues = [pick("language", 1, f"Tongue{number}x") for number in range(496)]
    words = [f"w{number}" for number in range(8500)]
    printed = pages(pdf_of(sheet(*tongues), name="N" * 200, biography=" ".join(words), description="Tall. " * 500))
    whole = " ".join(printed)
    assert re.findall(r"Tongue(\d+)x", whole.partition("Skills LEVEL")[2]) == [str(number) for number in range(496)]
    assert re.findall(r"\bw\d+", whole) == words
    assert whole.count("Tall.") == 500
    assert "N" * 200 in printed[0].replace(" ", "")
    assert all("Skills LEVEL" in page for page in printed if "Tongue" in page)
    for number, page in enumerate(printed, 1):
        assert f"Page {number} of {len(printed)}" in page
        assert "Interactivities" in page


@needs_poppler
@pytest.mark.parametrize("style", ["classic", "modern"])
@pytest.mark.parametrize("word", ["W" * 200, "W" * 20])
def test_no_long_word_runs_off_the_page(style, word):
    fields = dict.fromkeys(("name", "player", "campaign", "description", "biography"), word)
    pdf = pdf_of(sheet(pick("language", 1, word)), look=Look(style=style), **fields)
    assert max(map(float, re.findall(r'xMax="([\d.]+)"', poppler(pdf, "-bbox")))) < 565


def test_a_house_entry_longer_than_a_page_flows_on():
    words = [f"w{number}" for number in range(3000)]
    house = {"traits": {"lie": {"summary": " ".join(words)}}}
    pdf = pdf_of(sheet(pick("lie"), house_rules=house))
    assert re.findall(r"\bw\d+", text(pdf)) == words
    assert len(pages(pdf)) > 3


def test_each_character_starts_a_page_and_counts_its_own():
    printed = pages(render([character(sheet(*JOAN)), character(sheet(), name="Ada")]).pdf)
    assert [re.search(r"(Joan|Ada) Page \d of \d", page)[0] for page in printed] == [
        "Joan Page 1 of 2",
        "Joan Page 2 of 2",
        "Ada Page 1 of 1",
    ]
