"""A campaign's life in any order. After each step every outlet has the figures of this test's own books."""

from copy import deepcopy
from dataclasses import dataclass, field

import pytest
from django.db import transaction
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule, run_state_machine_as_test

from characters.builder import drafts
from characters.corrections import adjustments
from characters.create import services
from characters.ledger import steps
from characters.ledger.reconcile import faults_of
from characters.models import Character
from characters.sheet import sharing
from characters.sheets import draft_sheet
from rules.engine import Pick
from tests.characters.corrections import acts
from tests.characters.rule_changes.changing import change
from tests.exchange.character_files.moving import exported, imported
from tests.play.checkout import desk
from tests.play.planting import switch_on
from tests.rules.builders import pick
from tests.support.sizes import examples
from tests.support.table import Table, fresh, ticket
from tests.system.whole_campaign.readings import LINES, Readers

STEP = {"easy": 1, "hard": 2}  # Level n costs n steps, and a line that is new after creation 3 steps more.
COSTS = dict.fromkeys(LINES, "easy") | {"disguise": "hard", "impersonate": "hard", "cryptography": "hard"}
SUBJECTS = {"impersonate": "The Bishop", "contact": "Zanzibar"}
CREATED = {"first-aid": 2, "disguise": 2, "impersonate": 2, "contact": 1, "cryptography": 1, "vampirism": 1}
# What gives a line away. One is the book's entry, one the campaign's own, and one is known by its subject.
TELLING = {"cryptography": "cryptography", "vampirism": "vampirism", "contact": "zanzibar"}
PERIODS = 3  # Each is worth 1 XP.

WHO = st.integers(0, 2)
PLAIN = st.sampled_from(["first-aid", "disguise", "vampirism"])


@dataclass
class Books:
    id: str
    left: int
    held: dict  # For each level of each line: what was paid, and whether at creation, in an advance or as a gift.
    secret: set = field(default_factory=set)
    reversible: dict = field(default_factory=dict)  # The points of each award and gift, by position.

    @property
    def character(self):
        return Character.objects.select_related("campaign").get(id=self.id)

    @property
    def levels(self):
        return {trait: len(levels) for trait, levels in self.held.items() if levels}


