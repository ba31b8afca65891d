"""Whatever players and GMs do, in whatever order, points in equal points spent plus points left."""

from contextlib import suppress

import pytest
from django.core.management import call_command
from django.db import transaction
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from characters.builder import drafts
from characters.ledger import checkpoints, steps
from characters.models import Character
from characters.review import approval
from characters.sheets import draft_sheet, sheet_in_force
from tests.support.sizes import examples
from tests.support.table import fresh, ticket
from web.refusals import Refused

# Level by level, from the book's tables. A handicap's creation price is gained.
EASY, HARD, VERY_HARD = [0, 1, 3, 6, 10, 15, 21], [0, 2, 6, 12, 20, 30, 42], [0, 3, 9, 18, 30, 45, 63]
ABILITIES = {"first-aid": (EASY, 3), "disguise": (HARD, 6), "autopsy": (EASY, 3), "surgery": (HARD, 6)}
STATS = {"iq": VERY_HARD, "will": VERY_HARD}
TRAITS = [*ABILITIES, *STATS, "lightweight"]
UNTOUCHED_STATS = 2 * 9  # STR and DEX stay at 2.

MOVES = st.one_of(
    st.tuples(st.just("plus"), st.sampled_from(TRAITS)),
    st.tuples(st.just("plus"), st.sampled_from(TRAITS)),
    st.tuples(st.just("minus"), st.sampled_from(TRAITS)),
    st.tuples(st.just("award"), st.integers(1, 12)),
    st.tuples(st.sampled_from(["undo", "submit", "approve", "approve", "withdraw", "return"]), st.none()),
)


def levels(sheet):
    return {trait: sheet.build.level(trait) for trait in TRAITS}


def creation_price(now):
    abilities = sum(curve[now[trait]] for trait, (curve, _) in ABILITIES.items())
    return UNTOUCHED_STATS + abilities + sum(curve[now[t]] for t, curve in STATS.items()) - EASY[now["lightweight"]]


def advance_price(was, now):
    price = sum(3 * level + 3 for stat in STATS for level in range(was[stat] + 1, now[stat] + 1))
    for trait, (curve, surcharge) in ABILITIES.items():
        price += curve[now[trait]] - curve[was[trait]] + (surcharge if now[trait] and not was[trait] else 0)
    old, new = was["lightweight"], now["lightweight"]
    return price + (EASY[old] - EASY[new] if new > old else sum(level + 1 for level in range(new + 1, old + 1)))


def make(table, character, move, what):
    waiting = character.revisions.filter(decision="waiting").first()
    if move in ("plus", "minus"):
        drafts.step(character, ticket(character), what, 1 if move == "plus" else -1, mend=True)
    elif move == "undo":
        drafts.undo(character, ticket(character))
    elif move == "award":
        steps.award(character, table.gm, what)
    elif move in ("submit", "approve"):
        waiting = waiting or table.submit(character)
        if move == "approve":
            approval.approve(waiting, table.gm)
    elif waiting and move == "withdraw":
        approval.withdraw(waiting, table.owner)
    elif waiting:
        approval.send_back(waiting, table.gm, "Not yet.")


@settings(max_examples=examples(40), suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(moves=st.lists(MOVES, min_size=15, max_size=45))
def test_points_in_equal_points_spent_plus_points_left(table, moves):
    with transaction.atomic():
        character = table.draft()
        points_in, spent, approved = 60 + 70, 0, None
        for move, what in moves:
            with suppress(Refused):
                make(table, character, move, what)
                points_in += what if move == "award" else 0
            character = fresh(character)
            draft, in_force = draft_sheet(character), sheet_in_force(character)
            if character.approved and levels(in_force) != approved:
                now = levels(in_force)
                spent, approved = spent + (advance_price(approved, now) if approved else creation_price(now)), now
            pending = advance_price(approved, levels(draft)) if approved else creation_price(levels(draft))
            assert points_in == spent + pending + sum(draft.left.values())
            assert character.summary["left"] == in_force.left
            if approved:
                assert points_in == spent + sum(in_force.left.values())
                assert min(in_force.left.values()) >= 0
        assert not checkpoints.rebuild(character)
        transaction.set_rollback(True)


@pytest.mark.parametrize("arguments", [[], ["--outdated"]])
def test_a_checkpoint_can_be_rebuilt_from_the_ledger(table, capsys, arguments):
    character = table.approved(xp=7)
    Character.objects.update(checkpoint={}, summary={}, engine=0)
    call_command("rebuild_checkpoints", *arguments)
    assert (character.id in capsys.readouterr().out) == (not arguments)
    assert sheet_in_force(fresh(character)).left == fresh(character).summary["left"] == {"stat": 7, "ability": 0}
