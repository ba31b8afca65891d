from decimal import Decimal

import pytest

from characters.review import approval
from play.demo import goods
from play.goods import holdings, income, services
from play.goods.forms import TermsForm, as_typed
from play.goods.models import Movement
from play.goods.services import Settlement
from tests.play.goods.market import AVERAGE, items, money
from tests.play.planting import switch_on
from tests.rules.builders import pick
from tests.support.table import Table, fresh
from web.refusals import Refused, Stale


@pytest.mark.parametrize(
    ("trait", "level", "purse", "income"),
    [("wealth", 1, 150, "15"), ("wealth", 3, 338, "33.80"), ("wealth", 6, 1140, "114"), ("poverty", 2, 56, "5.60")],
)
def test_wealth_and_poverty_scale_the_purse_and_income_by_the_printed_tables(market, trait, level, purse, income):
    character = market.table.approved(*AVERAGE, pick(trait, level))
    assert money(character) == purse
    assert holdings.incomes([character]) == {character.id: Decimal(income)}


def test_a_salary_replaces_the_income_and_is_scaled_too(market):
    poor = market.table.approved(*AVERAGE, pick("poverty", 1))
    income.set_salary(poor, market.gm, 0, 50, "Sweep")
    income.set_salary(market.bob, market.gm, 0, 0)
    assert income.pay_incomes(market.campaign, market.gm) == 2
    assert [money(each) for each in (poor, market.ann, market.bob)] == [Decimal("112.50"), 110, 100]
    assert fresh(poor).belongings["money"] == "$112.50"


def test_the_purse_is_paid_once_and_not_for_an_advance(market):
    character = market.table.approved(*AVERAGE, xp=10)
    market.table.plus(character, "first-aid")
    approval.approve(market.table.submit(character), market.gm)
    assert (income.pay_purses(market.campaign, market.gm), money(character)) == (0, 100)


def test_those_approved_earlier_get_the_purse_when_the_gm_asks(table):
    income.set_terms(table.campaign, 0, "${}", 80, 0)
    early, draft = table.approved(*AVERAGE), table.draft()
    assert money(early) == 0
    switch_on(table.campaign, "goods")
    assert [income.pay_purses(table.campaign, table.gm) for _ in range(2)] == [1, 0]
    assert (money(early), money(draft)) == (80, 0)


def test_an_old_form_does_not_replace_newer_terms_or_a_newer_salary(market):
    with pytest.raises(Stale, match=r"\$100"):
        income.set_terms(market.campaign, 0, "${}", 5, 5)
    income.set_salary(market.ann, market.gm, 0, 20)
    with pytest.raises(Stale):
        income.set_salary(market.ann, market.gm, 0, 30)


def test_a_new_currency_reaches_the_sheets(market):
    income.set_terms(market.campaign, 1, "{} crowns", 100, 10)
    assert fresh(market.ann).belongings["money"] == "100 crowns"


@pytest.mark.parametrize(("typed", "kept"), [("£", "£{}"), ("crowns", "{} crowns"), ("R{}", "R{}"), ("{} €", "{} €")])
def test_a_currency_is_a_sign_a_name_or_a_pattern(typed, kept):
    form = TermsForm({"currency": typed, "purse": 0, "income": 0})
    assert form.is_valid()
    assert (form.cleaned_data["currency"], as_typed(kept)) == (kept, typed)


@pytest.mark.parametrize("amount", [Decimal("-100.01"), Decimal("0.001"), 0])
def test_an_overdraft_a_fraction_of_a_cent_and_nothing_are_refused(market, amount):
    with pytest.raises(Refused):
        services.pay([market.ann], market.gm, amount)
    assert money(market.ann) == 100


def test_a_settlement_is_for_everyone_or_no_one(market):
    rope = market.give(market.ann, "Rope", 2)
    first = Settlement(market.ann.id, -105, 10, {rope: 1})
    with pytest.raises(Refused, match=r"Bob has only \$100"):
        services.settle(market.campaign, market.gm, "One", [first, Settlement(market.bob.id, -101)])
    services.settle(market.campaign, market.gm, "One", [first])
    assert (money(market.ann), items(market.ann), money(market.bob)) == (5, {"Rope": 1}, 100)


def test_settling_takes_no_more_queries_for_more_characters(market, django_assert_max_num_queries):
    cast = [market.table.draft(name=f"Extra {n}") for n in range(12)]
    with django_assert_max_num_queries(13):
        due = holdings.incomes(cast)
        services.settle(market.campaign, market.gm, "", [Settlement(id, 1, due[id]) for id in due])
    assert {money(each) for each in cast} == {11}


def test_a_game_that_scales_nothing_pays_the_plain_sum(db):
    table = Table.set(game="glowing-portal")
    income.set_terms(table.campaign, 0, "${}", 0, 7)
    assert list(holdings.incomes([table.draft()]).values()) == [7]


def test_the_demonstration_has_every_kind_of_dealing(market):
    goods.stock(market.campaign, market.gm)
    assert set(Movement.objects.values_list("cause", flat=True)) == {"purse", "given", "bought", "traded"}