class Life(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.transaction = transaction.atomic()
        self.transaction.__enter__()
        self.table = table = Table.set()
        self.costs, self.hidden, self.readers = dict(COSTS), set(), Readers(table)
        self.cast, self.touched, self.checked_out = [], [], []
        switch_on(table.campaign, "episodes")
        self.put_in_force("keep")
        stats = [pick(stat, 2) for stat in ("str", "dex", "iq", "will")]  # 9 points each.
        joan = table.approved(*stats, *(pick(id, level, SUBJECTS.get(id, "")) for id, level in CREATED.items()))
        held = {trait: self.priced(trait, 0, level, "creation") for trait, level in CREATED.items()}
        self.admit(joan, Books("", 60 + 70 - 36 - sum(map(paid, held.values())), held))

    def teardown(self):
        transaction.set_rollback(True)
        self.transaction.__exit__(None, None, None)

    def price(self, trait, level, how):
        return STEP[self.costs[trait]] * (level + 3 * (how == "advance" and level == 1)) * (how != "gift")

    def priced(self, trait, low, high, how):
        return [(self.price(trait, level, how), how) for level in range(low + 1, high + 1)]

    def one(self, who):
        self.touched = [self.cast[who % len(self.cast)]]
        return self.touched[0]

    def admit(self, character, like):
        sharing.share(character, "sheet")
        sharing.open_link(character)
        books = deepcopy(like)
        books.id, books.reversible = character.id, {}
        self.cast, self.touched = [*self.cast[-2:], books], [books]

    def put_in_force(self, choice):
        terms = {id: {"cost": cost, "hidden": id in self.hidden} for id, cost in self.costs.items()}
        own = {"name": "Vampirism", "kind": "skill", "rating": "will", **terms.pop("vampirism")}
        change(self.table, choice, house_rules={"entries": [own], "traits": terms})
        self.touched = self.cast

    def buy(self, books, trait, how):
        """One more level, if the rules have it on offer."""
        character, level = books.character, len(books.held[trait])
        drafts.adopt_rules(character, ticket(character))
        if trait not in self.hidden and level < 4:
            line = draft_sheet(character).build.best(trait)
            self.table.put(character, (line or Pick(trait=trait)).but(level=level + 1))
            bought = self.priced(trait, level, level + 1, how)
            books.held[trait], books.left = books.held[trait] + bought, books.left - paid(bought)
            return True

    @rule(who=WHO, by_file=st.booleans())
    def bring_in_again(self, who, by_file):
        books, table = self.one(who), self.table
        if by_file:
            twin = imported(table, exported(books.character))
        else:
            twin = services.copy(books.character, table.campaign, table.owner, "Joan")
        drafts.adopt_rules(twin, ticket(twin))
        if not draft_sheet(fresh(twin)).errors:
            acts.approve(table, twin)
            self.admit(twin, books)
        else:
            assert self.hidden or books.character.rules_id != table.campaign.rules_id or is_unmet(books)

    @rule(who=WHO, trait=PLAIN)
    def advance(self, who, trait):
        books = self.one(who)
        if books.left >= 20 and self.buy(books, trait, "advance"):
            acts.approve(self.table, books.character)

    @rule(who=WHO, points=st.integers(-3, 9).filter(bool))
    def award_or_take(self, who, points):
        books = self.one(who)
        if points > 0:
            steps.award(books.character, self.table.gm, points)
        else:
            acts.give(self.table, books.character, "ability", points)
        books.left += points
        books.reversible[books.character.position] = points

    @rule(who=WHO)
    def reverse(self, who):
        if (books := self.one(who)).reversible:
            position, points = books.reversible.popitem()
            acts.reverse(self.table, books.character, position)
            books.left -= points

    @rule(who=WHO, trait=PLAIN, level=st.integers(0, 4), refund=st.booleans())
    def wound_or_gift(self, who, trait, level, refund):
        books = self.one(who)
        if level != len(held := books.held[trait]) and (held or trait not in self.hidden):
            acts.set_level(self.table, books.character, trait, level, refund=refund)
            books.held[trait] = held[:level] + self.priced(trait, len(held), level, "gift")
            books.left += refund * paid(held[level:])

    @rule(who=WHO, changed=st.booleans())
    def rework(self, who, changed):
        books = self.one(who)
        before = self.readers.report(books.character)
        adjustments.allow_rework(*acts.given(self.table, books.character))
        changed = changed and books.left >= 40 and self.buy(books, "first-aid", "creation")
        acts.approve(self.table, books.character)
        after = self.readers.report(books.character)
        assert changed or figures_in(after) == figures_in(before)

    @rule(trait=PLAIN, choice=st.sampled_from(["keep", "reprice", "reopen"]))
    def change_a_price(self, trait, choice):
        choice = "reprice" if choice == "reopen" and any(books.left < 40 for books in self.cast) else choice
        self.costs[trait] = "easy" if self.costs[trait] == "hard" else "hard"
        self.put_in_force(choice)
        for books in self.cast if choice != "keep" else ():
            if books.character.reworking:
                acts.approve(self.table, books.character)
            was = books.held[trait]
            books.held[trait] = [(self.price(trait, level, how), how) for level, (_, how) in enumerate(was, 1)]
            books.left += paid(was) - paid(books.held[trait])

    @rule(trait=st.sampled_from(["cryptography", "vampirism"]), choice=st.sampled_from(["keep", "reprice"]))
    def hide_or_show(self, trait, choice):
        self.hidden ^= {trait}
        self.put_in_force(choice)

    @rule(who=WHO)
    def keep_secret_or_reveal(self, who):
        books = self.one(who)
        books.secret ^= {"contact"}
        [line] = [line for line in sharing.markable_lines(books.character) if "Zanzibar" in line.label]
        sharing.mark_secret(books.character, line.key, "contact" in books.secret)

    @rule(who=WHO, bonus=st.integers(0, 3))
    def check_out(self, who, bonus):
        books, episode = self.one(who), desk.played(self.table.campaign, PERIODS)
        desk.sign_up(episode, books.character)
        desk.Desk(self.readers.gm, episode).type(books, bonus=bonus).confirm()
        books.left += PERIODS + bonus
        self.checked_out.append((books, episode, PERIODS + bonus))

    @precondition(lambda self: self.checked_out)
    @rule(periods=st.integers(0, PERIODS), bonus=st.integers(0, 3))
    def correct_or_reopen_a_check_out(self, periods, bonus):
        books, episode, was = self.checked_out.pop()
        if periods:
            desk.correct(self.table, episode, books.character, periods=str(periods), bonus=str(bonus))
            self.checked_out.append((books, episode, periods + bonus))
        else:
            desk.reopen(self.table, episode)
        books.left += (periods and periods + bonus) - was
        self.touched = [books] if books in self.cast else []

    @invariant()
    def all_agree_and_nothing_leaks(self):
        for books in self.touched:
            character = books.character
            assert list(faults_of(character)) == []
            read = self.readers.figures(character)
            assert read["page"] == read["PDF"] == (figures := read["API"])
            assert (sum(figures.left.values()), figures.levels) == (books.left, books.levels)
            assert (figures.hit_points, figures.unmet) == (2 + 2, is_unmet(books))
            unseen = [TELLING[trait] for trait in self.hidden | books.secret]
            for address, shown in self.readers.public(character).items():
                assert [word for word in unseen if word in shown] == [], address
                assert ("zanzibar" in shown) == (not books.secret), address


def paid(levels):
    return sum(points for points, _ in levels)


def is_unmet(books):
    return len(books.held["impersonate"]) > len(books.held["disguise"])


def figures_in(report):
    lines = [(line["trait"], line["level"], line["ratings"]) for line in report["lines"]]
    return report["left"], report["values"], lines, report["legal"]


@pytest.mark.long
def test_whatever_happens_every_outlet_agrees_and_no_secret_shows(db):
    """Shrinking would take many minutes. A failure prints its steps as they came."""
    how = {"phases": [Phase.reuse, Phase.generate], "suppress_health_check": list(HealthCheck)}
    run_state_machine_as_test(Life, settings=settings(max_examples=examples(6), stateful_step_count=20, **how))
