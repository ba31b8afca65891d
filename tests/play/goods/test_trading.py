from collections import Counter
from contextlib import suppress
from decimal import Decimal

import pytest
from django.db import transaction
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from characters.cast import retirement
from characters.models import Character
from play.goods import services
from play.goods.models import Movement, Trade
from play.goods.trades import offers
from play.goods.trades.offers import Bundle
from tests.play.goods.market import AVERAGE, Market, items, money, offer
from tests.support.sizes import examples
from tests.support.table import fresh
from web.refusals import Refused, Stale


def test_items_go_both_ways_by_a_counter_offer_that_the_first_side_accepts(market):
    ann, bob = market.ann, market.bob
    rope, lamp = market.give(ann, "Rope", 2), market.give(bob, "Lamp")
    first = offer(ann, bob, items={rope: 1}, price=20)
    second = offers.counter(first, bob.owner, Bundle(5, {lamp: 1}), Bundle(items={rope: 1}))
    assert (items(ann), money(ann)) == ({"Rope": 2}, 100)
    with pytest.raises(Stale):
        offers.accept(first, bob.owner)
    offers.accept(second, ann.owner)
    assert (items(ann), money(ann), items(bob), money(bob)) == ({"Lamp": 1, "Rope": 1}, 105, {"Rope": 1}, 95)
    assert fresh(bob).belongings["money"] == "$95"


def test_a_counter_offer_cannot_ask_for_what_was_not_offered(market):
    key = market.give(market.ann, "Key", secret=True)
    with pytest.raises(Refused, match="only for items that you were offered"):
        offers.counter(offer(market.ann, market.bob, 1), market.bob.owner, Bundle(), Bundle(items={key: 1}))


def test_only_the_recipients_player_consents(market):
    trade = offer(market.ann, market.bob, price=50)
    for user in (market.ann.owner, market.gm):
        with pytest.raises(Refused, match="Only this character’s player"):
            offers.accept(trade, user)


def test_asking_for_more_than_they_have_tells_the_asker_nothing(market):
    trade = offer(market.ann, market.bob, price=500)
    with pytest.raises(Refused, match=r"Bob has only \$100"):
        offers.accept(trade, market.bob.owner)


@pytest.mark.parametrize("lapse", ["spent", "retired", "recast"])
def test_an_offer_that_has_lapsed_does_not_say_why(market, lapse):
    trade = offer(market.ann, market.bob, 100)
    if lapse == "spent":
        services.pay([market.ann], market.gm, -1)
    elif lapse == "retired":
        retirement.retire(fresh(market.ann), market.ann.owner)
    else:
        Character.objects.filter(id=market.ann.id).update(owner=market.gm)
    with pytest.raises(Refused, match=r"^The other side does not have what this offer needs at the moment\.$"):
        offers.accept(trade, market.bob.owner)
    assert money(market.bob) == 100


who, counts = st.integers(0, 2), st.integers(0, 3)
sums = st.integers(0, 12_000).map(lambda cents: Decimal(cents) / 100)
verbs = st.sampled_from(["accept", "accept", "accept", "counter", "decline", "withdraw", "wait"])
steps = st.lists(st.tuples(who, who, sums, st.booleans(), counts, verbs, st.integers(0, 2)), min_size=3, max_size=8)


@pytest.fixture
def trio(market):
    cast = [market.ann, market.bob, market.table.approved(*AVERAGE, name="Cy")]
    return cast, [market.give(each, name, 3) for each, name in zip(cast, ("Rope", "Lamp", "Rope"), strict=True)]


@settings(max_examples=examples(20), suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(steps)
def test_no_sequence_of_trades_makes_or_destroys_money_or_items(trio, steps):
    cast, things = trio
    with transaction.atomic():
        for a, b, amount, paying, count, verb, back in steps:
            with suppress(Refused):
                offer(cast[a], cast[b], amount * paying, {things[a]: count}, amount * (not paying))
            trades = list(Trade.objects.order_by("-created"))
            with suppress(Refused):
                if trades and verb != "wait":
                    _answer(trades[back % len(trades)], verb, Bundle(items={things[b]: count}))
            held = [Counter(items(each)) for each in cast]
            assert sum(map(money, cast)) == 300
            assert min(map(money, cast)) >= 0
            # What is held leaves out a count below zero, which would show here as a surplus.
            assert sum(held, Counter()) == {"Rope": 6, "Lamp": 3}
        transaction.set_rollback(True)


def _answer(trade, verb, gives):
    if verb == "counter":
        asks = Bundle(items=dict(trade.lines.filter(asked=False).exclude(item=None).values_list("item", "amount")))
        offers.accept(offers.counter(trade, trade.recipient.owner, gives, asks), trade.proposer.owner)
    else:
        getattr(offers, verb)(trade, (trade.proposer if verb == "withdraw" else trade.recipient).owner)


def test_one_item_offered_twice_and_accepted_at_once_goes_once(at_once):
    market = Market.open()
    cy, rope = market.table.approved(*AVERAGE, name="Cy"), market.give(market.ann, "Rope")
    trades = [offer(market.ann, each, items={rope: 1}, price=10) for each in (market.bob, cy)]
    trades.append(offer(market.bob, market.ann, 5))
    results = at_once(*(lambda trade=trade: offers.accept(trade, trade.recipient.owner) for trade in trades))
    assert (results.count(None), sum(isinstance(result, Refused) for result in results)) == (2, 1)
    assert (money(market.ann), money(market.bob) + money(cy)) == (115, 185)
    assert Counter(items(market.bob)) + Counter(items(cy)) == {"Rope": 1}


def test_an_offer_accepted_twice_and_withdrawn_at_once_has_one_outcome(at_once):
    market = Market.open()
    id = offer(market.ann, market.bob, 40).id
    acts = [(offers.accept, market.bob.owner)] * 2 + [(offers.withdraw, market.ann.owner)]
    results = at_once(*(lambda act=act, by=by: act(Trade.objects.get(id=id), by) for act, by in acts))
    assert (results.count(None), sum(isinstance(result, Stale) for result in results)) == (1, 2)
    moved = Movement.objects.filter(trade=id).count()
    assert (Trade.objects.get().outcome, moved, money(market.bob)) in [("accepted", 2, 140), ("withdrawn", 0, 100)]
