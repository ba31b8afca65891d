"""However a character came to be as it is, an unchanged rework changes no figure."""

import random
from contextlib import suppress

import pytest
from django.db import transaction
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from characters.builder import drafts
from characters.corrections import adjustments
from characters.create import services
from characters.ledger import auction_lots, steps
from characters.models import Character
from characters.sheets import draft_sheet, priced_history
from rules.engine import Transfer, propose, report
from rules.engine.character.picks import Lot
from rules.engine.history.creation import as_created
from tests.characters.corrections import acts
from tests.characters.linked import MODULES, link, raise_
from tests.characters.rule_changes.changing import change
from tests.exchange.character_files.moving import accepted, exported, imported
from tests.exchange.spreadsheets.casts import bring
from tests.rules.builders import pick
from tests.support.sizes import examples
from tests.support.table import Table, fresh, ticket
from web.refusals import Refused


class Life:
    """One character's story. Any deed may be refused."""

    def __init__(self, table, luck, imported):
        self.table, self.luck, self.costs = table, luck, {}
        if imported:
            text = self.spreadsheet.format(xp=luck.randint(-5, 30), left=luck.randint(0, 9))
            self.who = bring(table.campaign, text)["Ada"]
            Character.objects.filter(pk=self.who.pk).update(owner=table.owner)
        else:
            self.who = self.build()
            acts.approve(table, self.who)

    def edit(self):
        """A few clicks on plus and minus."""
        for _ in range(self.luck.randint(1, 4)):
            part = self.luck.choice(["", "", *draft_sheet(self.who).parts])
            with suppress(Refused), transaction.atomic():
                raise_(self.who, part, self.luck.choice(self.traits), self.luck.choice([1, 1, -1]))

    def advance(self):
        drafts.adopt_rules(self.who, ticket(self.who))
        self.edit()
        acts.approve(self.table, self.who)

    def rework(self):
        acts.rework(self.table, self.who)
        self.advance()

    def award(self):
        steps.award(self.who, self.table.gm, self.luck.randint(1, 30))

    def adjust(self):
        part = self.luck.choice(["", "", *acts.in_force(self.who).parts])
        trait, level, refund = self.luck.choice(self.traits), self.luck.randint(0, 4), self.luck.random() < 0.4
        acts.set_level(self.table, self.who, trait, level, part, refund=refund)

    def give(self):
        acts.give(self.table, self.who, self.luck.choice(list(self.who.summary["left"])), self.luck.randint(-40, 20))

    def reverse(self):
        acts.reverse(self.table, self.who, self.luck.randint(1, self.who.position))
        if self.who.reworking:
            adjustments.call_off_rework(*acts.given(self.table, self.who))

    def deal(self):
        prize = {**self.prize, "id": f"prize-{self.who.position}", "locked": True}
        lot = {"id": f"lot-{self.who.position}", "label": "Won", "pool": self.pool, "points": 3, "picks": [prize]}
        auction_lots.deal(self.who, self.table.gm, Lot.model_validate(lot))

    def change_rules(self):
        trait, cost = self.luck.choice(self.prices)
        self.costs[trait] = {"cost": cost}
        change(self.table, self.luck.choice(["keep", "reprice", "reopen"]), dict(self.costs))
        self.who = fresh(self.who)
        if self.who.reworking:
            self.advance()

    def copy(self):
        self.who = accepted(self.table, services.copy(self.who, self.table.campaign, self.table.owner, "Copy"))

    def move(self):
        self.who = accepted(self.table, imported(self.table, exported(self.who)))


