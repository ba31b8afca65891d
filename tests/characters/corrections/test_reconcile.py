"""Whatever is bought, given, taken back or repriced, the sheet has what this test's own books say."""

from contextlib import suppress

import pytest
from django.core.management import CommandError, call_command
from django.db import transaction
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from characters.builder import drafts
from characters.corrections import adjustments, waivers
from characters.ledger import steps
from characters.models import Character
from rules.engine import Pick
from tests.characters.corrections import acts
from tests.characters.rule_changes.changing import change
from tests.rules.builders import pick
from tests.support.sizes import examples
from tests.support.table import Table, fresh, ticket
from web.refusals import Refused

STEP = {"easy": 1, "hard": 2}  # Level n costs n steps, and a skill that is new after creation 3 steps more.
SKILLS = st.sampled_from(["first-aid", "disguise"])
MOVES = st.one_of(
    st.tuples(st.just("buy"), SKILLS, st.integers(1, 2)),
    st.tuples(st.just("adjust"), SKILLS, st.integers(0, 4), st.booleans()),
    st.tuples(st.just("award"), st.integers(1, 12)),
    st.tuples(st.just("give"), st.sampled_from(["stat", "ability"]), st.integers(-80, 20).filter(bool)),
    st.tuples(st.just("reverse"), st.integers(0, 3)),
    st.tuples(st.just("reprice"), SKILLS, st.sampled_from(["keep", "reprice", "reopen"])),
    st.tuples(st.sampled_from(["waive", "rework"])),
)


class Books:
    """For each level held, what was paid and how it was got."""

    def __init__(self, table):
        self.table, self.costs = table, {"first-aid": "easy", "disguise": "hard"}
        self.earned, self.waived, self.undo = 0, False, {}
        self.joan = table.approved(*(pick(stat, 2) for stat in ("str", "dex", "iq", "will")), pick("first-aid", 2))
        self.created({"first-aid": 2, "disguise": 0})

    def price(self, skill, level, how):
        return STEP[self.costs[skill]] * (level + 3 * (how == "advance" and level == 1)) * (how != "granted")

    def levels(self, skill, low, high, how):
        return [(self.price(skill, level, how), how) for level in range(low + 1, high + 1)]

    def created(self, levels):
        self.held = {skill: self.levels(skill, 0, level, "creation") for skill, level in levels.items()}
        self.left = 60 + 70 - 36 + self.earned - sum(paid for held in self.held.values() for paid, _ in held)

    def enter(self, points=0, earned=0, **held):
        self.undo[self.joan.position] = -points, -earned, {skill: self.held[skill] for skill in held}
        self.left, self.earned, self.held = self.left + points, self.earned + earned, self.held | held

    def put(self, skill, level):
        drafts.adopt_rules(self.joan, ticket(self.joan))
        drafts.change(self.joan, ticket(self.joan), lambda _: [Pick(trait=skill, id=skill, level=level)])

    def buy(self, skill, more):
        was = len(self.held[skill])
        self.put(skill, was + more)
        acts.approve(self.table, self.joan)
        bought = self.levels(skill, was, was + more, "advance")
        self.enter(-sum(paid for paid, _ in bought), **{skill: self.held[skill] + bought})

    def adjust(self, skill, level, refund):
        acts.set_level(self.table, self.joan, skill, level, refund=refund)
        held = self.held[skill]
        now = held[:level] + self.levels(skill, len(held), level, "granted")
        self.enter(refund * sum(paid for paid, _ in held[level:]), **{skill: now})

    def award(self, points):
        steps.award(self.joan, self.table.gm, points)
        self.enter(points, points)

    def give(self, pool, points):
        acts.give(self.table, self.joan, pool, points)
        self.enter(points, points)

    def waive(self):
        (waivers.withdraw if self.waived else waivers.waive)(*acts.given(self.table, self.joan), "level/zoology")
        self.waived = not self.waived

    def reverse(self, back):
        position = self.joan.position - back
        adjustments.reverse(*acts.given(self.table, self.joan), position)
        if self.joan.reworking:
            self.rework()
        elif position in self.undo:
            points, earned, held = self.undo[position]
            self.enter(points, earned, **held)
        else:
            self.waived = False

    def rework(self, repriced=None):
        acts.rework(self.table, self.joan)
        levels = {"first-aid": self.joan.position % 3 + 1, "disguise": self.joan.position % 2}
        for skill, level in levels.items():
            self.put(skill, level)
        try:
            acts.approve(self.table, self.joan)
        except Refused:  # It deepens a debt.
            adjustments.call_off_rework(*acts.given(self.table, self.joan))
            return
        if repriced:
            self.settle(repriced)
        for skill, level in levels.items():
            was = self.held[skill]
            self.held[skill] = was[:level] + self.levels(skill, len(was), level, "creation")
            self.left += sum(paid for paid, _ in was) - sum(paid for paid, _ in self.held[skill])

    def reprice(self, skill, choice):
        self.costs[skill] = "easy" if self.costs[skill] == "hard" else "hard"
        change(self.table, choice, {skill: {"cost": cost} for skill, cost in self.costs.items()})
        self.joan = fresh(self.joan)
        if self.joan.reworking:
            self.rework(skill)
        elif choice == "reprice":
            self.settle(skill)

    def settle(self, skill):
        was = self.held[skill]
        self.held[skill] = [(self.price(skill, level, how), how) for level, (_, how) in enumerate(was, 1)]
        self.left += sum(paid for paid, _ in was) - sum(paid for paid, _ in self.held[skill])


@settings(max_examples=examples(30), deadline=None, suppress_health_check=list(HealthCheck))
@given(st.lists(MOVES, min_size=6, max_size=14))
@example(
    [
        ("buy", "disguise", 2),
        ("reprice", "disguise", "reprice"),
        ("adjust", "disguise", 1, True),
        ("reverse", 0),
        ("reprice", "first-aid", "keep"),
        ("buy", "first-aid", 1),
        ("adjust", "first-aid", 1, True),
        ("award", 7),
        ("reprice", "first-aid", "reopen"),
        ("reverse", 0),
    ]
)
def test_the_ledger_always_reconciles_with_the_sheet(db, moves):
    with transaction.atomic():
        books = Books(Table.set())
        for move, *terms in moves:
            with suppress(Refused), transaction.atomic():
                getattr(books, move)(*terms)
            books.joan = fresh(books.joan)
            sheet = acts.in_force(books.joan)
            assert sum(sheet.left.values()) == books.left
            assert {skill: sheet.build.level(skill) for skill in books.held} == {
                s: len(h) for s, h in books.held.items()
            }
            assert bool(sheet.waived) == books.waived
        transaction.set_rollback(True)


@pytest.mark.parametrize("damage", ["checkpoint", "summary", "position"])
def test_the_command_names_a_character_that_does_not_reconcile_and_writes_nothing(table, capsys, damage):
    sound, joan = table.draft(name="Sound"), table.approved(xp=5)
    call_command("reconcile")
    assert "2 checked" in capsys.readouterr().out
    joan.checkpoint["pools"]["stat"]["received"] = 99
    wrong = {"checkpoint": joan.checkpoint, "summary": {"left": {"stat": 99}}, "position": 1}[damage]
    Character.objects.filter(pk=joan.pk).update(**{damage: wrong})
    with pytest.raises(CommandError, match="1 of 2") as failure:
        call_command("reconcile")
    printed = capsys.readouterr().out
    assert (joan.id in printed, sound.id in printed, failure.value.returncode) == (True, False, 1)
    assert getattr(fresh(joan), damage) == wrong
