"""Beside a line stands what was paid for it. Lie 3 costs 6 while it is Easy, and 12 once it is Hard."""

import re

import pytest
from django.core.management import call_command

from characters.access import FullView
from characters.ledger import steps
from characters.models import Character
from printing.access import bare
from printing.pdf.content import content_of
from rules.engine import report
from tests.characters.corrections.acts import approve, buy, in_force, reverse, set_level
from tests.characters.linked import MODULES, mage, raise_
from tests.characters.rule_changes.changing import change
from tests.rules.builders import pick
from tests.support.table import Table, fresh


@pytest.fixture
def liar(table):
    liar = table.approved(pick("lie", 3))
    change(table, "keep", {"lie": {"cost": "hard"}})
    buy(table, liar := fresh(liar), "zoology")
    return liar


def paid(character):
    return {
        line.entry.id: line.paid for line in in_force(character).lines if line.entry.kind == "skill" and line.pick.level
    }


def test_a_kept_price_is_shown_after_the_next_advance(table, liar, client_of):
    table.approved(pick("lie", 3), pick("zoology", 1), name="Newcomer")
    owner, sheet = client_of(table.owner), in_force(liar)
    for character, points in ((table.campaign.characters.get(name="Newcomer"), "12"), (liar, "6")):
        page = owner.get(character.get_absolute_url()).text
        assert re.search(r'data-row="lie".*?(\d+) pts', page, re.S)[1] == points
    builder = owner.get(liar.get_absolute_url() + "build/").text
    assert re.search(r'id="l-lie".*?(\d+) points spent', builder, re.S)[1] == "6"
    rows = [row for section in content_of(bare(FullView(liar, sheet)), "sheet")["sections"] for row in section["rows"]]
    assert [row["cost"] for row in rows if row["name"] == "Lie"] == ["6"]
    assert [(line["cost"], line["paid"]) for line in report(sheet)["lines"] if line["trait"] == "lie"] == [(12, 6)]


def test_it_follows_advances_gifts_refunds_and_reversals(table, liar):
    buy(table, liar, "lie")
    set_level(table, liar, "surgery", 2)
    assert paid(liar) == {"lie": 6 + 8, "zoology": 1 + 3, "surgery": 0}
    set_level(table, liar, "lie", 2, refund=True)
    set_level(table, liar, "zoology", 0)
    reverse(table, liar)
    assert paid(liar) == {"lie": 3, "zoology": 4, "surgery": 0}


def test_a_checkpoint_stored_without_prices_reconciles_and_is_rebuilt(table, liar):
    del liar.checkpoint["paid"]
    Character.objects.filter(pk=liar.pk).update(checkpoint=liar.checkpoint, engine=1)
    steps.award(liar, table.gm, 1)
    assert paid(liar)["lie"] == 12
    call_command("rebuild_checkpoints", "--outdated")
    assert paid(liar)["lie"] == 6


def test_a_linked_character_that_comes_back_shows_what_was_paid(db):
    table = Table.set(modules=MODULES)
    morgan, wolf = mage(table)
    raise_(morgan, wolf, "lie", 2)
    approve(table, morgan)
    set_level(table, morgan, "familiar", 0)
    reverse(table, morgan)
    assert {line.entry.id: line.paid for line in in_force(morgan).parts[wolf].lines if line.paid} == {"lie": 3}