class Mage(Life):
    rules = {"modules": [*MODULES, "sanity", "default-power-hitter"]}
    traits = ("str", "dex", "san", "lie", "surgery", "lightweight", "power-hitter", "wealth", "familiar")
    prices = (("lie", "hard"), ("lie", "very-easy"), ("surgery", "easy"), ("lightweight", "hard"), ("wealth", "easy"))
    spreadsheet = "Character,STR,DEX,IQ,WILL,Lie,Lightweight,Unspent XP,Ability left\nAda,5,4,3,2,4,1,{xp},{left}\n"
    prize, pool = pick("zoology", 2), "ability"

    def build(self):
        lines = (pick("lie", 3), pick("lightweight", 1), pick("familiar", 2), pick("alternate-identity", 1))
        who = self.table.draft(pick("str", 4), *lines)
        raise_(who, link(who, "familiar", "Ash", "wolf"), "lie")
        raise_(who, link(who, "identity", "Madame X"), "wealth")
        return who


class Traveller(Life):
    rules = {"game": "glowing-portal", "modules": ["transfers"], "settings": {"disadvantage-points": 30}}
    traits = ("strength", "reflexes", "brawl", "stealth", "ambidextrous")
    prices = (("brawl", "expensive"), ("brawl", "bulk"), ("stealth", "cheap"), ("strength", "cheap"))
    spreadsheet = "Character,Strength,Reflexes,Brawl,Unspent CP,Skills left\nAda,6,9,5,{xp},{left}\n"
    prize, pool = pick("eidetic-memory"), "advantages"

    def build(self):
        melee = (pick("melee", level, subject=name) for name, level in (("Swords", 5), ("Axes", 3)))
        who = self.table.draft(pick("strength", 5), pick("brawl", 4), *melee, pick("shy", options={"degree": "minor"}))
        move = Transfer.model_validate({"from": "attributes", "to": "skills", "points": 12})
        drafts.move_points(who, ticket(who), move)
        return who


DEEDS = (
    "advance",
    "advance",
    "rework",
    "award",
    "adjust",
    "adjust",
    "give",
    "reverse",
    "deal",
    "change_rules",
    "copy",
    "move",
)


def figures(sheet):
    return report(sheet), {id: sheet.state.purse(id).balance for id in sheet.left}


@pytest.mark.parametrize("game", [Mage, Traveller])
@settings(max_examples=examples(15), deadline=None, suppress_health_check=list(HealthCheck))
@given(
    imported=st.booleans(), deeds=st.lists(st.sampled_from(DEEDS), min_size=4, max_size=9), seed=st.integers(0, 9999)
)
def test_an_unchanged_rework_changes_no_figure(db, game, imported, deeds, seed):
    with transaction.atomic():
        table = Table.set(**game.rules)
        life = game(table, random.Random(seed), imported)
        for deed in deeds:
            life.who = fresh(life.who)
            with suppress(Refused), transaction.atomic():
                getattr(life, deed)()
        who = fresh(life.who)
        was = acts.in_force(who)
        for _ in range(2):
            acts.rework(table, who)
            opened = draft_sheet(who)
            assert (opened.left, opened.state.picks) == (was.left, was.state.picks)
            acts.approve(table, who)
            assert figures(acts.in_force(who)) == figures(was)
        transaction.set_rollback(True)


@pytest.mark.parametrize("game", [Mage, Traveller])
@settings(max_examples=examples(10), deadline=None, suppress_health_check=list(HealthCheck))
@given(seed=st.integers(0, 9999))
def test_reworks_of_a_new_character_cost_what_building_it_afresh_would(db, game, seed):
    with transaction.atomic():
        life = game(Table.set(**game.rules), random.Random(seed), imported=False)
        for _ in range(3):
            life.who = fresh(life.who)
            with suppress(Refused), transaction.atomic():
                life.rework()
        sheet = acts.in_force(life.who)
        afresh = propose(sheet.rules, None, as_created(priced_history(fresh(life.who))))
        for own, built in zip((sheet, *sheet.parts.values()), (afresh, *afresh.parts.values()), strict=True):
            assert own.left == built.left
            assert {line.pick.id: line.paid for line in own.lines} == {line.pick.id: line.paid for line in built.lines}
        transaction.set_rollback(True)
