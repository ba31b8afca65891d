"""A rework after prices have changed: kept, repriced or reopened."""

import pytest

from characters import sheets
from characters.corrections import adjustments
from characters.ledger import steps
from characters.models import Character
from characters.sheets import draft_sheet
from rules.engine import Charge, Step
from rules.engine.history.creation import as_created
from tests.characters.corrections.acts import approve, buy, given, reverse, rework, set_level
from tests.characters.corrections.reworks import HARD, drafted, levels, lower, pools
from tests.characters.rule_changes.changing import change
from tests.characters.rule_changes.changing import propose as propose_change
from tests.support.table import fresh
from web.refusals import Refused


def test_a_kept_price_stays_kept_and_is_all_that_comes_back(table, liar):
    change(table, "keep", HARD)
    liar = fresh(liar)
    rework(table, liar)
    assert drafted(liar) == (24, 64)
    lower(table, liar, "lie")
    approve(table, liar)
    assert pools(liar) == (24, 64 + 3)


def test_reopening_charges_the_new_price_but_not_for_a_gift(table, liar):
    set_level(table, liar, "lie", 4)
    set_level(table, liar, "dex", 1)
    change(table, "reopen", HARD)
    liar = fresh(liar)
    assert (drafted(liar), pools(liar)) == ((24, 58), (24, 64))
    approve(table, liar)
    assert (pools(liar), levels(liar, "lie", "dex")) == ((24, 58), (4, 1))
    set_level(table, liar, "lie", 0, refund=True)
    assert pools(liar) == (24, 70)


def test_reopening_for_a_ban_flags_the_line_which_returns_its_price(table, liar):
    change(table, "reopen", {"lie": {"banned": True}})
    liar = fresh(liar)
    assert [problem.code for problem in draft_sheet(liar).errors] == ["unavailable"]
    lower(table, liar, "lie", 3)
    approve(table, liar)
    assert pools(liar) == (24, 70)


def test_a_reopening_that_is_called_off_is_forgotten(table, liar):
    change(table, "reopen", HARD)
    liar = fresh(liar)
    adjustments.call_off_rework(*given(table, liar))
    reverse(table, liar, 1)
    assert drafted(liar) == (24, 64)


def test_what_a_rework_bought_is_repriced_as_at_creation(table, liar):
    rework(table, liar)
    table.plus(liar, "lie")
    approve(table, liar)
    change(table, "reprice", HARD)
    assert pools(liar) == (24, 70 - 20)


@pytest.mark.parametrize(("choice", "left"), [("keep", 70 - 6), ("reprice", 70 - 12)])
def test_a_rework_that_release_0_2_opened_follows_the_gms_choice_at_a_later_change(table, liar, choice, left):
    steps.append(liar, table.gm, liar.rules_id, Step(kind="adjust", charges=(Charge(label="Rework allowed"),)))
    draft, aside = as_created(sheets.priced_history(liar)), {"draft": {}, "rules": None, "reason": ""}
    fields = {"draft": sheets.stored(draft), "draft_rules_id": liar.rules_id, "reworking": True}
    Character.objects.filter(pk=liar.pk).update(**fields, set_aside=aside)
    change(table, choice, HARD)
    liar = fresh(liar)
    Character.objects.filter(pk=liar.pk).update(draft_rules_id=liar.present_rules_id)
    table.plus(liar := fresh(liar), "dex")
    approve(table, liar)
    assert pools(liar) == (24 - 9, left)


def test_keep_says_that_a_reopened_character_pays_for_a_second_change(table, liar, client_of):
    change(table, "reopen", HARD)
    propose_change(table, {"lie": {"cost": "very-hard"}})
    page = client_of(table.gm).get(f"{table.campaign.get_absolute_url()}settings/preview/")
    assert "its rework pays the new prices" in page.text


def test_an_advance_cannot_be_reversed_at_a_price_that_a_reopening_has_changed(table, liar):
    buy(table, liar, "lie")
    change(table, "reopen", HARD)
    approve(table, liar := fresh(liar))
    with pytest.raises(Refused, match="rework at step 4"):
        reverse(table, liar, 2)
