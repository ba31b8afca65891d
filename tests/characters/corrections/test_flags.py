"""A rule that a GM's correction leaves broken is told everywhere to the character's own people, and blocks nothing."""

import pytest

from accounts import tokens
from characters.access import FullView
from characters.models import Character, Sharing
from characters.roster import summaries
from exchange.text_sheet.text import text_of
from printing.access import bare
from printing.pdf.sheets import render
from rules.engine import report
from tests.characters.corrections.acts import buy, in_force, set_level, waive
from tests.exchange.character_files.moving import checked, exported
from tests.printing.reading import text
from tests.rules.builders import pick
from tests.support.table import Table, fresh

BROKEN = "Impersonate: The Queen 2 needs Disguise 2."


@pytest.fixture
def table(db):
    return Table.set(modules=["prerequisites"])


@pytest.fixture
def spy(table):
    spy = table.approved(pick("disguise", 2), pick("impersonate", 2, subject="The Queen"))
    set_level(table, spy, "disguise", 0)
    return fresh(spy)


def is_listed_as_flagged(character):
    return summaries.rows_of(Character.objects.filter(pk=character.pk))[0].flagged


def test_the_page_the_report_the_text_the_roster_and_the_export_agree(table, spy, client_of):
    found = report(in_force(spy))
    assert (found["legal"], [problem["message"] for problem in found["problems"]]) == (False, [BROKEN])
    assert checked(exported(spy)) == found
    assert client_of(table.owner).get(spy.get_absolute_url()).text.count(BROKEN) == 1
    assert BROKEN in text_of(bare(FullView(spy, in_force(spy))), markdown=False, secrets=True)
    assert "Breaks a rule" in client_of(table.gm).get(table.campaign.get_absolute_url()).text


@pytest.mark.parametrize(("layout", "told"), [("sheet", True), ("pocket", True), ("booklet", True), ("summary", False)])
def test_each_layout_of_the_whole_sheet_says_so(spy, layout, told):
    assert (BROKEN in text(render([bare(FullView(spy, in_force(spy)))], layout=layout).pdf)) == told


def test_nobody_else_is_told(table, spy, client_of):
    Character.objects.filter(pk=spy.pk).update(sharing=Sharing.SHEET)
    fellow = client_of(table.fellow)
    shown = [fellow.get(url).text for url in (spy.get_absolute_url(), table.campaign.get_absolute_url())]
    shown.append(text_of(bare(FullView(spy, in_force(spy))), markdown=False, secrets=False))
    assert not any("needs Disguise" in each or "Breaks" in each for each in shown)


def test_it_blocks_no_other_advance_and_goes_when_waived(table, spy):
    buy(table, spy, "lie")
    assert (in_force(spy).legal, is_listed_as_flagged(spy)) == (False, True)
    waive(table, spy, "needs/impersonate")
    assert (in_force(spy).legal, is_listed_as_flagged(spy)) == (True, False)


def test_the_api_says_that_it_is_not_legal(table, spy, client):
    headers = {"authorization": f"Bearer {tokens.issue(table.owner, 'Bot')}"}
    found = client.get(f"/api/v1/characters/{spy.id}", headers=headers).json()["report"]
    assert (found["legal"], [problem["message"] for problem in found["problems"]]) == (False, [BROKEN])
