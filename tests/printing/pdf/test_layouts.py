import datetime
import json
import re
from dataclasses import replace

import pytest
from pydantic import ValidationError

from builder.cli import main
from printing.badges.codes import Cipher
from printing.game_extras import aids_of
from printing.pdf.cards import item_cards
from printing.pdf.content import Insert, Printable, content_of
from printing.pdf.handouts import Handouts
from printing.pdf.sheets import LAYOUTS, render
from rules.engine import load_pack, load_rules
from rules.engine.character.belongings import Belongings, Carried
from rules.engine.play_schemas.printing import Table
from rules.engine.table.cheat_sheet import cheat_sheet_tables
from tests.play.dice.rolling import tabletop
from tests.printing.reading import page_size, pages, text
from tests.rules.builders import JOAN, file, pick, sheet

GAMES = {"rtlb": ("a4", [595, 842]), "glowing-portal": ("letter", [612, 792])}
TONGUES = {"rtlb": "language", "glowing-portal": "languages"}
MARKUP = '#x *b* <i>$a$ "q"'
SECRET = pick("dark-secret", 1, "Forged her diploma")


def character(sheet_, name="Joan", **fields):
    return Printable(game=sheet_.rules.game, name=name, sheet=sheet_, aids=aids_of(sheet_.rules), **fields)


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("game", GAMES)
def test_markup_in_a_name_prints_as_typed(game, layout):
    paper, size = GAMES[game]
    pdf = render([character(sheet(ruleset=game), MARKUP)], paper, layout).pdf
    assert MARKUP in text(pdf)
    assert sorted(page_size(pdf)) == size


@pytest.mark.parametrize("layout", ["sheet", "pocket", "booklet"])
@pytest.mark.parametrize("game", GAMES)
def test_a_long_character_loses_no_line_and_is_stamped_on_every_page(game, layout):
    words = [f"w{number}" for number in range(2000)]
    long = character(
        sheet(*(pick(TONGUES[game], 1, f"Tongue{number}x") for number in range(150)), ruleset=game),
        biography=" ".join(words),
        revision=7,
        date=datetime.date(2026, 3, 4),
        check_url="https://testserver/check/",
        inserts=[Insert("Results", "You found the key.")],
    )
    printed = pages(render([long], layout=layout).pdf)
    whole = " ".join(printed)
    assert set(re.findall(r"Tongue(\d+)x", whole)) == set(map(str, range(150)))
    assert re.findall(r"\bw\d+", whole) == (words if layout == "sheet" else [])
    assert whole.index("You found the key.") > whole.rindex("Tongue")
    assert all("Revision 7 · 4 Mar 2026 Scan to check" in page for page in printed)


def test_a_pocket_sheet_has_boxes_for_stars_and_uses():
    # Mike, in the book, has 5 Hit Points: he passes out at 5 stars and dies at 10.
    mike = content_of(character(sheet(pick("str", 3), pick("will", 2), pick("unlucky", 2))), "pocket")
    assert [(track["boxes"], track["marks"]) for track in mike["tracks"]] == [(10, [5]), (10, [5]), (5, [5])]
    rows = {row["name"]: row for section in mike["sections"] for row in section["rows"]}
    assert rows["Unlucky"]["uses"] == [("Mishaps", 2)]


def test_a_booklet_has_the_rules_of_its_own_entries_alone():
    printed = text(render([character(sheet(pick("unlucky")))], layout="booklet").pdf)
    assert "They must say so before the roll" in printed
    assert "Overconfident" not in printed


@pytest.mark.parametrize("layout", ["summary", "badge"])
def test_what_others_see_has_nothing_secret(layout):
    own = sheet(SECRET, pick("unlucky", secret=True))
    joan = character(own, biography="A spy.", revision=7, inserts=[Insert("Claim", "hunter2")])
    assert not re.search("(?i)diploma|secret|unlucky|spy|hunter2|revision", text(render([joan], layout=layout).pdf))


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_eight_badges_share_a_page_and_an_open_handicap_brings_its_sign(paper):
    plain = character(sheet())
    eight = [replace(plain, name=f"Guest{number}") for number in range(7)] + [character(sheet(pick("unlucky")))]
    first, second = pages(render(eight, paper, "badge").pdf)
    assert first.count("Guest") == 7
    assert "I am unlucky" in second


def test_only_the_key_tells_who_holds_an_entry():
    cipher, holder, other = Cipher("s", {"dark-secret": "Dark Secret"}), sheet(SECRET), sheet()
    yeses = set(dict(cipher.key())["Dark Secret"].split())
    held, lacked = ({cipher.code(str(n), each)[0] for n in range(60)} for each in (holder, other))
    assert held <= yeses
    assert not lacked & yeses
    assert len(held) > 10


def test_the_command_prints_badge_codes_and_their_key(tmp_path, capsys):
    (path := tmp_path / "joan.json").write_text(json.dumps(file(*JOAN, SECRET)))
    command = ["print", str(path), "-o", str(out := tmp_path / "out.pdf"), "--layout=badge"]
    assert main([*command, "--badge-code=dark-secret"]) == 0
    assert re.search(r"A\d\d", text(out.read_bytes()))[0] in capsys.readouterr().out
    assert main([*command, "--badge-code=dark-secrets"]) == 2


def test_an_item_card_has_the_catalogues_figures():
    kit = Carried(name="electrical repair kit", gear="electrical-repair-kit")
    held = Belongings(items=(kit, Carried(name=MARKUP, quantity=2, note="Warm.")))
    printed = text(item_cards([character(sheet().carrying(held))], load_pack("rtlb").gear, "a4").pdf)
    for words in ("Uses Unlimited", "Concealable Yes", f"{MARKUP} ×2", "Warm."):
        assert words in printed


@pytest.mark.parametrize(
    ("game", "fact", "name"),
    [("rtlb", "7 Professional", "WILL"), ("glowing-portal", "Penetration lowers armor", "Numina")],
)
def test_each_game_has_a_cheat_sheet_and_a_blank_sheet(game, fact, name):
    handouts = Handouts(load_rules(game), "letter")
    tables = [*cheat_sheet_tables(tabletop(handouts.rules)), Table(title="House", rows=[[MARKUP]])]
    printed = text(handouts.cheat_sheet(tables).pdf)
    assert fact in printed
    assert MARKUP in printed
    assert "Backlash" not in printed
    assert name in text(handouts.blank_sheet().pdf)


def test_a_ragged_table_is_refused():
    with pytest.raises(ValidationError, match="as many cells"):
        Table(title="Ragged", heads=["One"], rows=[["a", "b"]])


def test_a_long_message_in_an_envelope_is_printed_whole():
    words = [f"w{number}" for number in range(2000)]
    printed = text(Handouts(load_rules("rtlb")).envelope(MARKUP, " ".join(words)).pdf)
    assert MARKUP in printed
    assert re.findall(r"\bw\d+", printed) == words
