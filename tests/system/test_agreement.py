"""The builder, the sheet page, the roster and the PDF show the same Joan. Every figure here is the book's."""

import re
from dataclasses import dataclass, replace

import pytest

from characters.review import approval
from tests.characters.builder.clicking import row_text, text_of
from tests.characters.sheet.making import url
from tests.printing.reading import text
from tests.rules.builders import JOAN
from tests.support.table import fresh


@dataclass(frozen=True)
class Figures:
    stat_left: int = 0
    ability_left: int = 0
    will: int = 3
    hit_points: int = 5
    death: int = 10
    first_aid: tuple = (3, 7)  # Level and rating.
    microbiology: tuple = (5, 9, 12)  # Level, and ratings on IQ and on Library Use.


CREATED = Figures()
AWARDED = Figures(stat_left=21)
# WILL 4 costs 15 after creation, and First Aid 4 costs 4.
ADVANCED = replace(CREATED, stat_left=21 - 15 - 4, will=4, hit_points=6, death=12, first_aid=(4, 8))


def read(words, **patterns):
    """Takes each figure from the first place where its pattern fits, with # for a number."""
    figures = {}
    for name, pattern in patterns.items():
        found = re.search(pattern.replace("#", r"(-?\d+)"), words.replace("−", "-"))
        assert found, f"No “{pattern}” in: {words}"
        numbers = tuple(map(int, found.groups()))
        figures[name] = numbers if len(numbers) > 1 else numbers[0]
    return figures


def in_builder(page):
    return Figures(
        **read(text_of(page.text), stat_left="(?:STAT|XP) # left", ability_left="Ability # left"),
        **read(text_of(page.text.partition('id="standing"')[2]), hit_points="Hit Points #", death="Death #"),
        **read(row_text(page, "will"), will=r"- # \+"),
        **read(row_text(page, "first-aid"), first_aid=r"- # \+ rating #"),
        **read(row_text(page, "area-of-knowledge"), microbiology=r"- # \+ rating # on IQ, # on Library Use"),
    )


def on_sheet(page):
    figures = read(
        text_of(page.text),
        stat_left="(?:STAT|XP) # left",
        ability_left="Ability # left",
        will="WILL #",
        hit_points="Hit Points #",
        death="Death #",
        first_aid="First Aid level # .*? Rating #",
        microbiology="Microbiology level # .*? Rating # using IQ or # using Library Use",
    )
    return Figures(**figures)


def in_pdf(pdf):
    figures = read(
        text(pdf.content),
        stat_left=r"(?:STAT|XP) \d+ \d+ #",
        ability_left=r"Ability \d+ \d+ #",
        will="# WILL",
        hit_points="# Hit Points",
        death="# stars Death",
        first_aid="First Aid # # using IQ",
        microbiology="Microbiology # # using IQ # using Library Use",
    )
    return Figures(**figures)


@pytest.fixture
def assert_shown(table, client_of):
    """The builder shows the draft; everything else shows the sheet in force, to the owner and the GM alike."""
    owner, gm = client_of(table.owner), client_of(table.gm)

    def check(joan, in_force, drafted=None):
        assert in_builder(owner.get(url("builder", joan), {"step": "all"})) == (drafted or in_force)
        for reader in (owner, gm):
            assert on_sheet(reader.get(url("character", joan))) == in_force
            assert in_pdf(reader.get(url("sheet_pdf", joan))) == in_force
        roster = gm.get(table.campaign.get_absolute_url()).text
        left = dict(re.findall(r'data-label="(\w+)">([^<]*)', roster))
        assert left == {
            "XP" if fresh(joan).approved else "STAT": str(in_force.stat_left),
            "Ability": str(in_force.ability_left),
        }

    return check


def test_they_agree_on_joan_as_created(table, assert_shown):
    joan = table.draft(*JOAN)
    assert_shown(joan, CREATED)
    approval.approve(table.submit(joan), table.gm)
    assert_shown(joan, CREATED)


def test_they_agree_as_a_draft_is_changed(table, assert_shown):
    joan = table.draft(*JOAN)
    table.minus(joan, "first-aid")
    assert_shown(joan, replace(CREATED, ability_left=3, first_aid=(2, 6)))


def test_an_advance_shows_in_the_builder_alone_until_it_is_approved(table, assert_shown):
    joan = table.approved(xp=21)
    assert_shown(joan, AWARDED)
    table.plus(joan, "will")
    table.plus(joan, "first-aid")
    assert_shown(joan, AWARDED, drafted=ADVANCED)
    approval.approve(table.submit(joan), table.gm)
    assert_shown(joan, ADVANCED)
