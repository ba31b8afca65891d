from random import Random

from rules.engine import load_pack
from rules.engine.table.odds import systems
from rules.engine.table.rollables import rollables
from rules.engine.table.rolls import Attempt
from rules.engine.table.tables_in_use import Tabletop


class Loaded(Random):
    """Dice that show what a book's example says."""

    def __new__(cls, *faces):
        return super().__new__(cls)

    def __init__(self, *faces):
        self.faces = list(faces)

    def randint(self, low, high):
        assert low <= self.faces[0] <= high
        return self.faces.pop(0)


def tabletop(rules):
    pack = load_pack(rules.id)
    return Tabletop(pack.play, pack.gear, rules)


def attempt(sheet, id, *options, on=None, weapon=None, **fields):
    """Only what the roller would offer for this roll can be named."""
    top = tabletop(sheet.rules)
    rollable = next(each for each in rollables(sheet, top.tables) if each.id == id and on in (None, each.on))
    offered = {option.id: (choice, option) for choice in top.choices_for(rollable) for option in choice.options}
    arms = {item.id: (each, item) for each in top.weapons_for(rollable) for item in top.items(each)}
    return Attempt(top, sheet.shown, rollable, (), [offered[id] for id in options], weapon and arms[weapon], **fields)


def rolled(attempt, *faces):
    """Whether it succeeds, and what follows. Every face must be used."""
    dice = Loaded(*faces)
    roll = systems(attempt.top.dice, attempt.top.rules)[0].roll(dice, attempt.rating, attempt.target)
    results = [finding.result for finding in attempt.findings(dice, roll)]
    assert not dice.faces
    return roll.success, results
